// Java and C++: the user runs a checker in their IDE, and brings back what it prints.

import { batch, computed, signal } from "@preact/signals";
import { helper } from "../../../engine/helper";
import { errand } from "../../../engine/lane";
import { recall, remember } from "../../../engine/preferences";
import type { CheckerFile } from "../../../engine/workshop";
import { isSame, type Program, program } from "../code/program";
import { activity, begin, conclude, suspectOf } from "../session";

export const hasChecker = ({ language }: Program): boolean => language === "java" || language === "cpp";

const made = signal<(CheckerFile & { program: Program; isRetry: boolean }) | undefined>(undefined);
/** It holds the code, so an edit ends it. */
export const checker = computed(() =>
  made.value && isSame(made.value.program, program.value) ? made.value : undefined,
);
export const pasted = signal("");

const AWAITED = "gridescape.checker";

/** Someone who comes back from their IDE to a reloaded tab still needs the box for the output. */
export function awaitChecker(): () => void {
  const of = program.peek();
  if (recall(AWAITED, "sessionStorage") && hasChecker(of) && !made.peek() && !activity.peek())
    begin({ kind: "preparing" }, (aborts) => makeChecker(of, aborts));
  return checker.subscribe((file) => remember(AWAITED, file ? "awaited" : "", "sessionStorage"));
}

export async function makeChecker(of: Program, aborts: AbortSignal): Promise<void> {
  const suspect = suspectOf(of);
  const file = await helper.run(errand("checker", suspect, of.language === "java"));
  aborts.throwIfAborted();
  if (!file) return conclude(of, { kind: "cannot", reason: "noMain" });
  batch(() => {
    made.value = { ...file, program: of, isRetry: suspect.earlier.length > 0 };
    pasted.value = "";
  });
}

export function judgePasted(text: string): void {
  const of = program.peek();
  pasted.value = text;
  conclude(of, undefined);
  begin({ kind: "judging" }, async (aborts) => {
    if (!text.trim()) return;
    const found = await helper.run(errand("judgeBlock", suspectOf(of), text));
    aborts.throwIfAborted();
    conclude(
      of,
      typeof found === "string" ? { kind: "refused", refusal: found } : { kind: "verdict", verdict: found },
    );
  });
}
