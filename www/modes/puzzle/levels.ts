// The document as a ladder: each of its maps is a level, and a win is kept under the set's id.

import { computed, signal } from "@preact/signals";
import { type Document, doc, showCase } from "../../document/document";
import { hidesPar } from "../../document/opening";
import { demo } from "../../library/demo";
import { LEVEL_NAMES, ladder, openSet } from "../../library/sets";
import { stage } from "../../solution/stage";
import { DAILY, dailyDate } from "./daily";
import { LADDER, type Mark, marksOf, record } from "./progress";

/** FNV-1a of the maps alone, so that progress outlasts a change of wording or language. */
function idOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text.replace(/^(title:.*|note:.*|moves: 4)$|\s/gm, ""))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}

const LADDER_ID = idOf(ladder.peek());

const text = computed(() => stage.value?.text ?? "");
const count = computed(() => stage.value?.cases.length ?? 0);
const id = computed(() => (count.value > 1 ? idOf(text.value) : undefined));

export const isLadder = computed(() => id.value === LADDER_ID);
export const level = computed(() => stage.value?.index ?? 0);

/** Each level's mark. A single map is no ladder, and has none. */
export const marks = computed((): (Mark | undefined)[] => {
  if (!id.value) return [];
  const kept = marksOf(isLadder.value ? LADDER : id.value);
  return Array.from({ length: count.value }, (_, index) => kept[nameOf(index)]);
});

const nameOf = (index: number): string => (isLadder.value && LEVEL_NAMES[index]) || String(index + 1);

/** The level whose win left none of its set unsolved. */
const clincher = signal("");

/** Whether a win here is the set's end. */
export const isLast = computed(
  () => level.value === marks.value.length - 1 || clincher.value === `${id.value} ${level.value}`,
);

/** The one after this, or from the last, the first that is unsolved. */
export const nextLevel = computed(() => {
  const next = isLast.value || !id.value ? marks.value.indexOf(undefined) : level.value + 1;
  return next < 0 ? undefined : next;
});

/** Somebody else's puzzle keeps its par to itself. */
export const isSecret = computed(() => hidesPar.value && !isLadder.value && !dailyDate.value);

export function recordWin(mark: Mark): void {
  if (marks.value.every((each, index) => !each === (index === level.value)))
    clincher.value = `${id.value} ${level.value}`;
  if (id.value) record(isLadder.value ? LADDER : id.value, nameOf(level.value), mark);
  else if (dailyDate.value) record(DAILY, dailyDate.value, mark);
}

/** What the user made or was sent, while they play something else. */
const setAside = signal<Document | undefined>(undefined);
export const wayBack = computed(() => (setAside.value?.id === doc.value.id ? undefined : setAside.value));

export function openPuzzles(puzzles: string, index = 0): void {
  if (hidesPar.value || !doc.value.borrowed) setAside.value = doc.value;
  openSet(puzzles, index);
}

export function openLadder(): void {
  const kept = marksOf(LADDER);
  openPuzzles(
    ladder.value,
    Math.max(
      0,
      LEVEL_NAMES.findIndex((name) => !kept[name]),
    ),
  );
}

/** The demo's solution has just played, so it is no puzzle. */
export function leaveTheDemo(): void {
  if (doc.value.borrowed && doc.value.text === demo.value && !hidesPar.value) openLadder();
}

let resumed = "";

/** A set that was sent as a puzzle opens where its player left off. */
export function resumeSet(): void {
  if (!hidesPar.value || resumed === doc.value.id) return;
  resumed = doc.value.id;
  if (level.value === 0 && marks.value.indexOf(undefined) > 0) showCase(marks.value.indexOf(undefined));
}
