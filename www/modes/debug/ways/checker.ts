// Java and C++: the user runs a checker in their IDE, and brings back what it prints.

import { batch, computed, signal } from "@preact/signals";
import { errand } from "../../../engine/lane";
import type { CheckerFile } from "../../../engine/workshop";
import { isSame, type Program, program } from "../code/program";
import { helper } from "../helper";
import { begin, conclude, suspectOf } from "../session";

export const hasChecker = ({ language }: Program): boolean => language === "java" || language === "cpp";

const made = signal<(CheckerFile & { program: Program; isRetry: boolean }) | undefined>(undefined);
/** It holds the code, so an edit ends it. */
export const checker = computed(() =>
  made.value && isSame(made.value.program, program.value) ? made.value : undefined,
);
export const pasted = signal("");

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
