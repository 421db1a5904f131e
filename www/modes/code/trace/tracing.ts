// One run of a Python program, recorded line by line.

import { computed, effect, signal } from "@preact/signals";
import { cellsOf, isLightText } from "../../../engine/budget";
import { type CaseEntry, readCases } from "../../../engine/cases";
import type { Reading, Recording, TraceAnalysis } from "../../../engine/judge";
import { judgeWorker } from "../../../engine/judgeWorker";
import type { Format, TextError } from "../../../engine/wasm";
import { judgeCall } from "../../../engine/workerQueue";
import { rewind, second } from "../../../playback/playback";
import { isSame, type Program, place, program } from "../editor/program";
import { compile, openRuntime, type Trouble, troubleOf } from "../languages/open";
import type { Ran } from "../sandbox/protocol";
import { activity, verdict } from "../session";
import { type DrawnChapter, type TracedCase, tracedCase } from "./chapters";
import { chosenCell, showsFinding } from "./choices";

export const MOST_TRACED_CELLS = 400;
/** The tracer stops itself before this. */
const LONGEST_RUN_MS = 15_000;
const MOST_MEMORY = 1 << 30;

interface RecordedRun extends Recording {
  cases: TracedCase[];
  ran: Ran;
  /** The same run with no tracer. */
  whole: Ran;
}

export interface Trace extends RecordedRun, TraceAnalysis {
  chapters: DrawnChapter[];
}

interface Subject {
  program: Program;
  input: string;
}

export type Tracing = Subject &
  (
    | { kind: "running" }
    | { kind: "traced"; trace: Trace }
    | { kind: "faulty"; error: TextError }
    | { kind: "refused"; reason: "tooLarge" | "syntax" | Trouble }
  );

export const tracing = signal<Tracing | undefined>(undefined);
let running: AbortController | undefined;
const corrections = new Map<string, Reading>();

const traced = computed(() => (tracing.value?.kind === "traced" ? tracing.value.trace : undefined));
export const stepNumber = computed(() =>
  Math.min(Math.floor(second.value), (traced.value?.steps.length ?? 1) - 1),
);
export const chapter = computed(() => traced.value?.chapters.find(({ last }) => stepNumber.value <= last));
export const isOld = computed(() => !!tracing.value && !isSame(tracing.value.program, program.value));
export const currentLine = computed(() => (isOld.value ? undefined : lineOf(stepNumber.value)));

/** A function's caller comes after the last line, and is shown as that. */
export function lineOf(step: number): number | undefined {
  const line = traced.value?.steps[step]?.line;
  return line && Math.min(line, tracing.value?.program.code.trimEnd().split("\n").length ?? line);
}

export const tracedMap = computed((): { input: string; problem: Format; index: number } | undefined => {
  const now = tracing.value;
  return (
    now && chapter.value && { input: now.input, problem: now.program.problem, index: chapter.value.case }
  );
});

export function endTrace(): void {
  running?.abort();
  corrections.clear();
  tracing.value = undefined;
}

// A new run needs the room, and another problem or language has another program.
effect(() => void (activity.value && endTrace()));
place.subscribe(endTrace);

export async function traceOn(input: string): Promise<void> {
  running?.abort();
  const own = new AbortController();
  running = own;
  const start = { program: program.peek(), input };
  tracing.value = { ...start, kind: "running" };
  const refused = (thrown: unknown): Tracing => ({ ...start, kind: "refused", reason: troubleOf(thrown) });
  const result = await record(start, own.signal).catch(refused);
  if (own.signal.aborted) return;
  own.abort();
  rewind();
  chosenCell.value = undefined;
  showsFinding.value = false;
  tracing.value = result;
}

/** Reads a table or a queue as the user says, and looks for the first wrong step again. */
export async function correct(name: string, reading: Reading): Promise<void> {
  const before = tracing.peek();
  if (before?.kind !== "traced") return;
  corrections.set(name, reading);
  const trace = await analysed(before, before.trace);
  if (tracing.peek() !== before) return;
  showsFinding.value = false;
  tracing.value = { ...before, trace };
}

async function analysed({ program, input }: Subject, run: RecordedRun): Promise<Trace> {
  const { steps, isCut, cases, whole } = run;
  const call = judgeCall("analyseTrace", program, input, whole, { steps, isCut }, corrections);
  const analysis = await judgeWorker.run(call);
  const chapters = analysis.chapters.flatMap((own) => {
    const map = cases[own.case];
    return map ? [{ ...own, map }] : [];
  });
  return { ...run, ...analysis, chapters };
}

async function record(start: Subject, signal: AbortSignal): Promise<Tracing> {
  const { program, input } = start;
  const entries: CaseEntry[] = [];
  const error = isLightText(input) ? readCases(input, program.problem, (entry) => entries.push(entry)) : null;
  if (error) return { ...start, kind: "faulty", error };
  const cells = entries.reduce((sum, { size }) => sum + cellsOf(size), 0);
  if (cells === 0 || cells > MOST_TRACED_CELLS) return { ...start, kind: "refused", reason: "tooLarge" };
  const cases = entries.map((entry) => tracedCase(input, entry));

  const runtime = await openRuntime("python", signal, () => undefined);
  const compiled = await compile(runtime, program);
  if (compiled.kind !== "compiled") return { ...start, kind: "refused", reason: "syntax" };
  // A program that is given untidy text could fail through no fault of its own.
  const tidy = await judgeWorker.run(judgeCall("trialJob", program, input));
  const job = { ...tidy, inputFile: verdict.peek()?.neededFile?.name ?? null };
  const { trace = "{}", ...traced } = await runtime.run(compiled.executable, {
    ...job,
    millis: LONGEST_RUN_MS,
    memory: MOST_MEMORY,
    tracedSide: Math.max(...cases.flatMap(({ width, height }) => [width, height])),
  });
  const { steps = [], isCut = false }: Partial<Recording> = JSON.parse(trace);
  if (steps.length === 0) return { ...start, kind: "refused", reason: "failed" };
  // The tracer slows a program down and may cut it short, so its verdict takes a run of its own.
  const whole = await runtime.run(compiled.executable, job);
  const { output, errors } = await judgeWorker.run(judgeCall("checkTrial", program, input, traced));
  const run = { steps, isCut, cases, whole, ran: { ...traced, output, errors } };
  return { ...start, kind: "traced", trace: await analysed(start, run) };
}
