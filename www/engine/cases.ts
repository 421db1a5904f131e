// These functions run on whichever thread calls them.

import {
  type Answer,
  asTextError,
  type CaseSummary,
  Cases,
  type Format,
  type Opening,
  type TextError,
  utf8,
  type View,
  withHandle,
} from "./wasm";

/** A case, and where its lines start and end in the text. */
export interface CaseEntry extends CaseSummary {
  start: number;
  end: number;
}

/** The lines that give this case when they are read by themselves. */
export const linesOf = (text: string, { plain, start, end }: CaseEntry): string =>
  plain ?? text.slice(start, end);

/** Reads `text` case by case. Returns the error, if any. */
export function readCases(
  text: string,
  format: Format | undefined,
  onCase: (entry: CaseEntry) => void,
): TextError | null {
  let line = 1;
  let offset = 0;
  const startOf = (wanted: number): number => {
    for (; line < wanted; line++) offset = text.indexOf("\n", offset) + 1 || text.length;
    return offset;
  };
  try {
    withHandle(new Cases(utf8(text), format), (cases) => {
      for (let summary = cases.readNext(); summary; summary = cases.readNext())
        onCase({ ...summary, start: startOf(summary.firstLine), end: startOf(summary.lastLine + 1) });
    });
    return null;
  } catch (thrown) {
    return asTextError(thrown);
  }
}

/** The cases of a text, up to its first error. */
export function casesOf(text: string, format?: Format): CaseEntry[] {
  const cases: CaseEntry[] = [];
  readCases(text, format, (entry) => cases.push(entry));
  return cases;
}

/** The fragment of one link to all the cases of a sound text. It is empty if they are too much for one. */
export const linkToCases = (text: string, format: Format | undefined, opening: Opening, view: View): string =>
  withHandle(new Cases(utf8(text), format), (cases) => cases.link(opening, view));

export type KeyedAnswer = [key: string, answer: Answer];

/** Solves the cases of a sound text that have these keys, each once. */
export function solveCases(
  text: string,
  format: Format | undefined,
  keys: string[],
  onAnswer: (found: KeyedAnswer) => void,
): void {
  const wanted = new Set(keys);
  withHandle(new Cases(utf8(text), format), (cases) => {
    for (let summary = cases.readNext(); summary && wanted.size > 0; summary = cases.readNext())
      if (wanted.delete(summary.key)) onAnswer([summary.key, cases.solve()]);
  });
}
