import { Play, Send, Square, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { codeWords } from "../../../i18n/codeWords";
import { useKeys } from "../../../ui/keys";
import { Select } from "../../../ui/Select";
import { submit } from "../judging";
import { shown } from "../problem/shownMap";
import { INPUT_SOURCES, type InputSource, inputSource, ownInput, run, setOwnInput } from "../running";
import { activity, stop } from "../session";
import { traceOn, tracing } from "../trace/tracing";
import { place } from "./program";

export function Actions(): JSX.Element {
  const words = codeWords.value.actions;
  const runButton = useRef<HTMLButtonElement>(null);
  const isBusy = !!activity.value;
  useKeys([{ keys: ["Ctrl+Enter"], name: words.run, act: run }]);
  const stopAndRefocus = (): void => {
    runButton.current?.focus({ preventScroll: true });
    stop();
  };
  return (
    <>
      {inputSource.value === "own" && (
        <textarea
          class="own-input"
          aria-label={words.ownInput}
          rows={4}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={ownInput.value}
          onInput={(event) => setOwnInput(event.currentTarget.value)}
        />
      )}
      <div class="row actions-row">
        <Select
          aria-label={words.source}
          title={words.source}
          value={inputSource.value}
          onChange={(event) => {
            inputSource.value = event.currentTarget.value as InputSource;
          }}
        >
          {INPUT_SOURCES.map((source) => (
            <option key={source} value={source}>
              {words.sources[source]}
            </option>
          ))}
        </Select>
        <button type="button" ref={runButton} title="Ctrl+Enter" aria-disabled={isBusy} onClick={run}>
          <Play size={16} />
          {words.run}
        </button>
        <button type="button" class="primary" aria-disabled={isBusy} onClick={() => submit()}>
          <Send size={16} />
          {words.submit}
        </button>
        {isBusy && (
          <button type="button" class="aside" onClick={stopAndRefocus}>
            <Square size={15} />
            {words.stop}
          </button>
        )}
        {!isBusy && !tracing.value && place.value.language === "python" && (
          <button type="button" class="aside" onClick={() => traceOn(shown.value.input)}>
            <StepForward size={17} />
            {codeWords.value.trace.begin}
          </button>
        )}
      </div>
    </>
  );
}
