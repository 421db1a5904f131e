import type { Study } from "./wasm";

/** The name of a method of `Study`, which can cross to a worker as a call cannot. */
export type Question = Exclude<keyof Study, "free" | symbol>;

export const put = (study: Study, question: Question, args: unknown[]): unknown =>
  Reflect.apply(study[question], study, args);
