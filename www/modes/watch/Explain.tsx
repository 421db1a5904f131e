import "./explain.css";
import type { JSX } from "preact";
import { cursorKeys } from "../../board/cursor";
import { isProjecting } from "../../document/projector";
import { changeView, view } from "../../document/view";
import { t } from "../../i18n/language";
import { byHalves, rewind } from "../../playback/playback";
import { explainAnyway, isExplained } from "../../solution/reason";
import { current } from "../../solution/status";
import { boundTo, Checkbox } from "../../ui/Checkbox";
import { useKeys } from "../../ui/keys";
import { boardReplacement, lessons } from "./boardReplacement";

function showSearch(showsSearch: boolean): void {
  rewind();
  changeView(showsSearch ? { showsSearch } : { showsSearch, mistake: "" });
}

export function SearchSwitch(): JSX.Element {
  const label = t.value.explain.showSearch;
  useKeys([{ keys: ["s"], name: label, act: () => showSearch(!view.value.showsSearch) }]);
  return (
    <div class="search-switch">
      <Checkbox label={label} isOn={view.value.showsSearch} onChange={showSearch} />
    </div>
  );
}

/** Why the board is as usual, though the search or a mistake was asked for. */
export function Remark(): JSX.Element {
  const remark = lessons.value?.remark.value;
  return (
    <p class={remark ? "note remark" : "unseen"} aria-live="polite">
      {remark}
    </p>
  );
}

export function Explain(): JSX.Element | false {
  const halving = boundTo(byHalves);
  useKeys([
    { keys: ["h"], name: t.value.layers.halves, act: () => halving.onChange(!halving.isOn) },
    ...(boardReplacement.value || isProjecting.value ? [] : [cursorKeys(t.value.board.moveCursor)]),
  ]);
  return (
    !!current.value &&
    !isExplained.value && (
      <button type="button" class="anyway" onClick={explainAnyway}>
        {t.value.explain.anyway}
      </button>
    )
  );
}
