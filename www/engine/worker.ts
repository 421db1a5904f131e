import { expose, transfer } from "comlink";
import { type CaseEntry, readCases } from "./cases";
import {
  explainNoWayOut,
  exportTimeline,
  type Format,
  type Game,
  init,
  linkFragment,
  type NoWayOut,
  type Opening,
  openCase,
  type TextError,
  utf8,
} from "./wasm";
import { type Difference, type Difficulty, loadWorkshop, type Objection, type QuizState } from "./workshop";

const BATCH_MS = 80;
const ready = init();

function withGame<T>(lines: string, format: Format, work: (game: Game) => T): T {
  const game = openCase(utf8(lines), format);
  const result = work(game);
  game.free();
  return result;
}

const jobs = {
  async ping(): Promise<void> {
    await ready;
  },

  /** Reports the cases in batches as they are solved, and returns the error, if any. */
  async read(
    text: string,
    format: Format | undefined,
    report: (batch: CaseEntry[]) => unknown,
  ): Promise<{ error?: TextError }> {
    let batch: CaseEntry[] = [];
    let reported = -BATCH_MS;
    const error = readCases(text, format, (entry) => {
      batch.push(entry);
      if (performance.now() - reported < BATCH_MS) return;
      report(batch);
      [batch, reported] = [[], performance.now()];
    });
    // Reports travel on a channel of their own, which the result must not overtake.
    await report(batch);
    return { error };
  },

  link: (lines: string, format: Format, opening: Opening): string =>
    withGame(lines, format, (game) => linkFragment(game, opening)),

  reason: (text: string): NoWayOut | null => withGame(text, "native", explainNoWayOut),

  puzzle: async (format: Format, seed: number, difficulty: Difficulty): Promise<string> =>
    (await loadWorkshop()).newPuzzle(format, seed, difficulty),

  quiz: async (format: Format, outputs: string[]): Promise<QuizState> =>
    (await loadWorkshop()).quizState(format, outputs),

  objection: async (format: Format, input: string, output: string): Promise<Objection | null> =>
    (await loadWorkshop()).objection(format, input, output),

  pack: async (format: Format): Promise<[string, string][]> => (await loadWorkshop()).testPack(format),

  table: async (map: string, isArrival: boolean, text: string): Promise<Difference[] | null> =>
    (await loadWorkshop()).compareTable(map, isArrival, text),

  timeline(text: string): Uint32Array {
    const words = withGame(text, "native", exportTimeline);
    return transfer(words, [words.buffer]);
  },
};

export type Jobs = typeof jobs;
expose(jobs);
