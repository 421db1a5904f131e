// The worker that runs Python.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Source } from "../../../../engine/judge";
import { answerFetches, importFile, openFile } from "../../sandbox/files";
import { type Files, type Ran, serve } from "../../sandbox/protocol";
import { RunLog } from "../../sandbox/runLog";
import harness from "./harness.py?raw";
import outlineSource from "./outline.py?raw";
import tracerSource from "./tracer.py?raw";

const PAGE_BYTES = 1 << 16;
const SIGINT = 2;
/** Python asks for signals so often that reading the clock each time would slow it down. */
const ASKS_PER_READING = 64;

let python: PyodideAPI;
let loadProgram: (
  code: string,
  prelude: string,
  setRunning: (is: boolean) => void,
) => string | typeof runProgram;
let runProgram: (hasInputFile: boolean) => string;
let log = new RunLog({ input: "", millis: Infinity });
let source = "";
let isRunning = false;
let tracer: { switch(isOn: boolean): void; result(): string } | undefined;
let memoryLimit = Infinity;
let heldBytes = 0;
/** The limit that the run has met. It counts even if the program catches the error. */
let metLimit: "time" | "memory" | undefined;

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    // The interpreter asks for more than it needs, and then for less.
    if (metLimit !== "time") metLimit = wanted > memoryLimit ? "memory" : undefined;
    if (wanted > memoryLimit) throw new RangeError("Too much memory.");
    heldBytes = wanted;
    return grow.call(this, pages);
  };
}

async function startPyodide(files: Files): Promise<PyodideAPI> {
  type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
  answerFetches(files);
  const pyodide = await importFile<{ loadPyodide: typeof loadPyodide }>(files, "pyodide.mjs");
  return pyodide.loadPyodide({
    indexURL: "https://python.invalid/",
    packageBaseUrl: "https://python.invalid/",
    createPyodideModule: (
      await importFile<{ default: Options["createPyodideModule"] }>(files, "pyodide.asm.mjs")
    ).default,
    lockFileContents: await openFile(files, "pyodide-lock.json").text(),
  });
}

/** Pyodide takes this for shared memory, which a static site cannot have. */
function signals(): Int32Array {
  let asks = 0;
  const next = (): number => {
    if (!isRunning || ++asks % ASKS_PER_READING !== 0 || !log.mustStop()) return 0;
    metLimit = "time";
    return SIGINT;
  };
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

function startTracer(longestSide: number): typeof tracer {
  const classOf = (text: string, name: string) =>
    python.runPython(`${text}\n${name}`, { filename: "tracer", globals: python.runPython("{}") });
  return classOf(tracerSource, "Tracer")(classOf(outlineSource, "Outline")(source), longestSide);
}

serve<Source>({
  async start(files) {
    limitMemory();
    python = await startPyodide(files);
    python.setStdout(writer((text) => log.print(text)));
    python.setStderr(writer((text) => log.printError(text)));
    python.setInterruptBuffer(signals());
    loadProgram = python.runPython(`${harness}\nload`, { filename: "harness" });
  },

  async load({ text, prelude }) {
    const loaded = loadProgram(text, prelude, (is) => {
      isRunning = is;
      tracer?.switch(is);
    });
    if (typeof loaded === "string") return loaded;
    runProgram = loaded;
    source = text;
    return undefined;
  },

  async run(job) {
    python.FS.writeFile("/input", job.input);
    tracer = job.tracedSide ? startTracer(job.tracedSide) : undefined;
    log = new RunLog(job);
    memoryLimit = job.memory;
    metLimit = undefined;
    try {
      const [ending, status, errors, hasRead]: [Ran["ending"], string, string, boolean] = JSON.parse(
        runProgram(!!job.inputFile),
      );
      log.printError(errors);
      return { ...log.outcome(metLimit ?? ending, status, hasRead), heldBytes, trace: tracer?.result() };
    } catch (error) {
      // The interpreter itself has broken down, most often on the browser's stack.
      const isStack = /call stack|recursion/.test(`${error}`);
      const ending = log.mustStop() ? "time" : isStack ? "stack" : "memory";
      log.errors = isStack ? "RecursionError: too deep for the browser's stack" : "";
      return { ...log.outcome(ending, "RecursionError", true), isSpent: true };
    }
  },
});
