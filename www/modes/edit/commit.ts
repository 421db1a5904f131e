// Writes an edited map back into the document's text, as one step of undo.

import { batch, computed } from "@preact/signals";
import { change, type Document, doc, newId } from "../../document/document";
import { isLightText } from "../../engine/budget";
import { type CaseEntry, casesOf, readCases } from "../../engine/cases";
import {
  type Edit,
  type Format,
  formatInfo,
  GridMap,
  type MapFacts,
  type Misfit,
  utf8,
} from "../../engine/wasm";
import { editWords } from "../../i18n/editWords";
import { isSameMap, putOnStage, type Stage, stage } from "../../solution/stage";
import { status } from "../../solution/status";
import { announce } from "../../ui/notices";

/** The map that an edit starts from. One that the text is about to replace takes none. */
export const editable = computed(() =>
  ["current", "stroke", "faulty", "empty"].includes(status.value) ? stage.value : undefined,
);

export function applyEdit(edit: Edit, isKeystroke = false): void {
  const from = editable.value;
  if (!from) return;
  const map = from.map.edited(edit);
  const lost = "size" in edit ? from.facts.blizzards - map.facts().blizzards : 0;
  commit(from, map, isKeystroke);
  if (lost > 0) announce(editWords.value.blizzardsCutOff(lost));
}

/** Takes `map`, which is an edit of the one in `from`. */
export function commit(from: Stage, map: GridMap, isKeystroke = false): void {
  const facts = map.facts();
  const { format, title, note, size } = facts;
  const old = from.facts;
  const problem = map.misfit(format);
  const isResized = size.width !== old.size.width || size.height !== old.size.height;
  const hasNewWords = (title && title !== old.title) || (note && note !== old.note);
  const needsNative = problem || (hasNewWords && format !== "native");
  if (needsNative && map.misfit("native")) {
    announce(editWords.value.coveredEnd);
  } else if (needsNative) {
    rewriteAll(from, map, "native", editWords.value.movedToNative(format, problem));
  } else if (isWrapped(from) && !isSameMap(facts, old)) {
    rewriteAll(from, map, format, "");
  } else if ((isResized || old.hasBlizzards) && !formatInfo(format)?.hasHeader && from.cases.length > 1) {
    // With no header, a map's size or its blizzards tell where it ends, so the whole file is written anew.
    rewriteAll(from, map, format, "");
  } else if (!isSameMap(facts, old)) {
    batch(() => rewriteCase(from, map, facts, isKeystroke));
    return;
  }
  map.free();
}

/** In an order of cases, the map that is not yet one of them. */
export const ADDED = 2 ** 32 - 1;

/** Rewrites the set as the cases that `order` names, and shows the one that is then at `index`. */
export function arrange(order: number[], index: number, added?: GridMap): void {
  const from = editable.value;
  if (!from) return;
  const map = added ?? from.map;
  const to = map.misfit(from.facts.format) ? "native" : formatForAll(from, from.facts.format);
  const text = rewritten(from, map, to, order);
  if (!text) return;
  write(from, { ...text, index, ...(hasComments(from) && { id: newId() }) });
  tellOfRewrite(from, to === from.facts.format ? "" : editWords.value.setIsNative);
}

const isWrapped = ({ cases }: Stage): boolean => cases.some(({ plain }) => plain !== null);

/** The other cases only move, so the list stands until the text has been read again. */
function rewriteCase(from: Stage, map: GridMap, facts: MapFacts, isKeystroke: boolean): void {
  const { index, origin } = from;
  const entry = from.cases[index];
  if (!entry) return;
  const before = from.text.slice(0, entry.start) + straysOf(from.text, entry);
  const lines = map.lines(index > 0);
  const text = before + lines + from.text.slice(entry.end);
  const shift = text.length - from.text.length;
  const { key, title, note, size, period } = facts;
  const edited = {
    ...entry,
    key,
    title,
    note,
    size,
    period,
    strays: [],
    start: before.length,
    end: entry.end + shift,
  };
  const later = from.cases
    .slice(index + 1)
    .map((other) => ({ ...other, start: other.start + shift, end: other.end + shift }));
  // A valley that has lost its blizzards or a wall looks like another problem's map.
  const isDisguised =
    !from.format &&
    from.facts.format === "blizzards" &&
    isLightText(text) &&
    !isDetectedAs(text, "blizzards");
  const chosen = doc.value.isFormatImplied && isDetectedAs(text, from.format) ? undefined : from.format;
  const format = isDisguised ? facts.format : chosen;
  write(from, { text, format, index, ...(isDisguised && { isFormatImplied: true }) }, isKeystroke);
  putOnStage(map, { text, format, index, cases: [...from.cases.slice(0, index), edited, ...later] }, origin);
}

