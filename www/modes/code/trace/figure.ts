import { isSameCell } from "../../../board/cursor";
import type { Figure, Note, Pane } from "../../../board/figure/figure";
import { slicesAround, stillFrames } from "../../../board/figure/pane";
import { badges, type Queue, queueLine } from "../../../board/figure/Queues";
import { palette } from "../../../board/layers/layers";
import type { Chapter, TracedLayer } from "../../../engine/judge";
import type { Cell } from "../../../engine/wasm";
import { codeWords } from "../../../i18n/codeWords";
import type { DrawnChapter } from "./chapters";
import { chosenCell, shownCollections, shownTable, showsFinding } from "./choices";
import { cellOf, cellsOf, indexOf, isOn, thirdOf } from "./reading";
import { type Table, type Variables, variablesAt } from "./record";
import { lineOf, type Trace } from "./tracing";

const COLOURS = ["runner", "exit", "ink"] as const;
/** A slice has a second of its own, which the map at second 0 would belie. */
const NO_HAZARDS: Cell[][] = Array(6).fill([]);
/** A longer value does not fit into a cell. */
const LONGEST_VALUE = 6;

export function queuesOf(chapter: DrawnChapter, { collections }: Variables): Queue[] {
  return shownCollections(chapter).map(({ name, reading, isFire }) => ({
    name,
    colour: isFire ? palette.value.fire : colourOf(chapter, name),
    isSet: collections.get(name)?.isSet,
    entries: (collections.get(name)?.items ?? []).map(({ numbers, text }) => {
      const cell = cellOf(reading, numbers);
      return { text, cell: isOn(chapter.map, cell) ? cell : undefined };
    }),
  }));
}

function colourOf({ collections }: Chapter, name: string): string {
  const place = collections.filter(({ isFire }) => !isFire).findIndex((own) => own.name === name);
  return palette.value[COLOURS[place % COLOURS.length] ?? "ink"];
}

/** The large board has the slice that was written last. */
const sliceOf = (table: Table, { reading }: TracedLayer): number =>
  table.lastWritten?.[thirdOf(reading)] ?? 0;

/** A table as a tint and as text. What only repeats the map, or is false, is left out. */
function layerOf(
  { map }: DrawnChapter,
  table: Table,
  { reading, length }: TracedLayer,
  slice: number,
): { tinted: Cell[]; notes: Note[] } {
  const tinted: Cell[] = [];
  const notes: Note[] = [];
  for (const cell of cellsOf(map)) {
    const { value = "", isWritten } = table.values.get(`${indexOf(reading, cell, length, slice)}`) ?? {};
    if (value === "True" || (isWritten && value !== "False")) tinted.push(cell);
    const symbol = map.rows[cell.row]?.[cell.col];
    const isWall = map.shown.map.thingAt(cell.row, cell.col) === "wall";
    if (["", "True", "False", symbol].includes(value) || (isWall && !isWritten)) continue;
    const text = value.length > LONGEST_VALUE ? shortened(value) : value;
    notes.push({ kind: "text", cell, text, colour: palette.value[isWritten ? "ink" : "faint"] });
  }
  return { tinted, notes };
}

const shortened = (value: string): string =>
  Number.isFinite(Number(value))
    ? Number(value).toExponential(0).replace("+", "")
    : `${value.slice(0, LONGEST_VALUE - 1)}…`;

export function traceFigure({ steps, chapters, cases, finding }: Trace): Figure {
  return {
    end: steps.length - 1,
    describeStep: (step) => codeWords.value.trace.step(step, lineOf(step) ?? 0),
    get unlinked() {
      return codeWords.value.trace.unlinked;
    },
    async at(step) {
      const words = codeWords.value.trace;
      const chapter = chapters.find(({ last }) => step <= last);
      if (!chapter) return undefined;
      const { map } = chapter;
      const variables = variablesAt(steps, step);
      const shown = shownTable(chapter);
      const { name, reading, slices } = shown ?? {};
      const isFound = showsFinding.value && finding.kind === "departure";
      const isFoundHere = isFound && chapter.first <= finding.step && finding.step <= chapter.last;
      const wrongCell = isFoundHere && isOn(map, finding.cell) ? finding.cell : undefined;
      const table = name === undefined ? undefined : variables.tables.get(name);
      const slice = table && shown ? sliceOf(table, shown) : 0;
      const layer = (number: number): ReturnType<typeof layerOf> =>
        table && shown ? layerOf(chapter, table, shown, number) : { tinted: [], notes: [] };
      const { tinted, notes } = layer(slice);
      const queues = queuesOf(chapter, variables);
      const written = (steps[step]?.changes ?? []).flatMap((change) =>
        change.kind === "written" && change.name === name && reading
          ? change.cells.map(([index]) => cellOf(reading, index))
          : [],
      );
      const frames = written
        .filter((cell) => isOn(map, cell))
        .filter((cell) => !isSameCell(cell, wrongCell))
        .map((cell): Note => ({ kind: "frame", cell, colour: palette.value.runner }));
      const hasThing = ({ row, col }: Cell): boolean => map.shown.map.thingAt(row, col) !== "floor";
      const texts = notes.map((note) => ({ ...note, inCorner: hasThing(note.cell) }));
      const isTaken = (cell: Cell): boolean =>
        hasThing(cell) || notes.some((note) => isSameCell(note.cell, cell));
      const look = {
        played: "",
        cursor: isSameCell(chosenCell.value, wrongCell) ? undefined : chosenCell.value,
        marks: wrongCell ? [wrongCell] : [],
        view: { hasAxes: true },
      };
      const board: Pane = {
        ...map.shown,
        painting: { look, frames: stillFrames(map.shown, tinted, []) },
        notes: [...frames, ...texts, ...badges(queues, isTaken)],
        caption: words.board(cases.length > 1 ? chapter.case + 1 : undefined),
      };
      const slicePane = (number: number): Pane => ({
        ...map.shown,
        painting: {
          look: { hidesRunner: true },
          frames: stillFrames(map.shown, layer(number).tinted, NO_HAZARDS),
        },
        notes: layer(number).notes,
        caption: `k = ${number}`,
        isCurrent: number === slice,
      });
      return {
        boards: [board],
        slices: slices ? slicesAround(slice, slices).map(slicePane) : undefined,
        legend:
          name === undefined
            ? []
            : [
                { colours: [palette.value.reach], label: words.changed(name) },
                { colours: [palette.value.runner], label: words.justWritten, shape: "frame" },
              ],
        lines: queues.map(queueLine),
      };
    },
  };
}
