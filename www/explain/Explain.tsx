import "./explain.css";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Checkbox } from "../app/Checkbox";
import { useKeys } from "../app/keys";
import { announce } from "../app/notices";
import { cursor, cursorKeys } from "../board/cursor";
import { useTool } from "../board/gestures";
import { explainCell, explainSecond, type Layer } from "../engine/wasm";
import { t } from "../i18n/language";
import { byHalves, second } from "../playback/playback";
import { isExplainable } from "../solution/answer";
import { stage } from "../solution/stage";
import { chosenLayer, mustShowReach, scale, showReach } from "./layers";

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
      <CellSentence />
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
      {scale.value && (
        <div class="row muted">
          {words.seconds(0)}
          <span
            class="legend"
            style={{ background: `linear-gradient(to right, ${scale.value.colours.join()})` }}
          />
          {words.seconds(scale.value.latest)}
        </div>
      )}
      <div>
        <Checkbox label={words.reach} hint={words.reachHint} state={showReach} forced={mustShowReach.value} />
        <Checkbox label={words.halves} state={byHalves} />
      </div>
      {byHalves.value && <HalfSentence />}
    </section>
  );
}

/** On a phone the sentence is far below the cell that was tapped. */
function bringUp(sentence: HTMLElement | null): void {
  if (cursor.value && sentence && sentence.getBoundingClientRect().bottom > innerHeight)
    announce(sentence.textContent);
}

function CellSentence(): JSX.Element {
  const [words, cell, game] = [t.value.explain, cursor.value, isExplainable.value && stage.value?.game];
  const sentence = useRef<HTMLParagraphElement>(null);
  useTool(useMemo(() => ({ tap: () => bringUp(sentence.current) }), [sentence]));
  return (
    <p class="sentence" aria-live="polite" ref={sentence}>
      {cell && game ? (
        <>
          <strong>{`(${cell.row}, ${cell.col})`}</strong> {words.cell(explainCell(game, cell.row, cell.col))}
        </>
      ) : (
        <span class="muted">{words.point}</span>
      )}
    </p>
  );
}

function HalfSentence(): JSX.Element {
  const [words, now, game] = [t.value.explain, second.value, isExplainable.value && stage.value?.game];
  const story = game && now > 0 ? explainSecond(game, Math.ceil(now) - 1) : undefined;
  return (
    <p class="sentence" aria-live="polite">
      {!story
        ? words.beforeFirst
        : Number.isInteger(now)
          ? words.worldMoves(story)
          : words.runnerMoves(story)}
    </p>
  );
}
