import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker";

/** An idle worker that takes longer than this to answer has died without a word. */
const PING_MS = 1500;

/**
 * A worker for one kind of job. Wasm cannot be interrupted, so a newer job replaces a busy
 * worker. One that dies is replaced too, and its job is tried once more.
 */
export class Lane {
  #worker: Worker | undefined;
  #jobs: Remote<Jobs> | undefined;
  #abandon: (() => void) | undefined;

  /** The job's result, or `undefined` if it was cancelled or superseded. */
  async run<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    const abandoned = new Promise<undefined>((resolve) => {
      this.#abandon = () => resolve(undefined);
    });
    const mine = this.#abandon;
    try {
      return await Promise.race([abandoned, this.#attempt(job)]);
    } catch {
      this.#stop();
      return await Promise.race([abandoned, this.#attempt(job)]);
    } finally {
      if (this.#abandon === mine) this.#abandon = undefined;
    }
  }

  cancel(): void {
    if (!this.#abandon) return;
    this.#abandon();
    this.#abandon = undefined;
    this.#stop();
  }

  #attempt<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
    const isUsed = this.#worker !== undefined;
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#jobs ??= wrap<Jobs>(this.#worker);
    const [worker, jobs] = [this.#worker, this.#jobs];
    return new Promise((resolve, reject) => {
      worker.onerror = reject;
      const silence = isUsed ? setTimeout(reject, PING_MS) : undefined;
      const work = jobs.ping().then(() => {
        clearTimeout(silence);
        return job(jobs);
      });
      work.then(resolve, reject);
    });
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = this.#jobs = undefined;
  }
}
