// The cell that the user points at, with the mouse, a finger or the arrow keys.

import { computed, signal } from "@preact/signals";
import type { Cell } from "../engine/wasm";
import { shown } from "../solution/stage";
import type { Shortcut } from "../ui/keys";
import { reveal } from "./camera";

const pointed = signal<Cell | undefined>(undefined);

export function isOnMap({ row, col }: Cell): boolean {
  const size = shown.value?.facts.size;
  return size !== undefined && row >= 0 && col >= 0 && row < size.height && col < size.width;
}

export function clampToMap({ row, col }: Cell): Cell {
  const { width = 1, height = 1 } = shown.value?.facts.size ?? {};
  return { row: Math.max(0, Math.min(row, height - 1)), col: Math.max(0, Math.min(col, width - 1)) };
}

export const isSameCell = (a?: Cell, b?: Cell): boolean => a?.row === b?.row && a?.col === b?.col;

export const cursor = computed(() => (pointed.value && isOnMap(pointed.value) ? pointed.value : undefined));

export function pointAt(cell: Cell | undefined): void {
  if (!isSameCell(cell, pointed.value)) pointed.value = cell;
}

export const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The arrow keys move the cursor, which starts on the runner. */
export function cursorKeys(name: string, onMove?: (cell: Cell) => void): Shortcut {
  const act = (key: string): void => {
    const from = cursor.value ?? shown.value?.facts.runner;
    const [down, right] = ARROWS[key] ?? [0, 0];
    if (!from) return;
    const cell = clampToMap({ row: from.row + down, col: from.col + right });
    pointAt(cell);
    reveal(cell);
    onMove?.(cell);
  };
  return { keys: Object.keys(ARROWS), name, act, onBoard: true };
}
