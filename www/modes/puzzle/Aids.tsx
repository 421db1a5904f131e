import type { JSX } from "preact";
import { puzzleWords } from "../../i18n/puzzleWords";
import { WithHelp } from "../../solution/Help";
import { Rules } from "../../solution/Rules";
import { stage } from "../../solution/stage";
import { boundTo, Checkbox } from "../../ui/Checkbox";
import { hasEarnedBest, setShowsBest, showsBest, showsPreview } from "./play";

export function Aids(): JSX.Element {
  const words = puzzleWords.value;
  const facts = stage.value?.facts;
  return (
    <section class="card">
      <div>
        <Checkbox label={words.preview} {...boundTo(showsPreview)} />
        {hasEarnedBest.value && (
          <Checkbox label={words.showBest} isOn={showsBest.value} onChange={setShowsBest} />
        )}
      </div>
      {facts?.note ? <WithHelp text={words.arrows} /> : <Rules />}
    </section>
  );
}
