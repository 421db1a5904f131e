import "./trace.css";
import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { codeWords } from "../../../i18n/codeWords";
import { t } from "../../../i18n/language";
import { IconButton } from "../../../ui/IconButton";
import { TraceView } from "./TraceView";
import { endTrace, isOld, MOST_TRACED_CELLS, type Tracing, traceOn } from "./tracing";
import { WrongStep } from "./WrongStep";

export function TraceCard({ tracing }: { tracing: Tracing }): JSX.Element {
  const words = codeWords.value.trace;
  const card = useRef<HTMLElement>(null);
  const typed = useSignal<string | undefined>(undefined);
  const isRefused = tracing.kind === "faulty" || tracing.kind === "refused";
  const input = typed.value ?? (isRefused ? tracing.input : undefined);
  useEffect(() => {
    // The button that began it is gone.
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [tracing.kind]);
  const again = (): void => {
    typed.value = undefined;
    void traceOn(input ?? tracing.input);
  };
  const toggleInput = (): void => {
    typed.value = typed.value === undefined ? tracing.input : undefined;
  };
  const remark = remarkOn(tracing);
  return (
    <section class="stage trace" aria-label={words.title} tabIndex={-1} ref={card}>
      <div class="board-bar">
        <h2>{words.title}</h2>
        <div class="buttons">
          {!isRefused && (
            <button type="button" class="other-map" aria-expanded={input !== undefined} onClick={toggleInput}>
              {words.otherMap}
            </button>
          )}
          <IconButton icon={X} label={words.back} onClick={endTrace} />
        </div>
      </div>
      <div class="row remark" role="status">
        {remark && <p class={tracing.kind === "running" ? "muted" : "note grow"}>{remark}</p>}
        {isOld.value && input === undefined && (
          <button type="button" class="again" onClick={again}>
            {words.again}
          </button>
        )}
      </div>
      {input !== undefined && (
        <div class="row input">
          <textarea
            aria-label={words.input}
            rows={6}
            wrap="off"
            spellcheck={false}
            value={input}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
          />
          <button type="button" class="primary again" onClick={again}>
            {words.again}
          </button>
        </div>
      )}
      {tracing.kind === "traced" && <WrongStep trace={tracing.trace} code={tracing.program.code} />}
      {tracing.kind === "traced" && <TraceView trace={tracing.trace} code={tracing.program.code} />}
    </section>
  );
}

function remarkOn(tracing: Tracing): string | undefined {
  const { trace: words, missingRuntime, failedDownload } = codeWords.value;
  switch (tracing.kind) {
    case "running":
      return words.running;
    case "faulty":
      return `${t.value.text.place(tracing.error.line, tracing.error.column)} ${t.value.text.error(tracing.error)}`;
    case "refused":
      return {
        tooLarge: words.tooLarge(MOST_TRACED_CELLS),
        missingRuntime: missingRuntime("Python"),
        failedDownload: failedDownload("Python"),
        syntax: codeWords.value.notCompiled(),
        failed: words.failed,
      }[tracing.reason];
    case "traced": {
      const { isCut, steps, hasMergedCases } = tracing.trace;
      return [isOld.value && words.old, isCut && words.cut(steps.length - 1), hasMergedCases && words.oneCase]
        .filter(Boolean)
        .join(" ");
    }
  }
}
