import { batch, computed, signal } from "@preact/signals";
import { USUAL_VIEW, view } from "../document/view";
import type { Mode } from "../modes/mode";
import { mode as watch } from "../modes/watch";
import { rewind } from "../playback/playback";
import { tellNotLoaded } from "../ui/later";

export const MODES = ["watch", "edit", "puzzle", "debug"] as const;
export type ModeName = (typeof MODES)[number];

const LOADERS = {
  watch: async () => ({ mode: watch }),
  edit: () => import("../modes/edit"),
  puzzle: () => import("../modes/puzzle"),
  debug: () => import("../modes/debug"),
};

const loaded: Partial<Record<ModeName, Mode>> = { watch };

export const modeName = signal<ModeName>("watch");
/** `undefined` while it loads. The mode before must not stay, since it might give a puzzle away. */
export const mode = signal<Mode | undefined>(watch);

/** The view that a link gets. Editing and playing have none. */
export const linkedView = computed(() =>
  ["watch", "debug"].includes(modeName.value) ? view.value : USUAL_VIEW,
);

export async function switchMode(name: ModeName): Promise<void> {
  if (name === modeName.peek() && mode.peek()) return;
  batch(() => {
    rewind();
    modeName.value = name;
    mode.value = loaded[name];
  });
  try {
    loaded[name] ??= (await LOADERS[name]()).mode;
    mode.value = loaded[modeName.peek()];
  } catch {
    tellNotLoaded();
  }
}
