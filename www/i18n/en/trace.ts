import type { Reading } from "../../engine/judge";
import type { Cell } from "../../engine/wasm";
import { at, count, number } from "./words";

/** What each of `length` indices stands for, given the words for row and column. */
export const indices =
  (rowWord: string, colWord: string) =>
  ({ row, col, offset }: Reading, length: number): string[] =>
    Array.from({ length }, (_, n) =>
      n === row || n === col ? (n === row ? rowWord : colWord) + (offset ? `+${offset}` : "") : "k",
    );

export const trace = {
  begin: "Step through my program",
  title: "Your program, line by line",
  back: "Stop stepping",
  otherMap: "Another map",
  input: "Input to step through",
  again: "Run again",
  running: "Starting Python, and recording the run…",
  tooLarge: (cells: number) =>
    `This input is too large to follow by eye. Give one of at most ${cells} cells.`,
  failed: "No steps could be recorded. The program may be too deep, or too slow, for the browser.",
  old: "The code has changed since this run.",
  cut: (steps: number) => `The trace was cut after ${number(steps)} steps, and the program stopped there.`,
  oneCase:
    "It could not be told when the program turns to each case, so some steps lie on another case’s map.",
  unlinked: "A link holds the map, and never your code. The pictures show these steps.",
  step: (step: number, line: number) => `Step ${number(step)}, line ${line}`,
  line: (line: number) => `After line ${line}`,
  board: (which: number | undefined) => `${which ? `Case ${which}` : "The map"} at second 0`,
  changed: (name: string) => `Changed in ${name}`,
  justWritten: "By this line",
  ending: (how: "finished" | "failed" | "cut"): string =>
    ({
      finished: "It has finished. It printed:",
      failed: "It fails here. It printed:",
      cut: "The trace ends here. So far it printed:",
    })[how],
  noLayers: "No list of lists with the map’s shape was found, and no queue or set of cells.",
  readAs: "Read as",
  reread: (name: string) => `Read ${name} another way`,
  indices: indices("row", "col"),
  choose: "Choose a cell on the board to see which lines changed it.",
  historyOf: (cell: Cell) => `Changes to ${at(cell)}`,
  untouched: "No line changes it in the layers that are shown.",
  happening: ({
    kind,
    name,
    value,
  }: {
    kind: "made" | "written" | "joined" | "left";
    name: string;
    value: string;
  }): string =>
    ({
      made: `${name} starts as ${value}`,
      written: `${name} = ${value}`,
      joined: `${value} joins ${name}`,
      left: `${value} leaves ${name}`,
    })[kind],
  more: (changes: number) => `And ${count(changes, "more change")}.`,
};
