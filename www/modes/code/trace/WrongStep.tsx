// "Go to the first wrong step", and what it finds.

import { Crosshair } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { codeWords } from "../../../i18n/codeWords";
import { seek } from "../../../playback/playback";
import { chosenCell, chosenTable, showCollection, showsFinding } from "./choices";
import { isOn } from "./reading";
import { chapter, lineOf, type Trace } from "./tracing";

export function WrongStep({ trace, code }: { trace: Trace; code: string }): JSX.Element {
  const words = codeWords.value.wrongStep;
  const row = useRef<HTMLDivElement>(null);
  const { finding } = trace;
  const line = "step" in finding ? lineOf(finding.step) : undefined;
  const text = line ? code.split("\n")[line - 1]?.trim() : undefined;
  const go = (): void => {
    showsFinding.value = true;
    if ("step" in finding) seek(finding.step);
    if (finding.kind === "departure") {
      const map = chapter.peek()?.map;
      chosenCell.value = map && isOn(map, finding.cell) ? finding.cell : undefined;
      const named = chapter.peek()?.tables.find(({ name }) => text?.includes(`${name}[`));
      chosenTable.value = finding.table ?? named?.name ?? chosenTable.peek();
      showCollection(finding.queue, true);
    }
    // The sentence has yet to take its room. If the screen cannot hold both, the board has to give way.
    requestAnimationFrame(() => {
      for (const element of [row.current?.parentElement?.querySelector("canvas"), row.current])
        element?.scrollIntoView({ block: "nearest" });
    });
  };
  const isFault = finding.kind === "departure" || finding.kind === "crash";
  const isTransposed =
    finding.kind === "departure" &&
    trace.chapters.some(({ collections }) => collections.some(({ reading }) => reading.row > reading.col));
  return (
    <div class="finding" ref={row}>
      <button type="button" onClick={go}>
        <Crosshair size={16} />
        {words.go}
      </button>
      <div role="status" aria-label={words.title}>
        {showsFinding.value && (
          <p class={isFault ? "wrong-step" : "note"}>
            {line && (
              <span class="where">
                <strong>{words.line(line)}</strong> <code>{text}</code>
              </span>
            )}
            {words.finding(finding, trace.cases[0]?.shown.facts.spread ?? null)}
            {isTransposed && ` ${words.order}`}
          </p>
        )}
      </div>
    </div>
  );
}
