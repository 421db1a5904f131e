import "./explain.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { cursorKeys } from "../../board/cursor";
import type { Layer } from "../../engine/wasm";
import { t } from "../../i18n/language";
import { byHalves, second } from "../../playback/playback";
import { asked } from "../../solution/inquiry";
import { explainAnyway, isExplained, isLost } from "../../solution/reason";
import { current } from "../../solution/status";
import { Checkbox } from "../../ui/Checkbox";
import { useKeys } from "../../ui/keys";
import { canExplain, chosenLayer, showReach } from "./layers";
import { otherRoute } from "./otherRuns";

const LAYERS: (Layer | undefined)[] = [undefined, "ignition", "arrival", "best"];

export function Explain(): JSX.Element {
  const words = t.value.explain;
  const choose = (index: number): void => {
    chosenLayer.value = LAYERS[index % LAYERS.length];
  };
  useKeys([
    {
      keys: ["r"],
      name: words.reach,
      act: () => {
        showReach.value = !showReach.value;
      },
    },
    {
      keys: ["h"],
      name: words.halves,
      act: () => {
        byHalves.value = !byHalves.value;
      },
    },
    { keys: ["l"], name: words.nextLayer, act: () => choose(LAYERS.indexOf(chosenLayer.value) + 1) },
    cursorKeys(t.value.board.moveCursor),
  ]);
  return (
    <section class="card">
      {current.value && !isExplained.value ? (
        <button type="button" onClick={explainAnyway}>
          {words.anyway}
        </button>
      ) : (
        <p class="muted">{words.point}</p>
      )}
      <label class="row">
        <span class="muted">{words.layer}</span>
        <select
          value={chosenLayer.value ?? "none"}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {LAYERS.map((name) => (
            <option key={name} value={name ?? "none"}>
              {words.layers[name ?? "none"]}
            </option>
          ))}
        </select>
      </label>
      <div>
        <Checkbox label={words.reach} hint={words.reachHint} state={showReach} forced={isLost.value} />
        <Checkbox label={words.halves} state={byHalves} />
      </div>
      {byHalves.value && !otherRoute.value && <HalfSentence />}
    </section>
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
  return (
    <p class="sentence" aria-live="polite">
      {story ? tell(story) : words.beforeFirst}
    </p>
  );
}
