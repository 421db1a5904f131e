// The user's own game on the map that is on the board. Its whole state is the moves made.

import { batch, computed, signal } from "@preact/signals";
import { doc, replace } from "../../document/document";
import type { Inquiry } from "../../engine/inquiry";
import type { Cell, Progress } from "../../engine/wasm";
import { glideTo } from "../../playback/playback";
import { answer } from "../../solution/answers";
import { asked, inquiry } from "../../solution/inquiry";

/** The keypad, row by row from the top. */
export const DIGITS = [..."789456123"];

interface Game {
  /** The map and the document that it is played on. */
  map: Inquiry;
  id: string;
  progress: Progress;
  /** A best move's digit, or `null` if it is too late for one. */
  hint?: string | null;
}

export const showsPreview = signal(false);
export const showsBest = signal(false);

const latest = signal<Game | undefined>(undefined);
const game = computed(() =>
  latest.value?.map === inquiry.value && latest.value?.id === doc.value.id ? latest.value : undefined,
);

export const standing = computed(() => game.value?.progress);
export const hint = computed(() => game.value?.hint);

const lostMoves = computed(() =>
  standing.value?.status === "caught" || hint.value === null ? standing.value?.played : undefined,
);
const noReturn = asked(() => {
  const played = lostMoves.value;
  return played === undefined
    ? undefined
    : async (map) => ({ played, second: await map.ask("pointOfNoReturn", played) });
});
/** The second to go back to, once the user knows that the game is lost. */
export const lastChance = computed(() =>
  noReturn.value?.played === lostMoves.value ? noReturn.value?.second : undefined,
);

/** A large map's worker may lag behind the keys, so turns wait in line. */
const lines = new WeakMap<Inquiry, Promise<void>>();

function takeTurn(turn: (map: Inquiry, played: string) => Promise<Pick<Game, "progress" | "hint">>): void {
  const map = inquiry.peek();
  const { id } = doc.peek();
  if (!map) return;
  const play = async (): Promise<void> => {
    const next = await turn(map, standing.peek()?.played ?? "");
    if (inquiry.peek() !== map) return;
    batch(() => {
      latest.value = { map, id, ...next };
      glideTo(next.progress.second);
    });
  };
  lines.set(map, (lines.get(map) ?? Promise.resolve()).then(play));
}

const rewrite = (moves: (played: string) => string): void =>
  takeTurn(async (map, played) => ({ progress: await map.ask("play", moves(played)) }));

export const move = (digit: string): void => rewrite((played) => played + digit);
export const takeBack = (): void => rewrite((played) => played.slice(0, -1));
export const goBackTo = (second: number): void => rewrite((played) => played.slice(0, second));

export function askForHint(): void {
  if (!answer.value || standing.value?.status !== "running") return;
  takeTurn(async (map, played) => ({
    progress: await map.ask("play", played),
    hint: (await map.ask("hint", played)) ?? null,
  }));
}

export function moveTowards({ row, col }: Cell): void {
  const from = standing.value?.cell;
  if (!from || Math.max(Math.abs(row - from.row), Math.abs(col - from.col)) > 1) return;
  move(DIGITS[(row - from.row + 1) * 3 + col - from.col + 1] ?? "");
}

export const openPuzzle = (text: string): void => replace(text, { borrowed: true });

/** The cell that the hint leads to, if it is on the map. */
export const hintedCell = computed((): Cell | undefined => {
  if (!hint.value || !standing.value) return undefined;
  const place = DIGITS.indexOf(hint.value);
  const { row, col } = standing.value.cell;
  const cell = { row: row + Math.floor(place / 3) - 1, col: col + (place % 3) - 1 };
  return Math.min(cell.row, cell.col) < 0 ? undefined : cell;
});
