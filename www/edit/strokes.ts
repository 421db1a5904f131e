// A stroke shows on the board as it is drawn, and reaches the document when it is finished.

import { batch, signal } from "@preact/signals";
import { clampToMap, isOnMap, isSameCell } from "../board/cursor";
import type { Drag } from "../board/gestures";
import { type Cell, copyMap, type Game, paintBoxes, paintRegion, type Thing } from "../engine/wasm";
import { rewind } from "../playback/playback";
import { show, span, stage } from "../solution/stage";
import { commit } from "./commit";

export const BRUSHES = ["wall", "fire", "rock", "exit", "runner", "floor"] as const satisfies Thing[];
export const SHAPES = ["freehand", "rectangle", "fill"] as const;

export const brush = signal<(typeof BRUSHES)[number]>("wall");
export const shape = signal<(typeof SHAPES)[number]>("freehand");

export function startStroke(start: Cell, erases: boolean): Drag | undefined {
  if (!stage.value) return undefined;
  const takesRunner = !erases && isSameCell(start, stage.value.facts.runner) && shape.value === "freehand";
  const thing = erases ? "floor" : takesRunner ? "runner" : brush.value;
  const [base, origin] = [copyMap(stage.value.game), span.value];
  const corner = clampToMap(start);
  let last = start;

  const paint = (current: Game, cells: Cell[]): Game | undefined => {
    const end = clampToMap(cells.at(-1) ?? last);
    // The runner and a rectangle start from the first map each time, so they leave no trail.
    if (thing === "runner") return paintBoxes(base, boxes([[end, end]]), thing);
    if (shape.value === "rectangle") return paintBoxes(base, boxes([[corner, end]]), thing);
    if (shape.value === "fill")
      return cells[0] === start ? paintRegion(base, start.row, start.col, thing) : undefined;
    const line = cells.flatMap((cell, n) => between(cells[n - 1] ?? last, cell)).filter(isOnMap);
    return paintBoxes(current, boxes(line.map((cell) => [cell, cell])), thing);
  };
  // An undo or a paste in mid-stroke has put another map on the board.
  const isStale = (): boolean => span.value.text !== origin.text || span.value.index !== origin.index;
  const draw = (cells: Cell[]): void => {
    const next = stage.value && !isStale() ? paint(stage.value.game, cells) : undefined;
    last = cells.at(-1) ?? last;
    if (next) show(next);
  };
  const end = (keeps: boolean): void =>
    batch(() => {
      if (isStale() || (keeps && commit(base))) base.free();
      else show(base);
    });

  if (!isOnMap(start) && (thing === "runner" || shape.value !== "freehand")) {
    base.free();
    return undefined;
  }
  batch(() => {
    rewind();
    draw([start]);
  });
  return {
    move: (cells) => cells.some((cell) => !isSameCell(cell, last)) && draw(cells),
    finish: () => end(true),
    cancel: () => end(false),
  };
}

function boxes(corners: [Cell, Cell][]): Uint32Array {
  const sides = ([a, b]: [Cell, Cell]): number[] => [
    Math.min(a.row, b.row),
    Math.min(a.col, b.col),
    Math.max(a.row, b.row),
    Math.max(a.col, b.col),
  ];
  return new Uint32Array(corners.flatMap(sides));
}

/** A line of cells that touch by their sides, so that no runner slips through a wall's corners. */
function between(from: Cell, to: Cell): Cell[] {
  const [rows, cols] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const cells = [from];
  for (let down = 0, across = 0; down < rows || across < cols; ) {
    if ((across + 0.5) * rows < (down + 0.5) * cols) across++;
    else down++;
    cells.push({
      row: from.row + down * Math.sign(to.row - from.row),
      col: from.col + across * Math.sign(to.col - from.col),
    });
  }
  return cells;
}
