// What the page may do itself, and what goes to a worker. Work is counted in cells.

import type { Size } from "./wasm";

/** Every search of this many cells fits into a frame, even the twenty that a reason takes. */
const MOST_LIGHT_CELLS = 40_000;
/** Rocks take a sweep of the map for each row. */
const MOST_LIGHT_ROWS = 256;
/** Blizzards take a sweep for each second of their period, so the cells count again for each this many. */
const LIGHT_PERIOD = 64;
/** Past the judges' largest map, explanations take many seconds. */
export const MOST_USUAL_CELLS = 1_100_000;

export const cellsOf = ({ width, height }: Size): number => width * height;

export function areLight(maps: { size: Size; period: number }[]): boolean {
  const cells = maps.reduce(
    (sum, { size, period }) => sum + cellsOf(size) * Math.ceil(period / LIGHT_PERIOD),
    0,
  );
  return cells <= MOST_LIGHT_CELLS && maps.every(({ size }) => size.height <= MOST_LIGHT_ROWS);
}

/** Rows spend a character on each cell, but a short link can hold millions. */
export const isLightText = (text: string): boolean => text.length <= MOST_LIGHT_CELLS && !/#m\d/.test(text);
