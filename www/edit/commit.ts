// Writes the map on the board back into the document's text, as one step of undo.

import { batch } from "@preact/signals";
import { announce } from "../app/notices";
import { change, type Document, doc, newId } from "../document/document";
import {
  caseLines,
  type Format,
  type Game,
  isSameMap,
  mapFacts,
  misfit,
  rewriteText,
  utf8,
} from "../engine/wasm";
import { t } from "../i18n/language";
import { reading } from "../solution/reading";
import { show, span, stage } from "../solution/stage";

/** Keeps the board's map, which was `before`. Returns false if the text cannot take it. */
export function commit(before: Game): boolean {
  const game = stage.value?.game;
  if (!game || isSameMap(before, game)) return true;
  const [old, { format, title, size }] = [mapFacts(before), mapFacts(game)];
  const problem = misfit(game, format);
  if (problem || (title && title !== old.title && format !== "native")) {
    const isWritten = rewriteAll(game, "native");
    if (isWritten) announce(t.value.edit.movedToNative(format, problem));
    return isWritten;
  }
  // Only blank lines part the maps of such a file, and that works for 8 × 8 alone.
  const isResized = size.width !== old.size.width || size.height !== old.size.height;
  if (isResized && format === "falling" && reading.value.cases.length !== 1) return rewriteAll(game, format);

  const { text, start, end, index } = span.value;
  const lines = caseLines(game, index > 0);
  const next = text.slice(0, start) + lines + text.slice(end);
  batch(() => {
    write({ text: next, format: span.value.format, index });
    span.value = { ...span.value, text: next, end: start + lines.length };
  });
  return true;
}

/** A text that is faulty or unread is not the board's, so it keeps its own draft. */
function write(changes: Partial<Document>): void {
  const isAhead = doc.value.text !== span.value.text;
  if (isAhead) announce(t.value.edit.textSetAside);
  change(isAhead ? { ...changes, id: newId() } : changes);
}

function rewriteAll(game: Game, to: Format): boolean {
  const { text, format, index } = span.value;
  try {
    write({ text: rewriteText(utf8(text), format, to, index, game), format: format && to, index });
    return true;
  } catch {
    announce(t.value.edit.fixTextFirst, "alert");
    return false;
  }
}

/** Shows `edit`'s result and commits it. */
export function applyEdit(edit: (game: Game) => Game): void {
  const before = stage.value?.game;
  if (!before) return;
  batch(() => {
    show(edit(before), { keepsEarlier: true });
    if (commit(before)) before.free();
    else show(before);
  });
}
