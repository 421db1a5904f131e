import { batch, signal } from "@preact/signals";
import { t } from "../i18n/language";
import { mode as edit } from "../modes/edit";
import type { Mode } from "../modes/mode";
import { mode as watch } from "../modes/watch";
import { rewind } from "../playback/playback";
import { announce } from "../ui/notices";

export const MODES = ["watch", "edit", "puzzle", "debug"] as const;
export type ModeName = (typeof MODES)[number];

const loaded: Partial<Record<ModeName, Mode>> = { watch, edit };

export const modeName = signal<ModeName>("watch");
/** `undefined` while it loads. The mode before must not stay, since it might give a puzzle away. */
export const mode = signal<Mode | undefined>(watch);

export async function switchMode(name: ModeName): Promise<void> {
  if (name === modeName.peek() && mode.peek()) return;
  batch(() => {
    rewind();
    modeName.value = name;
    mode.value = loaded[name];
  });
  try {
    loaded[name] ??= (await (name === "puzzle" ? import("../modes/puzzle") : import("../modes/debug"))).mode;
    mode.value = loaded[modeName.peek()];
  } catch {
    // A browser remembers a module that failed, until the page is loaded again.
    announce(t.value.app.noMode, "alert", { label: t.value.app.tryAgain, act: () => location.reload() });
  }
}
