// The layer's legend, and the sentences about a cell and a half step. They lie right under the board,
// where they are in view on any screen and cover nothing.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { cursor } from "../../board/cursor";
import { Legend } from "../../board/layers/Legend";
import { legendOf } from "../../board/layers/layers";
import { canUndo, doc } from "../../document/document";
import { embedded } from "../../document/opening";
import { hidesAnswer } from "../../document/projector";
import { view } from "../../document/view";
import { t } from "../../i18n/language";
import { byHalves, second } from "../../playback/playback";
import { asked } from "../../solution/analysis";
import { WithHelp } from "../../solution/Help";
import { shown } from "../../solution/stage";
import { Key } from "../../text/Key";
import { isNarrow } from "../../ui/media";
import { canExplain, layer } from "./layers";
import { otherRoute } from "./otherRuns";

const report = asked(() => {
  const cell = cursor.value;
  return cell && canExplain.value && !hidesAnswer.value
    ? (map) => map.ask("explainCell", cell.row, cell.col)
    : undefined;
});

/** A phone's first screen ends above the cards that give the rules and the key. */
const isFirstScreen = computed(
  () =>
    isNarrow.value &&
    !embedded.value &&
    !!doc.value.borrowed &&
    !canUndo.value &&
    !cursor.value &&
    !view.value.layer,
);

export function UnderBoard(): JSX.Element {
  const words = t.value.explain;
  const facts = shown.value?.facts;
  const spread = facts?.spread;
  const told = report.value;
  // A legend says how late the latest time is.
  const legend = hidesAnswer.value ? [] : legendOf(layer.value, view.value.layer === "reach", spread);
  const tellsHalves = byHalves.value && !otherRoute.value && !spread;
  const invites = !told && !tellsHalves && !hidesAnswer.value && canExplain.value && !isFirstScreen.value;
  return (
    <div class="under-board">
      {isFirstScreen.value && facts && (
        <div class="first-hints">
          <WithHelp text={facts.hasFire && !spread ? t.value.answer.tie : ""} />
          <Key format={facts.format} />
        </div>
      )}
      {legend.length > 0 && <Legend entries={legend} />}
      <div class={`sentences ${tellsHalves ? "of-halves" : ""}`}>
        <p class="cell-sentence" aria-live="polite">
          {told && facts && (
            <>
              <strong>{`(${told.cell.row}, ${told.cell.col})`}</strong>{" "}
              {spread ? t.value.spread.cell(spread, told.story) : words.cell(told, facts)}
            </>
          )}
        </p>
        {tellsHalves && <HalfSentence />}
        {invites && <p class="muted">{spread ? t.value.spread.point : words.point}</p>}
      </div>
    </div>
  );
}

const begun = computed(() => Math.ceil(second.value) - 1);
const halves = asked(() => {
  const from = begun.value;
  return from >= 0 && canExplain.value
    ? async (map) => ({ from, story: await map.ask("explainSecond", from) })
    : undefined;
});

function HalfSentence(): JSX.Element {
  const words = t.value.explain;
  const story = halves.value?.from === begun.value ? halves.value.story : undefined;
  const tell = Number.isInteger(second.value) ? words.worldMoves : words.runnerMoves;
  return <p aria-live="polite">{story ? tell(story) : words.beforeFirst}</p>;
}
