// The user's own table of times, held against the map on the board.

import { signal } from "@preact/signals";
import { runAside } from "../../engine/lane";
import type { Difference } from "../../engine/workshop";
import { t } from "../../i18n/language";
import { inquiry } from "../../solution/inquiry";
import { announce } from "../../ui/notices";

/** Each comparison starts a worker, so typing has to pause first. */
const PAUSE_MS = 200;

export const table = signal({ text: "", kind: "ignition" as "ignition" | "arrival" });
/** `undefined` with no table, and `null` with one that is not of the map's size. */
export const differences = signal<Difference[] | null | undefined>(undefined);

/** The body of an effect. */
export function compareTable(): (() => void) | undefined {
  const { text, kind } = table.value;
  const map = inquiry.value;
  if (!map || !text.trim()) return undefined;
  let cancel: (() => void) | undefined;
  const timer = setTimeout(() => {
    cancel = runAside<Difference[] | null>(
      async (jobs) => jobs.table(await map.ask("nativeText"), kind === "arrival", text),
      (found) => {
        differences.value = found;
      },
      () => announce(t.value.app.workerFailed, "alert"),
    );
  }, PAUSE_MS);
  return () => {
    clearTimeout(timer);
    cancel?.();
    differences.value = undefined;
  };
}
