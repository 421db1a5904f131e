// Any other language: the user runs each input, and pastes the output.

import { batch, computed, signal } from "@preact/signals";
import { helper } from "../../../engine/helper";
import { errand } from "../../../engine/lane";
import type { Objection, Suspect } from "../../../engine/workshop";
import { isSame, type Program, program } from "../code/program";
import { begin, conclude, suspectOf } from "../session";

interface Rounds {
  program: Program;
  /** As it was before the first round, so that what the rounds find is not asked again. */
  suspect: Suspect;
  done: [input: string, output: string][];
}

const latest = signal<(Rounds & { next: string | null }) | undefined>(undefined);
export const rounds = computed(() =>
  latest.value && isSame(latest.value.program, program.value) ? latest.value : undefined,
);
export const output = signal("");
export const doubt = signal<Objection | undefined>(undefined);

async function takeStock(now: Rounds, aborts: AbortSignal): Promise<void> {
  const { verdict, next } = await helper.run(errand("byHand", now.suspect, now.done));
  aborts.throwIfAborted();
  batch(() => {
    latest.value = { ...now, next };
    output.value = "";
    doubt.value = undefined;
    conclude(now.program, now.done.length > 0 ? { kind: "verdict", verdict } : undefined);
  });
}

export const beginByHand = (of: Program, aborts: AbortSignal): Promise<void> =>
  takeStock({ program: of, suspect: suspectOf(of), done: [] }, aborts);

export function checkOutput(): void {
  const now = rounds.peek();
  const input = now?.next;
  const said = output.peek();
  if (!input) return;
  begin({ kind: "judging" }, async (aborts) => {
    // An odd output may be the very bug, so a second press takes it as it is.
    const found = !doubt.peek() && (await helper.run(errand("objection", now.program.problem, input, said)));
    if (found) doubt.value = found;
    else await takeStock({ ...now, done: [...now.done, [input, said]] }, aborts);
  });
}