/** A count or a label among the case's own lines moves above them. */
function straysOf(text: string, { start, end, firstLine, strays }: CaseEntry): string {
  const lines = text.slice(start, end).split("\n", (strays.at(-1) ?? firstLine) - firstLine + 1);
  return strays
    .map((line) => `${lines[line - firstLine]}\n`)
    .filter((line) => /\S/.test(line))
    .join("");
}

function isDetectedAs(text: string, format: Format | undefined): boolean {
  const found: CaseEntry[] = [];
  return (
    isLightText(text) &&
    !readCases(text, undefined, (entry) => found.push(entry)) &&
    found[0]?.format === format &&
    !found[0]?.notes.some(({ detail }) => detail.kind === "whichList")
  );
}

/** A text that is not the board's keeps its own draft. */
function write(from: Stage, changes: Partial<Document>, isKeystroke = false): void {
  const isAhead = doc.value.text !== from.text;
  if (isAhead && /\S/.test(doc.value.text)) announce(editWords.value.textSetAside);
  change(isAhead ? { ...changes, id: newId() } : changes, isKeystroke && !isAhead);
}

/** Only the maps are written, so a text that has more than maps keeps its own draft too. */
const hasComments = ({ cases }: Stage): boolean =>
  cases.some(({ notes }) =>
    notes.some(({ detail }) => /^(skipped|commentMark|aroundLink|unwrapped)/.test(detail.kind)),
  );

/** A link's set can mix formats, and has titles in any. */
const formatForAll = ({ cases }: Stage, wanted: Format): Format =>
  cases.every(({ format, title }) => format === wanted && !title) ? wanted : "native";

/** Nothing, with a notice, if one of the cases has a start or an exit that `to` cannot show. */
function rewritten(
  from: Stage,
  map: GridMap,
  to: Format,
  order: number[],
): Pick<Stage, "text" | "format"> | undefined {
  try {
    return {
      text: map.rewriteText(utf8(from.text), from.format, to, Uint32Array.from(order)),
      format: from.format && to,
    };
  } catch (thrown) {
    if ((thrown as { detail?: Misfit }).detail?.kind !== "coveredEnd") throw thrown;
    announce(editWords.value.coveredEnd);
    return undefined;
  }
}

function rewriteAll(from: Stage, map: GridMap, wanted: Format, news: string): void {
  const { index, cases } = from;
  const [only, second] = cases;
  const isWhole = second || isWrapped(from);
  const to = isWhole ? formatForAll(from, wanted) : wanted;
  const { title, note } = map.facts();
  const order = cases.map((_, n) => (n === index ? ADDED : n));
  const whole = isWhole ? rewritten(from, map, to, order) : undefined;
  if (isWhole && !whole) return;
  const moved = GridMap.fromBytes(map.toBytes(), to, title, note);
  const { text, format } = whole ?? { text: moved.lines(false), format: from.format && to };
  // The new list is made here, so that the next key or stroke need not wait for a worker to read it.
  const listed =
    isWhole || !only
      ? casesOf(text, to)
      : [{ ...only, ...moved.facts(), notes: [], strays: [], start: 0, end: text.length }];
  batch(() => {
    write(from, { text, format, index, ...(hasComments(from) && { id: newId() }) });
    putOnStage(moved, { text, format, index, cases: listed }, from.origin);
  });
  tellOfRewrite(from, to === wanted ? news : editWords.value.setIsNative);
}

function tellOfRewrite(from: Stage, news: string): void {
  const loss = isWrapped(from) ? editWords.value.wrappingSetAside : editWords.value.commentsSetAside;
  const message = `${news} ${hasComments(from) ? loss : ""}`.trim();
  if (message) announce(message);
}
