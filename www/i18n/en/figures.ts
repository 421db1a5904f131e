import type { Difference, MistakenRun, Named, TableCheck } from "../../engine/judge";
import type { Look } from "../../engine/wasm";
import { spread } from "./spread";
import { at, count, number } from "./words";

export const figures = {
  mistake: ({ name, explanation }: Named): [name: string, explanation: string] => [name, explanation],
  detail: ({ detail }: Named) => detail,
  right: "Correct",
  mistaken: "With the mistake",
  rightBoard: "The map, with the right run",
  mistakenBoard: "The map, with the run that the mistake gives",
  firstDifference({ differsAt, marks, isMisread }: MistakenRun, look?: Look | null): string {
    if (differsAt === null) return "On this map the two searches are the same.";
    const when = spread.moment(look ?? "fire", differsAt);
    if (isMisread) return "The mistake changes the map before the search begins.";
    return marks.length > 0
      ? `The runs first differ at ${when}, in the framed cells.`
      : `They search alike until ${when}, and differ on when to stop.`;
  },
  differs: "Where they first differ",
  unlinked: "A link holds this map alone, so it leaves out the mistaken run. The pictures have it.",

  table: {
    kind: "The table holds",
    text: "Your table",
    hint: "Paste what your program prints for the map on the board.",
    shape: "Found no table with a row for each row of the map on the board, and an entry for each cell.",
    verdict({ differences: { length }, agreed, unvisited }: TableCheck): string {
      if (length > 0)
        return `${count(length, "cell")} ${length === 1 ? "differs" : "differ"}, marked on the board. The earliest:`;
      return unvisited > 0
        ? `${number(agreed)} of ${number(agreed + unvisited)} cells agree, and none differs.`
        : "Every cell agrees.";
    },
    difference: ({ cell, found, expected }: Difference) =>
      `${at(cell)}: yours says ${found ?? "never"}, and it should be ${expected ?? "never"}.`,
    reading({ walls, unvisited, base, never, hasMargin }: TableCheck): string {
      const skipped = [
        walls > 0 && count(walls, "wall"),
        unvisited > 0 &&
          `${count(unvisited, "cell")} with no time, which a search that stops at the answer may not reach`,
        hasMargin && "the labels or padding around the map",
      ].filter(Boolean);
      const read = `Read as counting from ${base}${never === null ? "" : `, with ${never} for “never”`}.`;
      return skipped.length > 0 ? `${read} Not compared: ${skipped.join("; ")}.` : read;
    },
  },
};
