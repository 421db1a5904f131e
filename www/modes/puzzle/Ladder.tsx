import { useSignalEffect } from "@preact/signals";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { puzzleWords } from "../../i18n/puzzleWords";
import { openPuzzle, standing } from "./play";
import { currentRung, markSolved, RUNGS, rungText, solved } from "./rungs";

export function Ladder(): JSX.Element {
  const words = puzzleWords.value;
  const current = currentRung.value;
  useSignalEffect(() => {
    const rung = standing.value?.status === "escaped" && currentRung.peek();
    if (rung) markSolved(rung);
  });
  return (
    <section class="card">
      <h2>{words.ladder(solved.value.length, RUNGS.length)}</h2>
      <div class="ladder">
        {RUNGS.map((rung, n) => {
          const isSolved = solved.value.includes(rung);
          return (
            <button
              key={rung}
              type="button"
              class={isSolved ? "solved" : undefined}
              aria-current={rung === current}
              aria-label={words.rung(n + 1, puzzleWords.value.levels[rung][0], isSolved)}
              onClick={() => openPuzzle(rungText(rung))}
            >
              {n + 1}
              {isSolved && <Check size={14} />}
            </button>
          );
        })}
      </div>
      {!current && <p class="muted">{words.ladderHint}</p>}
    </section>
  );
}
