import { signal } from "@preact/signals";

export const MODES = ["watch", "edit", "puzzle", "debug"] as const;
export type Mode = (typeof MODES)[number];

export const mode = signal<Mode>("watch");
