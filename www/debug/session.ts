// The hunt for a mistake: the problem, the outputs pasted so far, and what follows from them.

import { batch, computed, signal } from "@preact/signals";
import { announce } from "../app/notices";
import { scrollToBoard } from "../board/scroll";
import { doc, replace, showCase } from "../document/document";
import { Lane } from "../engine/lane";
import type { Format } from "../engine/wasm";
import type { Exhibit, Objection, QuizState } from "../engine/workshop";
import { t } from "../i18n/language";
import { reading } from "../solution/reading";

export const problem = signal<Format>("fire");
export const outputs = signal<string[]>([]);
/** `undefined` while the worker prepares it. */
export const quiz = signal<QuizState | undefined>(undefined);

const exhibited = signal<Exhibit | undefined>(undefined);
/** The mistake that is replayed, for as long as its map is open. */
export const exhibit = computed(() =>
  exhibited.value?.input === doc.value.text ? exhibited.value : undefined,
);

const lane = new Lane();

function openInput(text: string): void {
  replace(text, { format: problem.value, borrowed: true });
  showCase(Math.max(0, reading.value.cases.length - 1));
}

export function showExhibit(chosen: Exhibit): void {
  openInput(chosen.input);
  exhibited.value = chosen;
  scrollToBoard();
}

export async function ask(format: Format, pasted: string[]): Promise<void> {
  batch(() => {
    [problem.value, outputs.value, quiz.value, exhibited.value] = [format, pasted, undefined, undefined];
  });
  const state = await lane
    .run((jobs) => jobs.quiz(format, pasted))
    .catch(() => announce(t.value.app.workerFailed, "alert"));
  if (!state) return;
  quiz.value = state;
  if (state.question !== null) return;
  if (state.culprit) showExhibit(state.culprit);
  else if (state.failure) openInput(state.failure);
}

/** `null` if there is none, and `undefined` if the question was dropped. */
export const objectionTo = (input: string, output: string): Promise<Objection | null | undefined> =>
  lane.run<Objection | null>((jobs) => jobs.objection(problem.value, input, output)).catch(() => null);
