// The second wasm module. Only the worker loads it, and only when a job needs it.

export type * from "../../pkg/workshop";

export type Workshop = typeof import("../../pkg/workshop");
/** The name of one of its functions, which can cross to a worker as a call cannot. */
export type Errand = Exclude<keyof Workshop, "default" | "initSync" | "PageHunt">;

export async function loadWorkshop(): Promise<Workshop> {
  const workshop = await import("../../pkg/workshop");
  await workshop.default();
  return workshop;
}
