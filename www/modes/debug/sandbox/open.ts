import type { Program } from "../code/program";
import type { Activity } from "../session";
import { fetchPython } from "./download";
import { Sandbox } from "./sandbox";

/** `undefined` if Python cannot be had. */
export async function openSandbox(
  { language, code }: Program,
  signal: AbortSignal,
  tell: (activity: Activity) => void,
): Promise<Sandbox | undefined> {
  const isPython = language === "python";
  const onProgress = (bytes: number): void => void (signal.aborted || tell({ kind: "downloading", bytes }));
  const files = isPython ? await fetchPython(signal, onProgress).catch(() => undefined) : {};
  const script = await (isPython ? import("./python.ts?bundled") : import("./javascript.ts?bundled"));
  signal.throwIfAborted();
  if (!files) return undefined;
  if (isPython) tell({ kind: "starting" });
  const sandbox = new Sandbox(script.default, code, files);
  signal.addEventListener("abort", () => sandbox.kill());
  return sandbox;
}
