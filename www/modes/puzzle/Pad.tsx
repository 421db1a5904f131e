import { untracked, useComputed, useSignalEffect } from "@preact/signals";
import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { camera, reveal } from "../../board/camera";
import { doc } from "../../document/document";
import { embedded } from "../../document/opening";
import { puzzleWords } from "../../i18n/puzzleWords";
import { inquiry } from "../../solution/inquiry";
import { stage } from "../../solution/stage";
import { useKeys } from "../../ui/keys";
import { askForHint, DIGITS, goBackTo, hint, move, showsBest, standing, takeBack } from "./play";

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

export function Pad(): JSX.Element {
  const words = puzzleWords.value;
  const name = (digit: string): string => words.moves[Number(digit) - 1] ?? "";
  const isOffered = (place: number): boolean =>
    stage.value?.facts.moves === 8 || place % 2 === 1 || place === 4;
  useFreshGames();
  useRunnerInView();
  useKeys([
    ...DIGITS.map((digit, place) => ({
      keys: [...(KEYS[place] ?? []), digit],
      name: name(digit),
      act: () => move(digit),
    })),
    { keys: ["u", "Backspace", "Ctrl+z"], name: words.undo, act: takeBack },
    { keys: ["r"], name: words.restart, act: () => goBackTo(0) },
    { keys: ["h"], name: words.hint, act: askForHint },
  ]);
  return (
    <div class="controls">
      <div class="pad">
        {DIGITS.map((digit, place) =>
          isOffered(place) ? (
            <button
              key={digit}
              type="button"
              class={digit === hint.value ? "primary" : undefined}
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
        <button type="button" onClick={takeBack}>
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

const focusBoard = (): void => document.querySelector("canvas")?.focus({ preventScroll: true });

/** Each map, and each visit to this mode, starts afresh. The board keeps the focus, so that Space waits. */
function useFreshGames(): void {
  const map = inquiry.value;
  const { id } = doc.value;
  useLayoutEffect(() => {
    showsBest.value = false;
    if (map && id) goBackTo(0);
    // An embed must not take the focus from the page around it.
    if (!embedded.peek()) focusBoard();
  }, [map, id]);
  useLayoutEffect(() => {
    // A click from the keyboard has no count, and its user wants the focus where it is.
    const refocus = ({ detail, target }: MouseEvent): void => {
      const control = target instanceof Element && target.closest("main button, main .check, nav button");
      if (detail > 0 && control && !control.closest("dialog")) setTimeout(focusBoard);
    };
    addEventListener("click", refocus);
    return () => removeEventListener("click", refocus);
  }, []);
}

function useRunnerInView(): void {
  const scale = useComputed(() => camera.value.scale);
  useSignalEffect(() => {
    const cell = standing.value?.cell;
    if (cell && scale.value) untracked(() => reveal(cell));
  });
}
