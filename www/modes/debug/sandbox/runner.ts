// What the two workers in the sandbox have in common.

import { expose } from "comlink";
import type { RunOutcome } from "../../../engine/workshop";

export type Files = Record<string, ArrayBuffer>;

export interface Runner {
  /** Returns the syntax error, if there is one. An error's place is always written `, line 12`. */
  load(code: string, files: Files): Promise<string | undefined>;
  /** It stops the program at the limit, if it can. A runner that is `spent` takes no more runs. */
  run(input: string, millis: number, tracedSide?: number): Promise<Ran>;
}

export interface Ran extends RunOutcome {
  isSpent?: boolean;
  /** As JSON. Python records one if it is told the longest side of the input's maps. */
  trace?: string;
}

/** Besides the length of the input, which is room for any path. */
const LONGEST_OUTPUT = 2 << 20;
/** A program that has printed this much when its time is up is in a loop that prints. */
const MUCH_OUTPUT = 200_000;
const LONGEST_ERRORS = 2000;

/** The clock and the printed text of one run. */
export class Tally {
  output = "";
  errors = "";
  readonly #began = performance.now();
  readonly #millis: number;
  readonly #room: number;

  constructor(input: string, millis: number) {
    this.#millis = millis;
    this.#room = LONGEST_OUTPUT + input.length;
  }

  print(text: string): void {
    if (this.output.length <= this.#room) this.output += text;
  }

  complain(text: string): void {
    this.errors = (this.errors + text).slice(-LONGEST_ERRORS);
  }

  mustStop(): boolean {
    return this.output.length > this.#room || performance.now() - this.#began > this.#millis;
  }

  outcome(ending: RunOutcome["ending"], status: string, hasReadInput: boolean): RunOutcome {
    const { output, errors } = this;
    const isEndless = output.length > (ending === "time" ? MUCH_OUTPUT : this.#room);
    const millis = performance.now() - this.#began;
    return { ending: isEndless ? "endless" : ending, status, output, errors, millis, hasReadInput };
  }
}

/** The frame's one message brings the port to the page. */
export function serve(runner: Runner): void {
  addEventListener("message", ({ ports }) => ports[0] && expose(runner, ports[0]), { once: true });
}
