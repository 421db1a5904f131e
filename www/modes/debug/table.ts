// The user's own table of times, held against the map on the board.

import { computed, signal } from "@preact/signals";
import { errand, runAside } from "../../engine/lane";
import type { Exhibit, TableCheck } from "../../engine/workshop";
import { t } from "../../i18n/language";
import { asked } from "../../solution/inquiry";
import { announce } from "../../ui/notices";
import { shown } from "./verdict/exhibit";

/** Each comparison starts a worker, so typing has to pause first. */
const PAUSE_MS = 200;

export const isTableOpen = signal(false);
export const table = signal({ text: "", kind: "ignition" as "ignition" | "arrival" });
/** `undefined` with no table, and `null` with one that is not of the map's size. */
export const check = signal<TableCheck | null | undefined>(undefined);
export const wrongCells = computed(() => check.value?.differences.map(({ cell }) => cell));

/** With no counter-example to show, a table is for the map that the other modes have. */
export const ownMap = asked(() => {
  if (!isTableOpen.value || shown.value) return undefined;
  return async (inquiry): Promise<Exhibit> => ({
    map: await inquiry.ask("nativeText"),
    output: "",
    route: null,
    belief: null,
  });
});

/** The body of an effect. */
export function compareTable(): (() => void) | undefined {
  const { text, kind } = table.value;
  const map = (shown.value?.exhibit ?? ownMap.value)?.map;
  if (!map || !text.trim() || !isTableOpen.value) return undefined;
  let cancel: (() => void) | undefined;
  const timer = setTimeout(() => {
    cancel = runAside(
      errand("compareTable", map, kind === "arrival", text),
      (found) => {
        check.value = found;
      },
      () => announce(t.value.app.workerFailed, "alert"),
    );
  }, PAUSE_MS);
  return () => {
    clearTimeout(timer);
    cancel?.();
    check.value = undefined;
  };
}
