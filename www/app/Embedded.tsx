import "./embedded.css";
import type { JSX } from "preact";
import { Board } from "../board/Board";
import { linkFragment } from "../engine/wasm";
import { t } from "../i18n/language";
import { Transport } from "../playback/Transport";
import { Pad } from "../puzzle/Pad";
import { standing } from "../puzzle/play";
import { headline } from "../puzzle/Standing";
import { addressWith, currentOpening } from "../share/links";
import { answer } from "../solution/answer";
import { stage } from "../solution/stage";
import { mode } from "./mode";

export function Embedded(): JSX.Element {
  const [isPuzzle, game] = [mode.value === "puzzle", stage.value?.game];
  return (
    <main class="embedded">
      <div class="stage">
        <Board actions={null} tools={null} />
        {isPuzzle ? <Pad /> : <Transport />}
        <div class="row caption">
          <Caption isPuzzle={isPuzzle} />
          <a href={game && addressWith(linkFragment(game, currentOpening()))} target="_blank" rel="noopener">
            {t.value.share.openFull}
          </a>
        </div>
      </div>
    </main>
  );
}

function Caption({ isPuzzle }: { isPuzzle: boolean }): JSX.Element {
  const [words, now] = [t.value, standing.value];
  if (isPuzzle && now) return <output aria-label={words.puzzle.label}>{headline(now)}</output>;
  return (
    <output aria-label={words.answer.label}>
      {answer.value ? words.answer.verdict(answer.value.seconds) : words.answer.solving}
    </output>
  );
}
