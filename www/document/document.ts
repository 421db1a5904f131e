// The document: all that the user has made. Everything else is derived from it, or is view.

import { computed, signal } from "@preact/signals";
import type { Format } from "../engine/wasm";
import { History } from "./history";
import { sharedEnds } from "./patch";

export interface Document {
  /** Its draft. Another map gets another id, so that it never takes this one's place in storage. */
  id: string;
  /** The whole file, with `\n` line ends. */
  text: string;
  /** The format, if it is forced. */
  format?: Format;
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

/** Makes a change that is one step of undo. */
export function change(changes: Partial<Document>, merge = false): void {
  const next = { ...doc.value, borrowed: false, ...changes };
  if (doc.value.id) history.record(doc.value, next, merge);
  lastKeystroke = -Infinity;
  doc.value = next;
}

/** Opens another map. Undo brings this one back. */
export function replace(text: string, rest: Partial<Document> = {}): void {
  change({ id: newId(), text: text.replace(/\r\n?/g, "\n"), format: undefined, index: 0, ...rest });
}

/** Takes the text box's new value. */
export function type(text: string): void {
  const old = doc.value.text;
  const [start, end] = sharedEnds(old, text);
  const [removed, inserted] = [old.length - start - end, text.length - start - end];
  const isKeystroke = removed <= 1 && inserted <= 1;
  // A format that the user forced holds for the next map too. One that came with a link does not.
  const format = doc.value.borrowed ? undefined : doc.value.format;
  if (!isKeystroke && removed > old.length / 2) change({ text, format, id: newId(), index: 0 });
  else change({ text }, isKeystroke && performance.now() - lastKeystroke < TYPING_PAUSE_MS);
  if (isKeystroke) lastKeystroke = performance.now();
}

export function showCase(index: number): void {
  doc.value = { ...doc.value, index };
}

function travel(direction: "undo" | "redo"): void {
  lastKeystroke = -Infinity;
  doc.value = history[direction](doc.value) ?? doc.value;
}

export const undo = (): void => travel("undo");
export const redo = (): void => travel("redo");
