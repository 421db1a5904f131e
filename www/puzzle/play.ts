// The user's own game on the map that is on the board.

import { batch, computed, signal } from "@preact/signals";
import { reveal } from "../board/camera";
import { scrollToBoard } from "../board/scroll";
import { replace } from "../document/document";
import { type Cell, hint, type IllegalMove, pointOfNoReturn, progress, step, takeBack } from "../engine/wasm";
import { glideTo } from "../playback/playback";
import { answer } from "../solution/answer";
import { stage } from "../solution/stage";

/** The keypad, row by row from the top. */
export const DIGITS = [..."789456123"];

type Remark = { kind: "illegal"; why: IllegalMove } | { kind: "hint"; digit: string } | { kind: "tooLate" };

export const showsPreview = signal(false);
export const showsBest = signal(false);
/** A puzzle that came as a link keeps its par to itself until the end. */
export const hidesPar = signal(false);
export const remark = signal<Remark | undefined>(undefined);

/** The game lives in wasm, so this stands in for its changes. */
const moves = signal(0);

export const standing = computed(() => {
  void moves.value;
  return stage.value && progress(stage.value.game);
});

/** The second to go back to, once the user knows that the game is lost. */
export const lastChance = computed(() => {
  const isKnown = standing.value?.status === "caught" || remark.value?.kind === "tooLate";
  return isKnown && stage.value ? pointOfNoReturn(stage.value.game) : undefined;
});

function update(next?: Remark): void {
  batch(() => {
    remark.value = next;
    moves.value++;
    glideTo(standing.value?.second ?? 0);
    if (standing.value) reveal(standing.value.cell);
  });
}

export function openPuzzle(text: string): void {
  hidesPar.value = false;
  replace(text, { borrowed: true });
  scrollToBoard();
}

export function move(digit: string): void {
  if (!stage.value || !answer.value) return;
  try {
    step(stage.value.game, digit);
    update();
  } catch (thrown) {
    update({ kind: "illegal", why: (thrown as { detail: IllegalMove }).detail });
  }
}

export function moveTowards({ row, col }: Cell): void {
  const from = standing.value?.cell;
  if (!from || Math.max(Math.abs(row - from.row), Math.abs(col - from.col)) > 1) return;
  move(DIGITS[(row - from.row + 1) * 3 + col - from.col + 1] ?? "");
}

export function goBackTo(second: number): void {
  if (stage.value) takeBack(stage.value.game, Math.max(0, second));
  update();
}

export function askForHint(): void {
  if (!stage.value || !answer.value || standing.value?.status !== "running") return;
  const digit = hint(stage.value.game);
  update(digit ? { kind: "hint", digit } : { kind: "tooLate" });
}

/** The cell that the hint leads to, if it is on the map. */
export const hintedCell = computed((): Cell | undefined => {
  if (remark.value?.kind !== "hint" || !standing.value) return undefined;
  const [place, { row, col }] = [DIGITS.indexOf(remark.value.digit), standing.value.cell];
  const cell = { row: row + Math.floor(place / 3) - 1, col: col + (place % 3) - 1 };
  return Math.min(cell.row, cell.col) < 0 ? undefined : cell;
});
