import "./edit.css";
import { Eraser, PaintBucket, Pencil, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cursor, cursorKeys } from "../../board/cursor";
import type { Drag } from "../../board/gestures";
import { shapes, type Thing } from "../../engine/wasm";
import { editWords } from "../../i18n/editWords";
import { t } from "../../i18n/language";
import { thingName } from "../../i18n/names";
import { shown } from "../../solution/stage";
import { IconButton } from "../../ui/IconButton";
import { useKeys } from "../../ui/keys";
import { prefersDark } from "../../ui/media";
import { BLIZZARDS, BRUSHES, type Brush, brush, SHAPES, shape, startStroke } from "./strokes";

const SHAPE_ICONS = { freehand: Pencil, rectangle: Square, fill: PaintBucket };
const BLIZZARD_KEYS: Partial<Record<Brush, string>> = {
  blizzardLeft: "<",
  blizzardUp: "^",
  blizzardDown: "v",
  blizzardRight: ">",
};
const SHAPE_KEYS = { freehand: "b", rectangle: "r", fill: "f" };

export function Toolbox(): JSX.Element {
  const words = editWords.value;
  const spread = shown.value?.facts.spread;
  const hasFruit = !!spread && spread !== "fire";
  const brushes = BRUSHES.filter((thing) => !hasFruit || ["wall", "fire", "floor"].includes(thing));
  const blizzards = spread ? [] : BLIZZARDS;
  const nameOf = (thing: Brush): string =>
    thing === "floor" && !hasFruit ? words.eraser : words.brushName(thingName(thing, spread));
  const chooseBrush = (thing: Brush) => (): void => {
    brush.value = thing;
  };
  const chooseShape = (name: (typeof SHAPES)[number]) => (): void => {
    shape.value = name;
  };
  useKeyboardStrokes();
  useKeys([
    ...[...brushes, ...blizzards].map((thing, n) => ({
      keys: [BLIZZARD_KEYS[thing] ?? `${n + 1}`],
      name: nameOf(thing),
      act: chooseBrush(thing),
    })),
    ...SHAPES.map((name) => ({ keys: [SHAPE_KEYS[name]], name: words.shapes[name], act: chooseShape(name) })),
  ]);
  return (
    <div class="toolbox">
      {brushes.map((thing) => (
        <button
          key={thing}
          type="button"
          class="brush"
          aria-pressed={brush.value === thing}
          onClick={chooseBrush(thing)}
        >
          {thing === "floor" && !hasFruit ? <Eraser size={22} /> : <ThingIcon thing={thing} />}
          <span>{nameOf(thing)}</span>
        </button>
      ))}
      <div class="buttons">
        {blizzards.map((thing) => (
          <button
            key={thing}
            type="button"
            class="icon"
            aria-label={nameOf(thing)}
            title={nameOf(thing)}
            aria-pressed={brush.value === thing}
            onClick={chooseBrush(thing)}
          >
            <ThingIcon thing={thing} />
          </button>
        ))}
      </div>
      <div class="buttons">
        {SHAPES.map((name) => (
          <IconButton
            key={name}
            icon={SHAPE_ICONS[name]}
            label={words.shapes[name]}
            pressed={shape.value === name}
            onClick={chooseShape(name)}
          />
        ))}
      </div>
      <CursorReadout />
    </div>
  );
}

/** Space paints a cell. For a rectangle, it sets one corner and then the other. */
function useKeyboardStrokes(): void {
  const words = editWords.value;
  const open = useRef<Drag | undefined>(undefined);
  const close = (how: "finish" | "cancel"): void => {
    open.current?.[how]();
    open.current = undefined;
  };
  const press = (erases: boolean) => (): void => {
    const cell = cursor.value ?? shown.value?.facts.runner;
    const wasOpen = open.current !== undefined;
    if (cell && !wasOpen) open.current = startStroke(cell, erases);
    if (wasOpen || shape.value !== "rectangle") close("finish");
  };
  // A rectangle that is half drawn ends with the next click, wherever that is.
  useEffect(() => {
    const finish = (): void => close("finish");
    addEventListener("pointerdown", finish, true);
    addEventListener("focusout", finish, true);
    return () => {
      removeEventListener("pointerdown", finish, true);
      removeEventListener("focusout", finish, true);
    };
  });
  useKeys([
    cursorKeys(t.value.board.moveCursor, (cell) => open.current?.move([cell])),
    { keys: [" ", "Enter"], name: words.paint, act: press(false), onBoard: true },
    { keys: ["Delete", "Backspace"], name: words.erase, act: press(true), onBoard: true },
    { keys: ["Escape"], name: words.dropRectangle, act: () => close("cancel"), onBoard: true },
  ]);
}

function CursorReadout(): JSX.Element {
  const cell = cursor.value;
  const map = shown.value?.map;
  return (
    <span class="readout muted" aria-live="polite">
      {cell &&
        map &&
        `(${cell.row}, ${cell.col}) ${thingName(map.thingAt(cell.row, cell.col), shown.value?.facts.spread)}`}
    </span>
  );
}

function ThingIcon({ thing }: { thing: Thing }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" width={22} height={22} aria-hidden="true">
      {shapes(thing, shown.value?.facts.spread ?? "fire", prefersDark.value).map(([path, colour]) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </svg>
  );
}
