import type { JSX } from "preact";
import { t } from "../../i18n/language";
import { Rules } from "../../solution/Rules";
import { Checkbox } from "../../ui/Checkbox";
import { showsBest, showsPreview, standing } from "./play";
import { currentRung } from "./rungs";

export function Lesson(): JSX.Element {
  const words = t.value.puzzle;
  const rung = currentRung.value;
  return (
    <section class="card">
      {rung && <p>{t.value.ladder[rung][1]}</p>}
      <Rules />
      <div>
        <Checkbox label={words.preview} state={showsPreview} />
        <Checkbox label={words.showBest} state={showsBest} forced={standing.value?.status === "escaped"} />
      </div>
    </section>
  );
}
