import "./solution.css";
import type { JSX } from "preact";
import { CopyButton } from "../app/CopyButton";
import { reason } from "../explain/reason";
import { t } from "../i18n/language";
import { answer } from "./answer";
import { reading } from "./reading";
import { span, stage } from "./stage";

/** A path of half a million letters is copied whole, but not laid out. */
const LONGEST_OUTPUT = 300;

export function AnswerCard(): JSX.Element {
  const [words, found, facts] = [t.value.answer, answer.value, stage.value?.facts];
  const { text, cases, state, error } = reading.value;
  const isPending = !found || (state === "reading" && span.value.text !== text);
  const tone = isPending || error ? "" : found.seconds === null ? "lost" : "won";
  const output = found?.output ?? "";
  const wholeOutput = (): string =>
    cases.length > 1 ? cases.map((entry) => entry.output).join("\n") : output;
  return (
    <section class={`card answer ${tone}`}>
      <output class="headline" aria-label={words.label}>
        {isPending ? words.solving : words.verdict(found.seconds)}
      </output>
      {error && facts && <p class="note">{words.stale}</p>}
      {reason.value && !isPending && <p>{t.value.explain.reason(reason.value)}</p>}
      {facts && (
        <p class="muted">
          {words.rules(facts)} {words.twists[facts.format]}
        </p>
      )}
      <div class="judge">
        <span class="muted">{words.judge}</span>
        <samp>{output.length > LONGEST_OUTPUT ? `${output.slice(0, LONGEST_OUTPUT)}…` : output}</samp>
        <CopyButton
          label={cases.length > 1 ? words.copyAll(cases.length) : words.copy}
          text={() => `${wholeOutput()}\n`}
        />
      </div>
    </section>
  );
}
