import { useSignal, useSignalEffect } from "@preact/signals";
import { ArrowLeft, CalendarDays, Dices, ListOrdered } from "lucide-preact";
import type { JSX } from "preact";
import { change, doc } from "../../document/document";
import type { Difficulty } from "../../engine/judge";
import { judgeCall, runInWorker } from "../../engine/workerQueue";
import { puzzleWords } from "../../i18n/puzzleWords";
import { announce } from "../../ui/notices";
import { DAILY, dailyDate, KINDS, type Recipe, recipeOf, today } from "./daily";
import { MarkIcon } from "./Ladder";
import { isLadder, openLadder, openPuzzles, wayBack } from "./levels";
import { standing } from "./play";
import { marksOf } from "./progress";

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

export function MorePuzzles(): JSX.Element {
  const words = puzzleWords.value;
  const kind = useSignal<(typeof KINDS)[number]>("native");
  const difficulty = useSignal<Difficulty>("medium");
  const cancel = useSignal<(() => void) | undefined>(undefined);
  const stop = (): void => {
    cancel.peek()?.();
    cancel.value = undefined;
  };
  // Whoever plays on, opens another map or leaves no longer wants the puzzle.
  useSignalEffect(() => {
    void [standing.value, doc.value];
    return stop;
  });
  const generate = (recipe: Recipe, title: string): void => {
    const fail = (): void => {
      stop();
      announce(words.notGenerated, "alert");
    };
    stop();
    cancel.value = runInWorker(
      judgeCall("newPuzzle", ...recipe),
      (map) => openPuzzles(`title: ${title}\n${map}`),
      fail,
    );
  };
  const random = (): void =>
    generate(
      [kind.value, Math.floor(Math.random() * 2 ** 32), difficulty.value],
      `${words.kinds[kind.value]} · ${words.difficulties[difficulty.value]}`,
    );
  const daily = (): void => generate(recipeOf(today()), `${words.daily} · ${today()}`);
  const back = wayBack.value;
  const dailyMark = marksOf(DAILY)[today()];
  return (
    <section class="card">
      {back && (
        <button type="button" onClick={() => change(back)}>
          <ArrowLeft size={17} />
          {words.back}
        </button>
      )}
      {!isLadder.value && (
        <button type="button" onClick={openLadder}>
          <ListOrdered size={17} />
          {words.toLadder}
        </button>
      )}
      <button type="button" aria-current={dailyDate.value === today()} onClick={daily}>
        <CalendarDays size={17} />
        {words.daily}
        <MarkIcon mark={dailyMark} size={15} />
        {dailyMark && <span class="unseen">{words.marks[dailyMark]}</span>}
      </button>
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
      <button type="button" onClick={random}>
        <Dices size={17} />
        {cancel.value ? words.making : words.newPuzzle}
      </button>
    </section>
  );
}
