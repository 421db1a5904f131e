// As much of Node as solutions use.

// biome-ignore-all lint/style/useNodejsImportProtocol: these are the packages for browsers
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { Tally } from "../runner";
import { type Input, Lines } from "./input";
import type { Timers } from "./timers";

interface Machine {
  input: Input;
  timers: Timers;
  tally: Tally;
  exit: (status: unknown) => never;
}

type Process = EventEmitter & { exitCode?: number };
type Encoding = string | { encoding?: string } | undefined;

function shown(value: unknown): string {
  if (Array.isArray(value)) return `[ ${value.map(shown).join(", ")} ]`;
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

function format(first: unknown = "", ...rest: unknown[]): string {
  const fill = (gap: string): string => (rest.length > 0 ? shown(rest.shift()) : gap);
  const opening = typeof first === "string" ? first.replace(/%[sdi]/g, fill) : shown(first);
  return [opening, ...rest.map(shown)].join(" ");
}

const formatLine = (values: unknown[]): string =>
  `${values.length > 0 && values[0] === undefined ? format("undefined", ...values.slice(1)) : format(...values)}\n`;

function fileSystem({ input, timers, tally }: Machine): object {
  const read = (_name: unknown, options?: Encoding) =>
    input.whole(typeof options === "object" ? options?.encoding : options);
  const write = (file: unknown, data: unknown): number => {
    if (/^2$|stderr/.test(`${file}`)) tally.complain(`${data}`);
    else tally.print(`${data}`);
    return `${data}`.length;
  };
  return {
    readFileSync: read,
    readFile(name: unknown, ...rest: unknown[]) {
      const callback = rest.pop() as (...args: unknown[]) => void;
      timers.set(callback, 0, null, read(name, rest[0] as Encoding));
    },
    promises: { readFile: async (name: unknown, options: Encoding) => read(name, options) },
    readSync(_file: unknown, into: Uint8Array, offset = 0, length = into.length - offset) {
      const piece = Buffer.from(input.take(length), "latin1");
      into.set(piece, offset);
      return piece.length;
    },
    createReadStream: () => input,
    existsSync: () => true,
    openSync: (_name: unknown, flags = "r") => (flags.includes("r") ? 0 : 1),
    closeSync: () => undefined,
    fstatSync: () => ({ size: input.whole("utf8").length }),
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
  };
}

function nodeProcess({ input, tally, exit }: Machine): Process {
  const stream = (fd: number, take: (text: string) => void) =>
    Object.assign(new EventEmitter(), {
      fd,
      write(data: unknown, done?: unknown) {
        if (typeof data !== "string" && !ArrayBuffer.isView(data))
          throw new TypeError("The argument of write() must be a string or a Buffer.");
        take(typeof data === "string" ? data : new TextDecoder().decode(data));
        if (typeof done === "function") queueMicrotask(() => done());
        return true;
      },
    });
  const nanoseconds = (): bigint => BigInt(Math.round(performance.now() * 1e6));
  return Object.assign(new EventEmitter(), {
    stdin: input,
    openStdin: () => input,
    stdout: stream(1, (text) => tally.print(text)),
    stderr: stream(2, (text) => tally.complain(text)),
    exit,
    platform: "linux",
    argv: ["node", "/main.js"],
    env: {},
    cwd: () => "/",
    nextTick: (act: (...args: unknown[]) => void, ...args: unknown[]) =>
      Promise.resolve().then(() => act(...args)),
    hrtime: Object.assign(() => [0, Number(nanoseconds())], { bigint: nanoseconds }),
    memoryUsage: () => ({ rss: 0, heapUsed: 0 }),
  });
}

export function nodeGlobals(machine: Machine): Record<string, unknown> & { process: Process } {
  const { input, timers, tally } = machine;
  const process = nodeProcess(machine);
  const fs = fileSystem(machine);
  const readline = { createInterface: () => new Lines(input) };
  const join = (...parts: string[]): string => parts.join("/");
  const log = (...values: unknown[]): void => tally.print(formatLine(values));
  const error = (...values: unknown[]): void => tally.complain(formatLine(values));
  const silent = (): void => undefined;
  const console = { log, info: log, debug: log, table: log, dir: log, error, warn: error };
  const modules: Record<string, unknown> = {
    fs,
    "fs/promises": Reflect.get(fs, "promises"),
    readline,
    "readline/promises": readline,
    path: { join, resolve: join, dirname: () => "/", sep: "/" },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format, inspect: shown },
    buffer: { Buffer },
    events: EventEmitter,
    process,
    console,
  };
  const module = { exports: {} };
  // Editors add imports by mistake, so a missing module is an error only once it is used.
  const missing =
    (name: string): unknown =>
    () => {
      throw new Error(`The page has no module "${name}".`);
    };
  const require = (name: string): unknown =>
    modules[name.replace(/^node:/, "")] ?? new Proxy({}, { get: () => missing(name) });
  return {
    process,
    Buffer,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    global: globalThis,
    __dirname: "/",
    __filename: "/main.js",
    console: { ...console, time: silent, timeEnd: log, assert: silent },
    setTimeout: timers.set,
    setImmediate: (act: () => void, ...args: unknown[]) => timers.set(act, 0, ...args),
    clearTimeout: timers.clear,
  };
}
