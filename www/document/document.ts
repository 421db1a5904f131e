// The document: all that the user has made. Everything else is derived from it, or is view.

import { signal } from "@preact/signals";
import type { Format } from "../engine/wasm";

export interface Document {
  /** The whole file, with `\n` line ends. */
  text: string;
  /** The format, if it is forced. */
  format?: Format;
  /** The case on the board, from 0. */
  index: number;
}

export const doc = signal<Document>({ text: "", index: 0 });

export function change(changes: Partial<Document>): void {
  doc.value = { ...doc.value, ...changes };
}

export function replace(text: string): void {
  change({ text: text.replace(/\r\n?/g, "\n"), format: undefined, index: 0 });
}

export function showCase(index: number): void {
  doc.value = { ...doc.value, index };
}
