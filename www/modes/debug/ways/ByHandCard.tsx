import type { JSX } from "preact";
import { debugWords } from "../../../i18n/debugWords";
import { CopyButton } from "../../../ui/CopyButton";
import { finding } from "../session";
import { checkOutput, doubt, output, rounds } from "./byHand";

export function ByHandCard(): JSX.Element | null {
  const words = debugWords.value.byHand;
  const { next, done } = rounds.value ?? {};
  if (!next || !done) return null;
  const check = (event: SubmitEvent): void => {
    event.preventDefault();
    checkOutput();
  };
  return (
    <form class="card" onSubmit={check}>
      <p>{finding.value ? words.smaller : done.length > 0 ? words.more : words.first}</p>
      <div class="pair">
        <div>
          <div class="row">
            <label class="grow muted" for="hand-input">
              {words.input}
            </label>
            <CopyButton label={words.copyInput} text={() => next} />
          </div>
          <textarea id="hand-input" readOnly rows={4} wrap="off" value={next} />
        </div>
        <div>
          <label class="row muted" for="hand-output">
            {words.output}
          </label>
          <textarea
            id="hand-output"
            value={output.value}
            rows={4}
            spellcheck={false}
            onInput={(event) => {
              output.value = event.currentTarget.value;
              doubt.value = undefined;
            }}
          />
        </div>
      </div>
      {doubt.value && (
        <p class="note" role="alert">
          {words.objection(doubt.value)}
        </p>
      )}
      <button type="submit">{doubt.value ? words.checkAnyway : words.check}</button>
    </form>
  );
}
