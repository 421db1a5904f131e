// The map on the board: the chosen case of the text or, while that is faulty, the last good one.

import { batch, effect, signal, untracked } from "@preact/signals";
import { doc } from "../document/document";
import { type Format, type Game, type MapFacts, mapFacts, openCase, utf8 } from "../engine/wasm";
import { startSolving } from "./answer";
import { reading } from "./reading";

/** The text that the map came from, and where in it. */
interface Span {
  text: string;
  format?: Format;
  index: number;
  start: number;
  end: number;
}

interface Stage {
  game: Game;
  facts: MapFacts;
}

export const stage = signal<Stage | undefined>(undefined);
/** Counts the maps that have come from the text, so that the view can start afresh with each. */
export const arrivals = signal(0);

export const span = signal<Span>({ text: "", index: 0, start: 0, end: 0 });
export const linesOf = ({ text, start, end }: Span): string => text.slice(start, end);

export function followReading(): void {
  effect(() => {
    const [{ text, format, cases, state, error }, wanted] = [reading.value, doc.value];
    // A text that has lost cases shows its last one.
    const index = state === "done" && !error ? Math.min(wanted.index, cases.length - 1) : wanted.index;
    const entry = cases[index];
    if (!entry || text !== wanted.text || format !== wanted.format) return;
    const [earlier, next] = [span.peek(), { text, format, index, start: entry.start, end: entry.end }];
    const isShown = stage.peek()?.facts.format === entry.format && linesOf(earlier) === linesOf(next);
    if (isShown && earlier.text === text && earlier.index === index && earlier.format === format) return;
    untracked(() =>
      batch(() => {
        span.value = next;
        if (isShown) return;
        show(openCase(utf8(linesOf(next)), entry.format));
        arrivals.value++;
      }),
    );
  });
}

/** Puts `game` on the board, and frees the one that was there, unless the caller keeps it. */
export function show(game: Game, { keepsEarlier = false } = {}): void {
  const earlier = stage.value?.game;
  batch(() => {
    stage.value = { game, facts: mapFacts(game) };
    startSolving(game, stage.value.facts);
  });
  if (!keepsEarlier) earlier?.free();
}
