// The map on the board: the chosen case of the text or, while that is faulty, the last good one.

import { batch, effect, signal, untracked } from "@preact/signals";
import { doc } from "../document/document";
import {
  type Answer,
  type Game,
  type MapFacts,
  mapFacts,
  openCase,
  answer as solveGame,
  utf8,
} from "../engine/wasm";
import { reading } from "./reading";

/** Where a case stands in a text. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

export interface Stage {
  game: Game;
  facts: MapFacts;
}

export const stage = signal<Stage | undefined>(undefined);
export const answer = signal<Answer | undefined>(undefined);
/** Counts the maps that have come from the text, so that the view can start afresh with each. */
export const arrivals = signal(0);

let span: Span = { text: "", start: 0, end: 0 };
const linesOf = ({ text, start, end }: Span): string => text.slice(start, end);

export function followReading(): void {
  effect(() => {
    const { text, cases, state, error } = reading.value;
    // A text that has lost cases shows its last one.
    const entry = cases[doc.value.index] ?? (state === "done" && !error ? cases.at(-1) : undefined);
    if (!entry || text !== doc.value.text) return;
    const earlier = span;
    span = { text, start: entry.start, end: entry.end };
    if (stage.peek()?.facts.format === entry.format && linesOf(earlier) === linesOf(span)) return;
    untracked(() =>
      batch(() => {
        show(openCase(utf8(linesOf(span)), entry.format));
        arrivals.value++;
      }),
    );
  });
}

function show(game: Game): void {
  const earlier = stage.value?.game;
  stage.value = { game, facts: mapFacts(game) };
  answer.value = solveGame(game);
  if (earlier !== game) earlier?.free();
}
