import type { Size } from "../../engine/wasm";
import type { Difference, Exhibit, Objection } from "../../engine/workshop";
import { at, count } from "./words";

export const debug = {
  heading: "Find my bug",
  problem: "Problem",
  preparing: "Preparing…",
  round: (round: number, more: number) =>
    round + more === 1
      ? "One run of your program is enough to look for the common mistakes."
      : `Round ${round} of at most ${round + more}. Each map is chosen to tell the common mistakes apart.`,
  input: "Run your program on this input",
  copyInput: "Copy the input",
  output: "Paste its output",
  check: "Check",
  checkAnyway: "Check it anyway",
  objection(doubt: Objection): string {
    if (doubt.kind === "input") return "This is the input. Paste what your program printed.";
    return doubt.kind === "word"
      ? `Found “${doubt.found}”, which no judge would take. Answers look like: ${doubt.example}.`
      : `Expected ${count(doubt.expected, "answer")}, and found ${doubt.found}.`;
  },
  showFailure: "Show the map that it got wrong",
  again: "Start again",
  mistake: ({ name, explanation }: Exhibit): [name: string, explanation: string] => [name, explanation],
  unknown: ["No known mistake matches", "The map on the board is the smallest that your program got wrong."],
  disagreement: (expected: string, found: string) =>
    `The answer is ${expected}, and it printed ${found || "nothing"}.`,
  passed: ["No mistake found", "Every answer was right."],
  command: "The gridescape command (see the README) tries thousands of maps, the largest included:",
  right: "Correct",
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
