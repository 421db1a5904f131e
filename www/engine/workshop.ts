// The second wasm module. Only the worker loads it, and only when a job needs it.

export type { Difference, Difficulty, Exhibit, Mistake, Objection, QuizState } from "../../pkg/workshop";

export async function loadWorkshop(): Promise<typeof import("../../pkg/workshop")> {
  const workshop = await import("../../pkg/workshop");
  await workshop.default();
  return workshop;
}
