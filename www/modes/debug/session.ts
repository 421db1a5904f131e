// The search for a bug: what is going on, and how the last one ended.

import { batch, computed, signal } from "@preact/signals";
import type { Format } from "../../engine/wasm";
import type { Lesson, Progress, Refusal, Suspect, Verdict } from "../../engine/workshop";
import { isSame, type Program, program } from "./code/program";

export type Activity =
  | { kind: "preparing" | "starting" | "judging" }
  | { kind: "downloading"; bytes: number }
  | ({ kind: "hunting" } & Progress);

export type Result =
  | { kind: "verdict"; verdict: Verdict }
  | { kind: "syntax"; errors: string }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "cannot"; reason: "noCode" | "noMain" | "noPython" | "failed" }
  | { kind: "stopped" };

const MOST_EARLIER = 6;

export const activity = signal<Activity | undefined>(undefined);
export const judged = signal<{ program: Program; result: Result } | undefined>(undefined);
export const isOld = computed(() => !!judged.value && !isSame(judged.value.program, program.value));

export const verdict = computed(() => {
  const result = judged.value?.result;
  return result?.kind === "verdict" ? result.verdict : undefined;
});
export const findingIndex = signal(0);
export const finding = computed(() => verdict.value?.findings[findingIndex.value]);
/** An entry of the catalogue, which is shown in the finding's place. */
export const lesson = signal<(Lesson & { problem: Format }) | undefined>(undefined);

/** What the program said as it failed. */
export const errors = computed((): string => {
  const { result } = judged.value ?? {};
  if (result?.kind === "syntax") return result.errors;
  const obstacle = verdict.value?.obstacle;
  if (obstacle?.kind === "ignoresInput") return obstacle.errors;
  // Beside a wrong answer, it is only the program's own talk.
  return finding.value?.fault.kind === "wrong" ? "" : (finding.value?.errors ?? "");
});

export const errorLine = computed(
  () => Number([...errors.value.matchAll(/, line (\d+)/g)].at(-1)?.[1]) || undefined,
);
export const faultyLine = computed(() => (isOld.value ? undefined : errorLine.value));

/** Each problem's counter-examples, the latest first. */
const earlier = new Map<Format, string[]>();
let running: AbortController | undefined;

export const suspectOf = ({ problem, code }: Program): Suspect => ({
  problem,
  code,
  earlier: earlier.get(problem) ?? [],
});

export function conclude(of: Program, result: Result | undefined): void {
  const found = result?.kind === "verdict" ? result.verdict.findings.map(({ input }) => input) : [];
  earlier.set(of.problem, [...new Set([...found, ...suspectOf(of).earlier])].slice(0, MOST_EARLIER));
  batch(() => {
    judged.value = result && { program: of, result };
    findingIndex.value = 0;
    lesson.value = undefined;
  });
}

/** Does one thing at a time. `work` must conclude nothing once its signal is aborted. */
export function begin(first: Activity, work: (signal: AbortSignal) => Promise<void>): void {
  running?.abort();
  const own = new AbortController();
  running = own;
  activity.value = first;
  void work(own.signal)
    .catch(() => own.signal.aborted || conclude(program.peek(), { kind: "cannot", reason: "failed" }))
    .finally(() => {
      if (running === own) activity.value = undefined;
      own.abort();
    });
}

export function stop(): void {
  running?.abort();
  activity.value = undefined;
  conclude(program.peek(), { kind: "stopped" });
}
