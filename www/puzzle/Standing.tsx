import type { JSX } from "preact";
import { Checkbox } from "../app/Checkbox";
import type { Progress } from "../engine/wasm";
import { t } from "../i18n/language";
import { answer } from "../solution/answer";
import { stage } from "../solution/stage";
import {
  goBackTo,
  hidesPar,
  lastChance,
  openPuzzle,
  remark,
  showsBest,
  showsPreview,
  standing,
} from "./play";
import { currentRung, RUNGS, rungText } from "./rungs";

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
  const rung = currentRung.value;
  const nextRung = rung && now.status === "escaped" ? RUNGS[RUNGS.indexOf(rung) + 1] : undefined;
  const isParShown = par !== undefined && (!hidesPar.value || now.status === "escaped");
  return (
    <section class={`card answer ${{ running: "", escaped: "won", caught: "lost" }[now.status]}`}>
      <div role="status" aria-label={words.label} aria-atomic="false">
        <p class="headline">{headline(now)}</p>
        <p class="muted">
          <span>{words.position(now.cell)}</span>{" "}
          <span>
            {isParShown &&
              (now.status === "escaped" && par ? words.compare(now.second, par) : words.par(par))}
          </span>
        </p>
        {now.status === "running" && <p class="unseen">{words.surroundings(now)}</p>}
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
      {nextRung && (
        <button type="button" class="primary" onClick={() => openPuzzle(rungText(nextRung))}>
          {words.next}
        </button>
      )}
      {rung && now.status === "running" && <p>{t.value.ladder[rung][1]}</p>}
      <p class="muted">{t.value.answer.rules(facts)}</p>
      <div>
        <Checkbox label={words.preview} state={showsPreview} />
        <Checkbox label={words.showBest} state={showsBest} forced={now.status === "escaped"} />
      </div>
    </section>
  );
}
