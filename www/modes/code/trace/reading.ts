// From a program's indices to cells, and back.

import type { Reading } from "../../../engine/judge";
import type { Cell, Size } from "../../../engine/wasm";

export function cellOf({ row, col, offset }: Reading, index: (number | null)[]): Cell | undefined {
  const [down, right] = [index[row], index[col]];
  return typeof down === "number" && typeof right === "number"
    ? { row: down - offset, col: right - offset }
    : undefined;
}

export function indexOf({ row, col, offset }: Reading, cell: Cell, length: number, slice = 0): number[] {
  return Array.from({ length }, (_, n) =>
    n === row ? cell.row + offset : n === col ? cell.col + offset : slice,
  );
}

/** The place of the index that is neither row nor column. */
export const thirdOf = ({ row, col }: Reading): number => 3 - row - col;

export const isOn = ({ width, height }: Size, cell: Cell | undefined): cell is Cell =>
  !!cell && cell.row >= 0 && cell.col >= 0 && cell.row < height && cell.col < width;

export const cellsOf = ({ width, height }: Size): Cell[] =>
  Array.from({ length: width * height }, (_, n) => ({ row: Math.floor(n / width), col: n % width }));
