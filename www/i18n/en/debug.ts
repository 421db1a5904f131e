import type { Size } from "../../engine/wasm";
import type { Difference, Exhibit } from "../../engine/workshop";
import { at, count } from "./words";

export const debug = {
  heading: "Find my bug",
  problem: "Problem",
  preparing: "Preparing…",
  round: (round: number, more: number) =>
    `Round ${round}${more > 0 ? `, and at most ${more} more` : ", the last"}.`,
  input: "Run your program on this input",
  copyInput: "Copy the input",
  output: "Paste its output",
  check: "Check",
  again: "Start again",
  mistake: ({ name, explanation }: Exhibit): [name: string, explanation: string] => [name, explanation],
  unknown: [
    "No known mistake matches",
    "Your program is wrong on the map shown, the smallest of those tried. The command can shrink it further:",
  ],
  passed: [
    "No mistake found",
    "Every answer was right. The command tries thousands of maps, the largest included:",
  ],
  right: "Right",
  mistaken: "With the mistake",
  parting: (second: number) =>
    `The runs first differ at second ${second}, in the framed cells. Blue is where each believes that the runner could be.`,
  watchAgain: "Watch again",
  table: "Check my table of times",
  tableKind: "The table holds",
  tableText: "Your table",
  tableHint: "Paste what your program prints for the map on the board.",
  tableShape: ({ width, height }: Size) =>
    `Found no table of ${count(height, "row")} with ${width} entries each, the size of this map.`,
  tableVerdict: (cells: number) =>
    cells === 0
      ? "Every cell agrees."
      : `${count(cells, "cell")} ${cells === 1 ? "differs" : "differ"}, marked on the board. The earliest:`,
  difference: ({ cell, found, expected }: Difference) =>
    `${at(cell)}: yours says ${found ?? "never"}, and it should be ${expected ?? "never"}.`,
  catalogue: "Known mistakes",
  pack: "Download the test pack",
  noPack: "The test pack could not be made. Check the connection, and try again.",
};
