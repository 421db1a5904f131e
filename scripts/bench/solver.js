// Text in memory to answer. The two sides take turns, and each keeps its best time.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { targetFolder } from "../lib/build.js";
import { attempt, output, root, stop } from "../lib/shell.js";
import { ms, workloads } from "./workloads.js";

const [TURNS, REPEATS] = [12, 12];
// The C++ keeps its arrays from one repeat to the next. This lets malloc do the same for both.
const WARM_HEAP = { MALLOC_TRIM_THRESHOLD_: "1000000000", MALLOC_MMAP_THRESHOLD_: "30000000" };

/** @typedef {{ answer: string, time: number, peak?: number }} Result */

/** @type {{ cpp: string, rust: string } | undefined} */
let built;

function programs() {
  if (built) return built;
  const cpp = join(targetFolder(), "bfs");
  if (!attempt(["c++", "-std=c++17", "-O3", "-march=native", "-o", cpp, "scripts/bench/bfs.cpp"]))
    stop("The benchmark needs a C++ compiler.");
  const messages = output([
    "cargo",
    "bench",
    "-p",
    "gridescape",
    "--bench",
    "text_to_answer",
    "--no-run",
    "--features=std",
    "--message-format=json",
  ]);
  const executable =
    /"executable":("[^"]+")/.exec(messages ?? "")?.[1] ?? stop("The benchmark did not build.");
  built = { cpp, rust: JSON.parse(executable) };
  return built;
}

/**
 * @param {string} program
 * @param {string} job
 * @param {string} path
 * @param {number} repeats
 * @returns {Result}
 */
function measure(program, job, path, repeats) {
  const env = repeats > 1 ? WARM_HEAP : {};
  const { stdout, stderr, status } = spawnSync(program, [job, path, String(repeats)], {
    encoding: "utf8",
    env,
  });
  if (status !== 0) stop(`${program} failed on ${path}: ${stderr}`);
  const [answer, micros, kib] = `${stdout} ${stderr}`.trim().split(/\s+/);
  return { answer, time: Number(micros) / 1000, peak: Number(kib) / 1024 };
}

/**
 * @param {string} what
 * @param {RegExp} pattern
 * @param {(path: string) => Result} ours
 */
function race(what, pattern, ours) {
  /** @type {number[]} */
  const ratios = [];
  const rows = workloads(pattern).map(({ name, path }) => {
    const isRocks = name.startsWith("rocks");
    let [best, theirBest] = [Infinity, Infinity];
    for (let turn = 0; turn < (isRocks || name.startsWith("breaker") ? 2 : TURNS); turn++) {
      const [theirs, result] = [
        measure(
          programs().cpp,
          name.replace(/-.*/, "").replace("other", "fire"),
          path,
          isRocks ? 1 : REPEATS,
        ),
        ours(path),
      ];
      if (theirs.answer !== result.answer)
        stop(`${name}: the C++ says ${theirs.answer}, and gridescape ${result.answer}.`);
      [best, theirBest] = [Math.min(best, result.time), Math.min(theirBest, theirs.time)];
    }
    ratios.push(theirBest / best);
    return [what, name, ms(best), `C++ ${ms(theirBest)}`, `${(theirBest / best).toFixed(isRocks ? 0 : 2)}×`];
  });
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  if (rows.length === 1) return rows;
  return [...rows, [what, "geometric mean", "", "", `${mean.toFixed(mean < 100 ? 2 : 0)}×`]];
}

export const nativeRows = () =>
  [/^fire/, /^other/, /^rocks/].flatMap((pattern) =>
    race("Native", pattern, (path) => measure(programs().rust, "answer", path, REPEATS)),
  );

/** Mazes, spreading and wall-breaking, and the memory of the last with a route. */
export function gridRows() {
  const ours = (/** @type {string} */ path) => measure(programs().rust, "judge", path, REPEATS);
  const memory = workloads(/^breaker/).map(({ name, path }) => {
    const [answer, route] = ["answer", "route"].map((job) => measure(programs().rust, job, path, 1).peak);
    return ["Memory", name, `${answer?.toFixed(0)} MiB`, `${route?.toFixed(0)} with a route`, ""];
  });
  return [
    ...[/^maze/, /^tomatoes/, /^breaker/].flatMap((pattern) => race("Native", pattern, ours)),
    ...memory,
  ];
}

export function blizzardRows() {
  const slowest = [
    ["locks", "answer"],
    ["gate", "answer"],
    ["gate", "route"],
    ["gate", "wait"],
  ].map(([map, job]) => {
    const [{ name, path }] = workloads(new RegExp(`^blizzard-${map}`));
    const { answer, time } = measure(programs().rust, job, path, 1);
    return ["Native", `${name}: ${job}`, ms(time), answer, ""];
  });
  return [
    ...race("Native", /^valley/, (valley) => measure(programs().rust, "judge", valley, REPEATS)),
    ...slowest,
  ];
}

export async function wasmRows() {
  const engine = await import(new URL("../../pkg/gridescape.js", import.meta.url).href);
  engine.initSync({ module: readFileSync(join(root, "pkg", "gridescape_bg.wasm")) });
  const ours = (/** @type {string} */ path) => {
    const text = readFileSync(path, "utf8");
    const runs = Array.from({ length: REPEATS }, () => {
      const began = performance.now();
      return { answer: engine.solve(text, { route: false })[0].output, time: performance.now() - began };
    });
    return runs.reduce((best, run) => (run.time < best.time ? run : best));
  };
  return [/^fire/, /^other/].flatMap((pattern) => race("wasm", pattern, ours));
}

/** With a route, and with a cold heap. Each side is about ten times the cells of the one before. */
export function scaleRows() {
  return [/hall/, /rubble/, /snake/, /fire-maze/, /heavy/, /storm/].flatMap((pattern) => {
    let before = Number.NaN;
    return [316, 1000, 3162, 4096].map((side) => {
      const [{ name, path }] = workloads(pattern, side);
      const runs = Array.from({ length: 3 }, () => measure(programs().rust, "route", path, 1));
      const time = Math.min(...runs.map((run) => run.time));
      const growth = side === 316 ? ["", ""] : ["the side before", `${(time / before).toFixed(1)}× the time`];
      before = time;
      return ["Scale", `${name} ${side}`, `${ms(time)}, ${runs[0].peak?.toFixed(0)} MiB`, ...growth];
    });
  });
}

/** The whole command, on as many cases as an input may have. */
export function linkRows() {
  if (!attempt(["cargo", "build", "--locked", "--release", "-p", "gridescape-cli"]))
    stop("The command did not build.");
  const cases = 100_000;
  const input = `${cases}\n${"7 4\n###.###\n#*#.#*#\n#..@..#\n#######\n".repeat(cases)}`;
  const time = (/** @type {string} */ job) => {
    const began = performance.now();
    const { status } = spawnSync(join(targetFolder(), "release", "gridescape"), [job], {
      input,
      stdio: ["pipe", "ignore", 2],
    });
    return status === 0 ? performance.now() - began : stop(`gridescape ${job} failed.`);
  };
  const [link, solve] = [time("link"), time("solve")];
  return [
    ["link", "100,000 cases", ms(link), `solve ${ms(solve)}`, `${(link / solve).toFixed(0)}× the time`],
  ];
}
