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

/** Loads the WebAssembly module. Nothing else works until this has resolved. */
export default function init(source?: { module_or_path: InitInput | Promise<InitInput> }): Promise<unknown>;
