import { type Remote, wrap } from "comlink";
import type { Files, Ran, Runner } from "./runner";

/** A runner stops most programs itself, which spares a restart. After this it is killed. */
const GRACE_MS = 1000;
const LONGEST_START_MS = 90_000;

interface Started {
  frame: HTMLIFrameElement;
  runner: Remote<Runner>;
  syntaxError: Promise<string | undefined>;
}

/** A program in a worker with no origin and no network. It is started again after each kill. */
export class Sandbox {
  readonly #script: string;
  readonly #code: string;
  readonly #files: Files;
  #started: Started | undefined;

  constructor(script: string, code: string, files: Files = {}) {
    this.#script = script;
    this.#code = code;
    this.#files = files;
  }

  /** Resolves once the program is loaded, and rejects if the sandbox does not start. */
  syntaxError(): Promise<string | undefined> {
    return this.#start().syntaxError;
  }

  async run(input: string, millis: number, tracedSide?: number): Promise<Ran> {
    const { runner, syntaxError } = this.#start();
    await syntaxError;
    const outcome = await within(millis + GRACE_MS, runner.run(input, millis, tracedSide));
    if (outcome === LATE || outcome.isSpent) this.kill();
    if (outcome !== LATE) return outcome;
    return { ending: "time", status: "", output: "", errors: "", millis, hasReadInput: true };
  }

  /** A worker ends with its frame. */
  kill(): void {
    this.#started?.frame.remove();
    this.#started = undefined;
  }

  #start(): Started {
    if (this.#started) return this.#started;
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { src: "./sandbox.html", hidden: true });
    frame.onload = () => frame.contentWindow?.postMessage(this.#script, location.origin, [port2]);
    document.body.append(frame);
    const runner = wrap<Runner>(port1);
    const isMissing = new Promise<never>((_, reject) =>
      frame.addEventListener("load", () => frame.contentDocument?.title.includes("sandbox") || reject()),
    );
    const loaded = within(LONGEST_START_MS, Promise.race([runner.load(this.#code, this.#files), isMissing]));
    const syntaxError = loaded.then((result) => (result === LATE ? Promise.reject() : result));
    this.#started = { frame, runner, syntaxError };
    return this.#started;
  }
}

const LATE = Symbol("late");

function within<T>(millis: number, work: Promise<T>): Promise<T | typeof LATE> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, millis, LATE);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
