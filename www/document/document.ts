// The document: all that the user has made. Everything else is derived from it, or is view.

import { computed, signal } from "@preact/signals";
import type { Format } from "../engine/wasm";
import { dismissAll } from "../ui/notices";
import { History } from "./history";
import { sharedEnds } from "./patch";

export interface Document {
  /** Its draft. Another map gets another id, so that it never takes this one's place in storage. */
  id: string;
  /** The whole file, with `\n` line ends. */
  text: string;
  /** The format, if it is forced. */
  format?: Format;
  /** The format came with the text, as a link's does, and was not the user's choice. */
  isFormatImplied?: boolean;
  /** The case on the board, from 0. */
  index: number;
  /** An example or a link, untouched. It is not worth a draft yet. */
  borrowed?: boolean;
}

const HISTORY_CHARACTERS = 16_000_000;
/** Keystrokes closer together than this are undone as one. */
const TYPING_PAUSE_MS = 800;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const doc = signal<Document>({ id: "", text: "", index: 0 });
const history = new History<Document>(HISTORY_CHARACTERS);
export const canUndo = computed(() => doc.value && history.canUndo);
export const canRedo = computed(() => doc.value && history.canRedo);

let lastKeystroke = -Infinity;

/** Makes a change that is one step of undo. Keystrokes in a row make one step together. */
export function change(changes: Partial<Document>, isKeystroke = false): void {
  const merges = isKeystroke && performance.now() - lastKeystroke < TYPING_PAUSE_MS;
  const next = { ...doc.value, borrowed: false, ...changes };
  if (doc.value.id) history.record(doc.value, next, merges);
  lastKeystroke = isKeystroke ? performance.now() : -Infinity;
  doc.value = next;
}

/** Opens another map. Undo brings this one back. */
export function replace(text: string, rest: Partial<Document> = {}): void {
  change({
    id: newId(),
    text: text.replace(/\r\n?/g, "\n"),
    format: undefined,
    isFormatImplied: false,
    index: 0,
    ...rest,
  });
}

/** Takes a text that stands in for the whole of this one. A format that the user chose holds for it too. */
export function overwrite(text: string): void {
  const { format, isFormatImplied } = doc.value;
  replace(text, { format: isFormatImplied ? undefined : format });
}

/** Takes the text box's new value. Two maps can share most of their text, so it matters what was `selected`. */
export function type(text: string, selected: number): void {
  const old = doc.value.text;
  const [start, end] = sharedEnds(old, text);
  const removed = Math.max(selected, old.length - start - end);
  const isKeystroke = removed <= 1 && text.length - start - end <= 1;
  if (!isKeystroke && removed > old.length / 2) overwrite(text);
  else change({ text }, isKeystroke);
}

/** Gives an example or a link a draft, as it stands. */
export function keep(): void {
  doc.value = { ...doc.peek(), borrowed: false };
}

export function showCase(index: number): void {
  doc.value = { ...doc.value, index };
}

function travel(direction: "undo" | "redo"): void {
  // News tells of the change that is now taken back.
  dismissAll("news");
  lastKeystroke = -Infinity;
  doc.value = history[direction](doc.value) ?? doc.value;
}

export const undo = (): void => travel("undo");
export const redo = (): void => travel("redo");
