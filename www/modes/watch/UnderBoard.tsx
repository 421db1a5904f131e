// The cell's sentence and the layer's legend lie on the board, where they are in view on any screen.

import type { JSX } from "preact";
import { camera, viewport } from "../../board/camera";
import { cursor } from "../../board/cursor";
import { Legend } from "../../board/layers/Legend";
import { legendOf } from "../../board/layers/layers";
import { canUndo, doc } from "../../document/document";
import { embedded } from "../../document/opening";
import { hidesAnswer } from "../../document/projector";
import { view } from "../../document/view";
import type { MapFacts } from "../../engine/wasm";
import { t } from "../../i18n/language";
import { asked } from "../../solution/analysis";
import { WithHelp } from "../../solution/Help";
import { shown } from "../../solution/stage";
import { Key } from "../../text/Key";
import { isNarrow } from "../../ui/media";
import { canExplain, layer } from "./layers";

const report = asked(() => {
  const cell = cursor.value;
  return cell && canExplain.value && !hidesAnswer.value
    ? (map) => map.ask("explainCell", cell.row, cell.col)
    : undefined;
});

export function OnBoard(): JSX.Element {
  const words = t.value.explain;
  const facts = shown.value?.facts;
  const told = report.value;
  const { y, scale } = camera.value;
  // It keeps out of the way of the cell that it tells of.
  const isHigh = told !== undefined && y + (told.cell.row + 0.5) * scale > viewport.value.height / 2;
  // A legend says how late the latest time is.
  const legend = hidesAnswer.value ? [] : legendOf(layer.value, view.value.layer === "reach", facts?.spread);
  const hasLegend = legend.length > 0;
  const isFirstScreen =
    isNarrow.value && !embedded.value && doc.value.borrowed && !canUndo.value && !told && !hasLegend;
  return (
    <>
      {isFirstScreen && facts && <FirstHints facts={facts} />}
      <div class={told || hasLegend ? `on-board ${isHigh ? "high" : ""}` : "unseen"}>
        <p class="cell-sentence" aria-live="polite">
          {told && facts && (
            <>
              <strong>{`(${told.cell.row}, ${told.cell.col})`}</strong>{" "}
              {facts.spread ? t.value.spread.cell(facts.spread, told.story) : words.cell(told, facts)}
            </>
          )}
        </p>
        {hasLegend && <Legend entries={legend} />}
      </div>
    </>
  );
}

/** A phone's first screen ends above the cards that say this. */
function FirstHints({ facts }: { facts: MapFacts }): JSX.Element {
  return (
    <div class="first-hints">
      <WithHelp text={facts.hasFire && !facts.spread ? t.value.answer.tie : ""} />
      <Key format={facts.format} />
    </div>
  );
}
