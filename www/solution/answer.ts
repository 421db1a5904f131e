// The answer for the map on the board. Whatever would hold up a frame waits, or goes to the worker.

import { batch, signal } from "@preact/signals";
import { announce } from "../app/notices";
import { Lane } from "../engine/lane";
import {
  type Answer,
  type Game,
  importTimeline,
  lastSecond,
  type MapFacts,
  nativeText,
  answer as solveGame,
} from "../engine/wasm";
import { t } from "../i18n/language";

/** The judges' largest fire map is solved within a frame. */
const MOST_CELLS_HERE = 1_100_000;
/** Rocks cost about cells × height. */
const MOST_ROCK_WORK_HERE = 40_000_000;
/** The rest of a timeline takes several floods. For more cells, they run in the worker. */
const MOST_CELLS_AT_ONCE = 100_000;
/** While strokes follow each other faster than this, the worker is not troubled. */
const PAUSE_MS = 150;

/** `undefined` while the worker has the map. The game must not be asked anything that takes long. */
export const answer = signal<Answer | undefined>(undefined);
/** The last second of the timeline, once it is known. */
export const knownEnd = signal<number | undefined>(undefined);
/** Whether every question about the timeline is quick to answer. */
export const isExplainable = signal(false);

const lane = new Lane();
let timer = 0;

export function startSolving(game: Game, { size, hasRocks }: MapFacts): void {
  lane.cancel();
  clearTimeout(timer);
  const cells = size.width * size.height;
  const isHeavy = cells > MOST_CELLS_HERE || (hasRocks && cells * size.height > MOST_ROCK_WORK_HERE);
  const found = isHeavy ? undefined : solveGame(game);
  answer.value = found;
  isExplainable.value = !isHeavy && cells <= MOST_CELLS_AT_ONCE;
  knownEnd.value = found?.seconds ?? (isExplainable.value ? lastSecond(game) : undefined);
  if (!isExplainable.value) timer = setTimeout(solveInWorker, PAUSE_MS, game);
}

function finish(game: Game): void {
  batch(() => {
    answer.value = solveGame(game);
    knownEnd.value = lastSecond(game);
    isExplainable.value = true;
  });
}

async function solveInWorker(game: Game): Promise<void> {
  const text = nativeText(game);
  const words = await lane
    .run((jobs) => jobs.timeline(text))
    .catch(() => announce(t.value.app.workerFailed, "alert"));
  if (!words) return;
  importTimeline(game, words);
  finish(game);
}
