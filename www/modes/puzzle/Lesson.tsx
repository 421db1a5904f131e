import type { JSX } from "preact";
import { puzzleWords } from "../../i18n/puzzleWords";
import { Rules } from "../../solution/Rules";
import { boundTo, Checkbox } from "../../ui/Checkbox";
import { showsBest, showsPreview, standing } from "./play";
import { currentRung } from "./rungs";

export function Lesson(): JSX.Element {
  const words = puzzleWords.value;
  const rung = currentRung.value;
  return (
    <section class="card">
      {rung && <p>{puzzleWords.value.levels[rung][1]}</p>}
      <Rules />
      <div>
        <Checkbox label={words.preview} {...boundTo(showsPreview)} />
        <Checkbox
          label={words.showBest}
          {...boundTo(showsBest)}
          {...(standing.value?.status === "escaped" && { isOn: true, isLocked: true })}
        />
      </div>
    </section>
  );
}
