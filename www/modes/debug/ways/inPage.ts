// Python and JavaScript: the hunt asks for runs in one worker, and the sandbox makes them.

import { Lane } from "../../../engine/lane";
import type { HuntStep, RunOutcome } from "../../../engine/workshop";
import type { Program } from "../code/program";
import { openSandbox } from "../sandbox/open";
import { activity, conclude, type Result, suspectOf } from "../session";

const PROGRESS_MS = 100;

async function hunt(program: Program, signal: AbortSignal): Promise<Result> {
  const lane = new Lane((jobs) => jobs.beginHunt(suspectOf(program)));
  signal.addEventListener("abort", () => lane.close());
  // The first step searches for traps, which it can do while the sandbox starts.
  const firstStep = lane.run<HuntStep | undefined>((jobs) => jobs.stepHunt(undefined, 0));
  firstStep.catch(() => undefined);
  const sandbox = await openSandbox(program, signal, (now) => {
    activity.value = now;
  });
  if (!sandbox) return { kind: "cannot", reason: "noPython" };
  const errors = await sandbox.syntaxError();
  if (errors) return { kind: "syntax", errors };

  const began = performance.now();
  let told = -Infinity;
  for (let step = await firstStep; step; ) {
    signal.throwIfAborted();
    if (step.kind === "done") return { kind: "verdict", verdict: step.verdict };
    if (performance.now() - told > PROGRESS_MS) {
      activity.value = { kind: "hunting", ...step.progress };
      told = performance.now();
    }
    const outcome: RunOutcome = await sandbox.run(step.input, step.millis);
    step = await lane.runOnce<HuntStep | undefined>((jobs) =>
      jobs.stepHunt(outcome, performance.now() - began),
    );
  }
  return { kind: "cannot", reason: "failed" };
}

export async function huntInPage(program: Program, signal: AbortSignal): Promise<void> {
  const result = await hunt(program, signal);
  signal.throwIfAborted();
  conclude(program, result);
}
