// How the document asked to be shown when it came as a link.

import { computed, signal } from "@preact/signals";
import type { Opening } from "../engine/wasm";
import { doc } from "./document";

/** The last link that was opened, and the document that it became. */
export const opened = signal<{ id: string; opening: Opening } | undefined>(undefined);

/** A puzzle that came as a link keeps its par to itself until the end. */
export const hidesPar = computed(() => opened.value?.id === doc.value.id && opened.value.opening.puzzle);

/** Whether the page shows the board and its controls alone, and stores nothing. */
export const embedded = signal(false);

export const PLAIN: Opening = { second: 0, puzzle: false, embedded: false };

/** Shows the document as a plain link to it would. */
export function showPlainly(): void {
  opened.value = { id: doc.peek().id, opening: PLAIN };
}
