import type { JSX } from "preact";
import { Checkbox } from "../app/Checkbox";
import type { Progress } from "../engine/wasm";
import { t } from "../i18n/language";
import { answer } from "../solution/answer";
import { stage } from "../solution/stage";
import { goBackTo, hidesPar, lastChance, remark, showsBest, showsPreview, standing } from "./play";

export function headline({ status, second, burns }: Progress): string {
  const words = t.value.puzzle;
  return status === "caught" ? words.caught(burns) : words[status](second);
}

export function Standing(): JSX.Element | null {
  const [words, now, facts, par, said, chance] = [
    t.value.puzzle,
    standing.value,
    stage.value?.facts,
    answer.value?.seconds,
    remark.value,
    lastChance.value,
  ];
  if (!now || !facts) return null;
  const isParShown = par !== undefined && (!hidesPar.value || now.status === "escaped");
  return (
    <section class={`card answer ${{ running: "", escaped: "won", caught: "lost" }[now.status]}`}>
      <div role="status" aria-label={words.label}>
        <p class="headline">{headline(now)}</p>
        <p class="muted">
          {words.position(now.cell)}{" "}
          {isParShown && (now.status === "escaped" && par ? words.compare(now.second, par) : words.par(par))}
        </p>
        {said && (
          <p>
            {said.kind === "illegal"
              ? words.illegal[said.why]
              : said.kind === "hint"
                ? words.hinted(words.moves[Number(said.digit) - 1] ?? "")
                : words.tooLate}
          </p>
        )}
        {chance !== undefined && <p>{words.noReturn(chance + 1)}</p>}
      </div>
      {chance !== undefined && (
        <button type="button" class="primary" onClick={() => goBackTo(chance)}>
          {words.goBack(chance + 1)}
        </button>
      )}
      <p class="muted">{t.value.answer.rules(facts)}</p>
      <div>
        <Checkbox label={words.preview} state={showsPreview} />
        <Checkbox label={words.showBest} state={showsBest} forced={now.status === "escaped"} />
      </div>
    </section>
  );
}
