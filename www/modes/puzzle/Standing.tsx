// How the game stands, and what to do next. It is right under the board, so it is never off screen.

import type { JSX } from "preact";
import { embedded, hidesPar } from "../../document/opening";
import type { Progress } from "../../engine/wasm";
import { t } from "../../i18n/language";
import { puzzleWords } from "../../i18n/puzzleWords";
import { answer } from "../../solution/answers";
import { HaltButton } from "../../solution/Headline";
import { status } from "../../solution/status";
import { goBackTo, hint, lastChance, openPuzzle, standing } from "./play";
import { currentRung, RUNGS, rungText } from "./rungs";

const TONES = { running: "", escaped: "won", caught: "lost" };

export function Standing(): JSX.Element {
  const words = puzzleWords.value;
  const now = standing.value;
  const chance = lastChance.value;
  const rung = embedded.value ? undefined : currentRung.value;
  const nextRung = rung && now?.status === "escaped" ? RUNGS[RUNGS.indexOf(rung) + 1] : undefined;
  return (
    <div class={`standing ${now ? TONES[now.status] : ""}`}>
      <div role="status" aria-label={words.label} aria-atomic="false">
        <p class="headline">{now ? headline(now) : t.value.answer.status[status.value]}</p>
        <p class="muted">{now && remark(now)}</p>
        {now && (
          <p class="unseen">{`${words.position(now.cell)} ${now.status === "running" ? words.surroundings(now) : ""}`}</p>
        )}
      </div>
      {!now && <HaltButton />}
      {chance !== undefined && (
        <button
          type="button"
          class="primary"
          aria-label={words.goBackTo(chance + 1)}
          onClick={() => goBackTo(chance)}
        >
          {words.goBack}
        </button>
      )}
      {nextRung && (
        <button type="button" class="primary" onClick={() => openPuzzle(rungText(nextRung))}>
          {words.next}
        </button>
      )}
    </div>
  );
}

function headline({ status, second, caughtBy }: Progress): string {
  const words = puzzleWords.value;
  return status === "caught" ? words.caught[caughtBy ?? "fire"] : words[status](second);
}

function remark({ refusal, status, second }: Progress): string {
  const words = puzzleWords.value;
  const par = answer.value?.seconds;
  const noReturn = lastChance.value === undefined ? "" : words.noReturn(lastChance.value + 1);
  if (refusal) return words.illegal[refusal];
  if (hint.value) return words.hinted(words.moves[Number(hint.value) - 1] ?? "");
  if (hint.value === null) return `${words.tooLate} ${noReturn}`;
  if (status === "escaped" && par) return words.compare(second, par);
  return noReturn || (par === undefined || hidesPar.value ? "" : words.par(par));
}
