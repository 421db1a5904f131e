import { asTextError, type CaseSummary, Cases, type Format, type TextError, utf8 } from "./wasm";

/** A case, and where its lines start and end in the text. */
export interface CaseEntry extends CaseSummary {
  start: number;
  end: number;
}

/** Reads and solves `text` case by case, on whichever thread calls it. Returns the error, if any. */
export function readCases(
  text: string,
  format: Format | undefined,
  onCase: (entry: CaseEntry) => void,
): TextError | undefined {
  const cases = new Cases(utf8(text), format);
  let [line, offset] = [1, 0];
  const startOf = (wanted: number): number => {
    for (; line < wanted; line++) offset = text.indexOf("\n", offset) + 1 || text.length;
    return offset;
  };
  try {
    for (let summary = cases.solveNext(); summary; summary = cases.solveNext()) {
      onCase({ ...summary, start: startOf(summary.firstLine), end: startOf(summary.lastLine + 1) });
    }
    return undefined;
  } catch (thrown) {
    return asTextError(thrown);
  } finally {
    cases.free();
  }
}
