import "./debug.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CopyButton } from "../app/CopyButton";
import { constants, type Format } from "../engine/wasm";
import type { QuizState } from "../engine/workshop";
import { t } from "../i18n/language";
import { ask, outputs, problem, quiz } from "./session";

export function Quiz(): JSX.Element {
  const [words, state] = [t.value.debug, quiz.value];
  useEffect(() => {
    if (!quiz.peek()) void ask(problem.peek(), outputs.peek());
  }, []);
  return (
    <section class="card">
      <h2>{words.heading}</h2>
      <label class="row">
        <span class="muted">{words.problem}</span>
        <select value={problem.value} onChange={(event) => ask(event.currentTarget.value as Format, [])}>
          {constants()
            .formats.filter(({ name }) => name !== "native")
            .map(({ name }) => (
              <option key={name} value={name}>{`${t.value.text.problems[name]} (${name})`}</option>
            ))}
        </select>
      </label>
      <div class="stack" aria-live="polite">
        {!state ? (
          <p class="muted">{words.preparing}</p>
        ) : state.question === null ? (
          <Result state={state} />
        ) : (
          <Round input={state.question} left={state.roundsLeft} />
        )}
      </div>
    </section>
  );
}

function Round({ input, left }: { input: string; left: number }): JSX.Element {
  const words = t.value.debug;
  const check = (event: SubmitEvent): void => {
    event.preventDefault();
    const output = new FormData(event.currentTarget as HTMLFormElement).get("output");
    void ask(problem.value, [...outputs.value, String(output)]);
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
      <textarea id="quiz-output" name="output" required rows={2} spellcheck={false} />
      <button type="submit" class="primary">
        {words.check}
      </button>
    </form>
  );
}

function Result({ state: { culprit, failure } }: { state: QuizState }): JSX.Element {
  const words = t.value.debug;
  const [name, explanation] = culprit ? words.mistake(culprit) : failure ? words.unknown : words.passed;
  return (
    <>
      <div class={failure ? "lost" : "won"}>
        <p class="headline">{name}</p>
      </div>
      <p>{explanation}</p>
      {failure === null || culprit === null ? (
        <pre>{`gridescape stress --format ${problem.value} -- ./a.out`}</pre>
      ) : null}
      <button type="button" onClick={() => ask(problem.value, [])}>
        {words.again}
      </button>
    </>
  );
}
