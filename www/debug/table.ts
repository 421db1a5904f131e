// The user's own table of times, held against the map on the board.

import { effect, signal } from "@preact/signals";
import { mode } from "../app/mode";
import { announce } from "../app/notices";
import { Lane } from "../engine/lane";
import { nativeText } from "../engine/wasm";
import type { Difference } from "../engine/workshop";
import { t } from "../i18n/language";
import { stage } from "../solution/stage";

/** A newer job restarts a busy worker, so typing has to pause first. */
const PAUSE_MS = 200;

export const table = signal({ text: "", kind: "ignition" as "ignition" | "arrival" });
/** `undefined` with no table, and `null` with one that is not of the map's size. */
export const differences = signal<Difference[] | null | undefined>(undefined);

const lane = new Lane();

export function followTable(): void {
  effect(() => {
    const [{ text, kind }, shown] = [table.value, stage.value];
    lane.cancel();
    differences.value = undefined;
    if (!shown || !text.trim() || mode.value !== "debug") return undefined;
    const timer = setTimeout(async () => {
      const map = nativeText(shown.game);
      try {
        differences.value = await lane.run<Difference[] | null>((jobs) =>
          jobs.table(map, kind === "arrival", text),
        );
      } catch {
        announce(t.value.app.workerFailed, "alert");
      }
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
