import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { History } from "../document/history";

const rowsOf = (text: string) => text.split("\n");
const at = (n: number, length: number) => n % (length + 1);

const edits = fc.oneof(
  fc.tuple(fc.nat(), fc.nat(4), fc.string({ unit: fc.constantFrom(".", "#", "\n", "불", "🔥") })).map(
    ([n, cut, typed]) =>
      (text: string) =>
        text.slice(0, at(n, text.length)) + typed + text.slice(at(n, text.length) + cut),
  ),
  fc.nat(9).map(
    (col) => (text: string) =>
      rowsOf(text)
        .map((row) => `${row.slice(0, col)}#${row.slice(col + 1)}`)
        .join("\n"),
  ),
  fc.constantFrom(
    (text: string) => text.replace(/^/gm, "."),
    (text: string) => text.replace(/.$/gm, ""),
    (text: string) => `${".".repeat(80)}\n${text}`,
    (text: string) => rowsOf(text).slice(1).join("\n"),
    () => `${`${".".repeat(80)}\n`.repeat(9)}`,
    () => "",
  ),
);

test("any run of edits is undone and redone exactly", () => {
  const property = fc.property(fc.array(fc.tuple(edits, fc.boolean()), { maxLength: 20 }), (run) => {
    const history = new History(Infinity);
    const states = [{ text: `${".".repeat(80)}\n`.repeat(9), index: 0 }];
    for (const [edit, wantsMerge] of run) {
      const [last, merges] = [states.at(-1), wantsMerge && states.length > 1];
      const next = { text: edit(last.text), index: last.index + 1 };
      history.record(last, next, merges);
      states.splice(merges ? -1 : states.length, 1, next);
    }
    let state = states.at(-1);
    for (const expected of states.toReversed().slice(1)) {
      state = history.undo(state);
      expect(state).toEqual(expected);
    }
    expect(history.canUndo).toBe(false);
    while (history.canRedo) state = history.redo(state);
    expect(state).toEqual(states.at(-1));
  });
  fc.assert(property, { seed: 5427, numRuns: 500 });
});

test("a change to a million cells is stored in far less", () => {
  const rows = Array.from({ length: 1000 }, (_, n) => n.toString(2).repeat(1000).slice(0, 1000));
  const file = (lines: string[]) => ({
    text: `1\n${lines[0].length} ${lines.length}\n${lines.join("\n")}\n`,
  });
  const changes = [
    rows.map((row) => `${row.slice(0, 500)}#${row.slice(501)}`),
    rows.map((row) => `.${row}`),
    rows.slice(1),
    rows.slice(0, -1),
  ];
  for (const changed of changes) {
    const history = new History(Infinity);
    history.record(file(rows), file(changed));
    expect(history.weight).toBeLessThan(40_000);
  }
});

test("the oldest steps give way when the budget is spent", () => {
  const history = new History(1000);
  for (let n = 0; n < 50; n++) history.record({ text: `${n}`.repeat(50) }, { text: `${n + 1}`.repeat(50) });
  expect(history.weight).toBeLessThanOrEqual(1000);
  expect(history.undo({ text: "50".repeat(50) })).toEqual({ text: "49".repeat(50) });
});
