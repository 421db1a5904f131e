// The hunt for a mistake: the problem, the outputs pasted so far, and what follows from them.

import { batch, computed, signal } from "@preact/signals";
import { doc, replace, showCase } from "../../document/document";
import { Lane } from "../../engine/lane";
import type { Format } from "../../engine/wasm";
import type { Exhibit, Objection, QuizState } from "../../engine/workshop";
import { reading } from "../../solution/reading";

export const problem = signal<Format>("fire");
export const outputs = signal<string[]>([]);
/** `undefined` while the worker prepares it. */
export const quiz = signal<QuizState | undefined>(undefined);
/** The output that is pasted for this round, and not yet checked. */
export const unchecked = signal("");
export const hasFailed = signal(false);

const exhibited = signal<Exhibit | undefined>(undefined);
/** The mistake that is replayed, for as long as its map is open. */
export const exhibit = computed(() =>
  exhibited.value?.input === doc.value.text ? exhibited.value : undefined,
);

/** It lasts from one round to the next, since its worker has searched for the problem's traps. */
let lane = new Lane();

export function openInput(text: string): void {
  replace(text, { format: problem.value, isFormatImplied: true, borrowed: true });
  showCase(Math.max(0, (reading.value?.cases.length ?? 0) - 1));
}

export function showExhibit(chosen: Exhibit): void {
  openInput(chosen.input);
  exhibited.value = chosen;
}

export async function ask(format: Format, pasted: string[]): Promise<void> {
  if (!quiz.value) {
    lane.close();
    lane = new Lane();
  }
  batch(() => {
    problem.value = format;
    outputs.value = pasted;
    quiz.value = exhibited.value = undefined;
    hasFailed.value = false;
    unchecked.value = "";
  });
  const state = await lane.run((jobs) => jobs.quiz(format, pasted)).catch(() => undefined);
  quiz.value = state;
  hasFailed.value = !state;
  if (state?.question !== null) return;
  if (state.culprit) showExhibit(state.culprit);
  else if (state.failure) openInput(state.failure);
}

export const objectionTo = (input: string, output: string): Promise<Objection | null> =>
  lane.run<Objection | null>((jobs) => jobs.objection(problem.value, input, output)).catch(() => null);
