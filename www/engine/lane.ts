import { type Remote, wrap } from "comlink";
import { engineModule } from "./wasm";
import type { Jobs } from "./worker";
import type { Errand, Workshop } from "./workshop";

type Job<T> = (jobs: Remote<Jobs>) => Promise<T>;

/** One worker, from its start to its end. */
interface Shift {
  worker: Worker;
  jobs: Remote<Jobs>;
  ready: Promise<unknown>;
  death: Promise<never>;
}

export const NEVER = new Promise<never>(() => undefined);

/**
 * A worker that starts with its first job. Wasm cannot be interrupted, and its memory never
 * shrinks, so whoever opens a lane closes it. A job whose worker dies is tried once more.
 */
export class Lane {
  readonly #prepare: Job<unknown> | undefined;
  #shift: Shift | undefined;
  #isClosed = false;

  /** `prepare` runs first in each worker. */
  constructor(prepare?: Job<unknown>) {
    this.#prepare = prepare;
  }

  /** Once the lane is closed, the promise never settles: nobody wants its result. */
  run<T>(job: Job<T>): Promise<T> {
    return this.#attempt(job).catch(() => this.#attempt(job));
  }

  /** For a job that builds on those before it, which a new worker has not seen. */
  runOnce<T>(job: Job<T>): Promise<T> {
    return this.#attempt(job);
  }

  close(): void {
    this.#isClosed = true;
    this.#shift?.worker.terminate();
  }

  async #attempt<T>(job: Job<T>): Promise<T> {
    if (this.#isClosed) return NEVER;
    this.#shift ??= this.#start();
    const shift = this.#shift;
    try {
      const result = await Promise.race([shift.death, shift.ready.then(() => job(shift.jobs))]);
      return this.#isClosed ? NEVER : result;
    } catch (cause) {
      shift.worker.terminate();
      if (this.#shift === shift) this.#shift = undefined;
      if (this.#isClosed) return NEVER;
      throw cause;
    }
  }

  #start(): Shift {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const jobs = wrap<Jobs>(worker);
    const started = jobs.start(engineModule());
    const death = new Promise<never>((_, reject) => {
      worker.onerror = reject;
      // No event tells of a worker's death, but the lock that it holds comes free.
      const watch = async (lock?: string): Promise<void> =>
        lock ? navigator.locks.request(lock, reject) : undefined;
      started.then(watch).catch(reject);
    });
    death.catch(() => undefined);
    return { worker, jobs, death, ready: started.then(() => this.#prepare?.(jobs)) };
  }
}

/** The job of calling a function of the workshop. */
export const errand =
  <E extends Errand>(name: E, ...args: Parameters<Workshop[E]>): Job<ReturnType<Workshop[E]>> =>
  (jobs) =>
    jobs.workshop(name, args) as Promise<ReturnType<Workshop[E]>>;

/** Runs one job in a worker of its own. Returns the function that cancels it. */
export function runAside<T>(job: Job<T>, onResult: (result: T) => void, onFailure: () => void): () => void {
  const lane = new Lane();
  void lane
    .run(job)
    .then(onResult, onFailure)
    .finally(() => lane.close());
  return () => lane.close();
}
