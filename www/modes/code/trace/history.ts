// Which lines changed one cell, and when.

import { isSameCell } from "../../../board/cursor";
import type { Chapter, Item, TracedLayer, TraceStep } from "../../../engine/judge";
import type { Cell } from "../../../engine/wasm";
import { cellOf } from "./reading";
import { apply, variablesAt } from "./record";

export interface Happening {
  step: number;
  line: number;
  kind: "made" | "written" | "joined" | "left";
  /** The table's element, as the program would write it, or the collection. */
  name: string;
  value: string;
}

export function historyOf(
  steps: TraceStep[],
  chapter: Chapter,
  layers: TracedLayer[],
  cell: Cell,
): Happening[] {
  const { first, last } = chapter;
  const variables = variablesAt(steps, first - 1);
  const history: Happening[] = [];
  for (const [offset, { line, changes }] of steps.slice(first, last + 1).entries()) {
    for (const change of changes) {
      const { name, kind } = change;
      const layer = layers.find((own) => own.name === name);
      const before = variables.tables.get(name)?.values;
      const isKnown = history.some((earlier) => earlier.kind === "made");
      const left = apply(variables, change);
      const isCollection = chapter.collections.some((own) => own.name === name);
      if (!layer || kind === "read" || (kind === "queued") !== isCollection) continue;
      const isHere = (index: (number | null)[]): boolean => isSameCell(cellOf(layer.reading, index), cell);
      const tell = (happening: Omit<Happening, "step" | "line">): number =>
        history.push({ ...happening, step: first + offset, line });
      if (kind === "queued") {
        // A heap moves its items about, and they then seem to leave and to come back.
        const only = (items: Item[], others: Item[]): Item[] =>
          items.filter(({ id, numbers }) => isHere(numbers) && others.every((other) => other.id !== id));
        for (const { text } of only(left, change.added)) tell({ kind: "left", name, value: text });
        for (const { text } of only(change.added, left)) tell({ kind: "joined", name, value: text });
        continue;
      }
      // A table that grows row by row is made many times over, and one with slices has the cell in each.
      const entries = change.cells
        .filter(([index]) => isHere(index))
        .filter(
          ([index, value], n) =>
            kind === "written" || (isKnown ? before?.get(`${index}`)?.value !== value : n === 0),
        );
      for (const [index, value] of entries)
        tell({ kind, name: name + index.map((n) => `[${n}]`).join(""), value });
    }
  }
  return history;
}
