// One map's `Study`, here if the map is light and else in a worker. Its users cannot tell which.

import { areLight } from "./budget";
import { Lane, NEVER } from "./lane";
import { put, type Question } from "./questions";
import { type GridMap, type MapFacts, Study } from "./wasm";

export interface Inquiry {
  /** The promise never settles if the inquiry fails or is closed first. */
  ask<Q extends Question>(question: Q, ...args: Parameters<Study[Q]>): Promise<ReturnType<Study[Q]>>;
  close(): void;
}

interface Options {
  /** The map, when it is needed. It is not kept. */
  map: () => GridMap | undefined;
  /** How long a worker waits to start, in case the map changes again. */
  delay: number;
  onFailure: () => void;
}

export function openInquiry(facts: MapFacts, options: Options): Inquiry {
  const map = options.map();
  return (map && areLight([facts]) ? here(map) : inWorker(facts, options)) as Inquiry;
}

interface Untyped {
  ask(question: Question, ...args: unknown[]): Promise<unknown>;
  close(): void;
}

function here(map: GridMap): Untyped {
  let study: Study | undefined = new Study(map);
  return {
    ask: async (question, ...args) => (study ? put(study, question, args) : NEVER),
    close() {
      study?.free();
      study = undefined;
    },
  };
}

function inWorker({ format }: MapFacts, { map, delay, onFailure }: Options): Untyped {
  const lane = new Lane((jobs) => jobs.hold(map()?.toBytes() ?? new Uint8Array(), format));
  const pause = new Promise((resolve) => setTimeout(resolve, delay));
  const fail = (): Promise<never> => {
    onFailure();
    return NEVER;
  };
  return {
    ask: (question, ...args) => pause.then(() => lane.run((jobs) => jobs.ask(question, args))).catch(fail),
    close: () => lane.close(),
  };
}
