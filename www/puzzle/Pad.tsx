import "./puzzle.css";
import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useKeys } from "../app/keys";
import { embedded } from "../app/mode";
import { useTool } from "../board/gestures";
import { doc } from "../document/document";
import { t } from "../i18n/language";
import { stage } from "../solution/stage";
import { askForHint, DIGITS, goBackTo, move, moveTowards, remark, showsBest, standing } from "./play";

const ARROWS = [..."↖↑↗←·→↙↓↘"];
const KEYS = [
  ["q"],
  ["ArrowUp", "w"],
  ["e"],
  ["ArrowLeft", "a"],
  [" ", "x"],
  ["ArrowRight", "d"],
  ["z"],
  ["ArrowDown", "s"],
  ["c"],
];
const TOOL = { tap: moveTowards };

export function Pad(): JSX.Element {
  const [words, game, second] = [t.value.puzzle, stage.value?.game, standing.value?.second ?? 0];
  const name = (digit: string): string => words.moves[Number(digit) - 1] ?? "";
  const isOffered = (place: number): boolean =>
    stage.value?.facts.moves === 8 || place % 2 === 1 || place === 4;
  const { id } = doc.value;
  useTool(TOOL);
  useKeys([
    ...DIGITS.map((digit, place) => ({
      keys: [...(KEYS[place] ?? []), digit],
      name: name(digit),
      act: () => move(digit),
    })),
    { keys: ["u", "Backspace", "Ctrl+z"], name: words.undo, act: () => goBackTo(second - 1) },
    { keys: ["r"], name: words.restart, act: () => goBackTo(0) },
    { keys: ["h"], name: words.hint, act: askForHint },
  ]);
  // Each map, and each visit to this mode, starts afresh.
  useLayoutEffect(() => {
    showsBest.value = false;
    if (game && id) goBackTo(0);
    // Space must wait, not press the button that chose the puzzle again.
    // An embed must not take the focus from the page around it.
    if (!embedded.peek()) document.querySelector("canvas")?.focus({ preventScroll: true });
  }, [game, id]);
  const hinted = remark.value?.kind === "hint" ? remark.value.digit : undefined;
  return (
    <div class="controls">
      <div class="pad">
        {DIGITS.map((digit, place) =>
          isOffered(place) ? (
            <button
              key={digit}
              type="button"
              class={digit === hinted ? "primary" : undefined}
              aria-label={name(digit)}
              title={name(digit)}
              onClick={() => move(digit)}
            >
              {digit === "5" ? words.wait : ARROWS[place]}
            </button>
          ) : (
            <span key={digit} />
          ),
        )}
      </div>
      <div class="helps">
        <button type="button" onClick={() => goBackTo(second - 1)}>
          <Undo2 size={17} />
          {words.undo}
        </button>
        <button type="button" onClick={() => goBackTo(0)}>
          <RotateCcw size={17} />
          {words.restart}
        </button>
        <button type="button" onClick={askForHint}>
          <Lightbulb size={17} />
          {words.hint}
        </button>
      </div>
    </div>
  );
}
