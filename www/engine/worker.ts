import { expose } from "comlink";
import { type CaseEntry, readCases } from "./cases";
import { type Format, init, type TextError } from "./wasm";

const BATCH_MS = 80;
const ready = init();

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
};

export type Jobs = typeof jobs;
expose(jobs);
