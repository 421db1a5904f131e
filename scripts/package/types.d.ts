import type { InitInput } from "../../pkg/gridescape.js";

export type {
  Format,
  GameOptions,
  Note,
  Solution,
  SolveOptions,
  Status,
  StepResult,
} from "../../pkg/gridescape.js";
export { draw, Game, solve, step } from "../../pkg/gridescape.js";

/** What `solve` and `new Game` throw for a text that cannot be read. Both numbers count from 1. */
export interface ReadError extends Error {
  line: number;
  column: number;
}

/** Loads the WebAssembly module. Nothing else works until this has resolved. */
export default function init(source?: { module_or_path: InitInput | Promise<InitInput> }): Promise<unknown>;
