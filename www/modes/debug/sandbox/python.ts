// The worker that runs Python. Its files come as bytes, since it can fetch nothing.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { RunOutcome } from "../../../engine/workshop";
import harness from "./harness.py?raw";
import { type Files, serve, Tally } from "./runner";
import tracerSource from "./tracer.py?raw";

/** Past this, Python gets a MemoryError. No judge gives as much. */
const MOST_MEMORY = 1 << 30;
const PAGE_BYTES = 1 << 16;
const SIGINT = 2;
/** Python asks for signals so often that reading the clock each time would slow it down. */
const ASKS_PER_READING = 64;

let python: PyodideAPI;
let runProgram: () => string;
let tally = new Tally("", Infinity);
let isRunning = false;
let tracer: { switch(isOn: boolean): void; result(): string } | undefined;

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError("Too much memory.");
    return grow.call(this, pages);
  };
}

async function start(files: Files): Promise<PyodideAPI> {
  const bytes = (name: string): ArrayBuffer => files[name] ?? new ArrayBuffer(0);
  const module = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes(name)], { type: "text/javascript" })));
  const load: typeof loadPyodide = (await module("pyodide.mjs")).loadPyodide;
  const realFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) =>
    new Response(bytes(`${address}`.split("/").at(-1) ?? ""), { headers });
  const started = await load({
    indexURL: "https://python.invalid/",
    packageBaseUrl: "https://python.invalid/",
    createPyodideModule: (await module("pyodide.asm.mjs")).default,
    lockFileContents: new TextDecoder().decode(bytes("pyodide-lock.json")),
  });
  globalThis.fetch = realFetch;
  return started;
}

/** Pyodide takes this for shared memory, which a static site cannot have. */
function signals(): Int32Array {
  let asks = 0;
  const next = (): number => (isRunning && ++asks % ASKS_PER_READING === 0 && tally.mustStop() ? SIGINT : 0);
  return Object.defineProperty({}, 0, { get: next, set: () => undefined }) as Int32Array;
}

function writer(take: (text: string) => void): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      take(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

serve({
  async load(code, files) {
    limitMemory();
    python = await start(files);
    python.setStdout(writer((text) => tally.print(text)));
    python.setStderr(writer((text) => tally.complain(text)));
    python.setInterruptBuffer(signals());
    const setRunning = (is: boolean): void => {
      isRunning = is;
      tracer?.switch(is);
    };
    const loaded = python.runPython(`${harness}\nload`, { filename: "harness" })(code, setRunning);
    if (typeof loaded === "string") return loaded;
    runProgram = loaded;
    return undefined;
  },

  async run(input, millis, tracedSide) {
    python.FS.writeFile("/input", input);
    const globals = tracedSide ? python.runPython("{}") : undefined;
    tracer =
      globals && python.runPython(`${tracerSource}\nTracer`, { filename: "tracer", globals })(tracedSide);
    tally = new Tally(input, millis);
    try {
      const [ending, status, errors, hasRead]: [RunOutcome["ending"], string, string, boolean] = JSON.parse(
        runProgram(),
      );
      tally.complain(errors);
      return { ...tally.outcome(ending, status, hasRead), trace: tracer?.result() };
    } catch (error) {
      // The interpreter itself has broken down, most often on the browser's stack.
      const isStack = /call stack|recursion/.test(`${error}`);
      const ending = tally.mustStop() ? "time" : isStack ? "stack" : "memory";
      tally.errors = isStack ? "RecursionError: too deep for the browser's stack" : "";
      return { ...tally.outcome(ending, "RecursionError", true), isSpent: true };
    }
  },
});
