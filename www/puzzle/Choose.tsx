import { useSignal, useSignalEffect } from "@preact/signals";
import { Check, Dices } from "lucide-preact";
import type { JSX } from "preact";
import { announce } from "../app/notices";
import { doc, replace } from "../document/document";
import { Lane } from "../engine/lane";
import type { Difficulty } from "../engine/workshop";
import { t } from "../i18n/language";
import { markSolved, RUNGS, rungOf, rungText, solved } from "./ladder";
import { hidesPar, standing } from "./play";

const KINDS = ["native", "fire", "falling"] as const;
const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];
const lane = new Lane();

function open(text: string): void {
  hidesPar.value = false;
  replace(text, { borrowed: true });
}

export function Choose(): JSX.Element {
  const [words, current] = [t.value.puzzle, rungOf(doc.value.text)];
  const [kind, difficulty] = [useSignal<(typeof KINDS)[number]>("native"), useSignal<Difficulty>("medium")];
  useSignalEffect(() => {
    const rung = standing.value?.status === "escaped" && rungOf(doc.peek().text);
    if (rung) markSolved(rung);
  });
  const generate = async (): Promise<void> => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const text = await lane
      .run((jobs) => jobs.puzzle(kind.value, seed, difficulty.value))
      .catch(() => announce(words.notGenerated, "alert"));
    if (text) open(text);
  };
  return (
    <>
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
                aria-label={words.rung(n + 1, t.value.ladder[rung][0], isSolved)}
                onClick={() => open(rungText(rung))}
              >
                {n + 1}
                {isSolved && <Check size={14} />}
              </button>
            );
          })}
        </div>
        <p class="muted">{current ? t.value.ladder[current][1] : words.ladderHint}</p>
      </section>
      <section class="card">
        <div class="row">
          <select
            aria-label={words.hazards}
            value={kind.value}
            onChange={(event) => {
              kind.value = KINDS[event.currentTarget.selectedIndex] ?? "native";
            }}
          >
            {KINDS.map((name) => (
              <option key={name} value={name}>
                {words.kinds[name]}
              </option>
            ))}
          </select>
          <select
            aria-label={words.difficulty}
            value={difficulty.value}
            onChange={(event) => {
              difficulty.value = event.currentTarget.value as Difficulty;
            }}
          >
            {DIFFICULTIES.map((name) => (
              <option key={name} value={name}>
                {words.difficulties[name]}
              </option>
            ))}
          </select>
        </div>
        <button type="button" onClick={generate}>
          <Dices size={17} />
          {words.newPuzzle}
        </button>
      </section>
    </>
  );
}
