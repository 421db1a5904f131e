import { signal } from "@preact/signals";

export const MODES = ["watch", "edit", "puzzle", "debug"] as const;
export type Mode = (typeof MODES)[number];

export const mode = signal<Mode>("watch");

/** Whether the page shows the board and its controls alone, and stores nothing. */
export const embedded = signal(false);
