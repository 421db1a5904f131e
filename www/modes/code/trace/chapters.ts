// The map that each part of a trace is drawn on.

import { openMap } from "../../../board/figure/pane";
import { type CaseEntry, linesOf } from "../../../engine/cases";
import type { Chapter } from "../../../engine/judge";
import { GridMap, MapSolver, type Size, utf8, withHandle } from "../../../engine/wasm";
import type { Shown } from "../../../solution/stage";

export interface TracedCase extends Size {
  shown: Shown;
  /** Its rows as the program reads them. */
  rows: string[];
}

export interface DrawnChapter extends Chapter {
  map: TracedCase;
}

export function tracedCase(input: string, entry: CaseEntry): TracedCase {
  const lines = linesOf(input, entry);
  const link = withHandle(GridMap.read(utf8(lines), entry.format), (map) =>
    withHandle(new MapSolver(map), (solver) => solver.asLink()),
  );
  return { ...entry.size, shown: openMap(link), rows: lines.trimEnd().split("\n").slice(-entry.size.height) };
}
