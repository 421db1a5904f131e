import "./debug.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { doc } from "../../document/document";
import { constants, type Format } from "../../engine/wasm";
import type { Objection, QuizState } from "../../engine/workshop";
import { t } from "../../i18n/language";
import { formatLabel } from "../../text/FormatPicker";
import { CopyButton } from "../../ui/CopyButton";
import { ask, hasFailed, objectionTo, openInput, outputs, problem, quiz, unchecked } from "./session";

export function Quiz(): JSX.Element {
  const words = t.value.debug;
  const state = quiz.value;
  const round = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!quiz.peek()) void ask(problem.peek(), outputs.peek());
  }, []);
  const goOn = (pasted: string[]): void => {
    // The button that was pressed is about to go.
    round.current?.focus({ preventScroll: true });
    void ask(problem.value, pasted);
  };
  return (
    <section class="card">
      <h2>{words.heading}</h2>
      <label class="row">
        <span class="muted">{words.problem}</span>
        <select value={problem.value} onChange={(event) => ask(event.currentTarget.value as Format, [])}>
          {constants()
            .formats.filter(({ name }) => name !== "native")
            .map(({ name }) => (
              <option key={name} value={name}>
                {formatLabel(name)}
              </option>
            ))}
        </select>
      </label>
      <div class="stack" aria-live="polite" tabIndex={-1} ref={round}>
        {hasFailed.value ? (
          <>
            <p class="note" role="alert">
              {t.value.app.workerFailed}
            </p>
            <button type="button" onClick={() => goOn(outputs.value)}>
              {t.value.app.tryAgain}
            </button>
          </>
        ) : !state ? (
          <p class="muted">{words.preparing}</p>
        ) : state.question === null ? (
          <Result state={state} onRestart={() => goOn([])} />
        ) : (
          <Round
            input={state.question}
            left={state.roundsLeft}
            onOutput={(output) => goOn([...outputs.value, output])}
          />
        )}
      </div>
    </section>
  );
}

interface RoundProps {
  input: string;
  left: number;
  onOutput: (output: string) => void;
}

function Round({ input, left, onOutput }: RoundProps): JSX.Element {
  const words = t.value.debug;
  const doubt = useSignal<Objection | undefined>(undefined);
  const check = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const output = unchecked.value;
    // An odd output may be the very bug, so a second press takes it as it is.
    const found = doubt.value ? null : await objectionTo(input, output);
    if (found === null) onOutput(output);
    else doubt.value = found;
  };
  return (
    <form class="stack" onSubmit={check}>
      <p>{words.round(outputs.value.length + 1, left - 1)}</p>
      <div class="row">
        <label class="grow muted" for="quiz-input">
          {words.input}
        </label>
        <CopyButton label={words.copyInput} text={() => input} />
      </div>
      <textarea id="quiz-input" readOnly rows={9} wrap="off" value={input} />
      <label class="muted" for="quiz-output">
        {words.output}
      </label>
      <textarea
        id="quiz-output"
        value={unchecked.value}
        rows={2}
        spellcheck={false}
        onInput={(event) => {
          unchecked.value = event.currentTarget.value;
          doubt.value = undefined;
        }}
      />
      {doubt.value && <p class="note">{words.objection(doubt.value)}</p>}
      <button type="submit" class="primary">
        {doubt.value ? words.checkAnyway : words.check}
      </button>
    </form>
  );
}

function Result({ state, onRestart }: { state: QuizState; onRestart: () => void }): JSX.Element {
  const words = t.value.debug;
  const { culprit, failure, disagreement } = state;
  const [name, explanation] = culprit ? words.mistake(culprit) : failure ? words.unknown : words.passed;
  return (
    <>
      <div class={failure ? "lost" : "won"}>
        <p class="headline">{name}</p>
      </div>
      {!culprit && failure && failure !== doc.value.text ? (
        <button type="button" onClick={() => openInput(failure)}>
          {words.showFailure}
        </button>
      ) : (
        <p>
          {explanation} {!culprit && disagreement && words.disagreement(...disagreement)}
        </p>
      )}
      {!culprit && (
        <>
          <p class="muted">{words.command}</p>
          <pre>{`gridescape stress --format ${problem.value} Main.java`}</pre>
        </>
      )}
      <button type="button" onClick={onRestart}>
        {words.again}
      </button>
    </>
  );
}
