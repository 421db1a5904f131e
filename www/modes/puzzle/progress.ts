// Which levels of a set have been won. docs/links.md has the stored form.

import { signal } from "@preact/signals";
import { embedded } from "../../document/opening";
import { recall, remember } from "../../engine/preferences";

export type Mark = "won" | "par";
type Marks = Partial<Record<string, Mark>>;

export const LADDER = "ladder";

/** The levels of the ladder by their names under `gridescape.solved`, which has no mark for par. */
const SOLVED_NAMES = new Map(
  Object.entries({
    firstSteps: "First steps",
    hurry: "Hurry",
    tie: "Count first",
    firstWave: "Short cut",
    patience: "Patience",
    shelter: "Shelter",
    diagonal: "Squeeze through",
    retreat: "Give way",
    both: "Between two dangers",
    twoDetours: "Twice around",
    downpour: "Downpour",
    finale: "Cave-in",
  }),
);

const keyOf = (set: string): string => `gridescape.progress.${set}`;

/** All that an embed has, or a browser whose storage is blocked. */
const ofThisVisit = signal<Record<string, Marks>>({});
// Another tab has won something.
addEventListener("storage", () => {
  ofThisVisit.value = { ...ofThisVisit.value };
});

function stored(set: string): Marks {
  try {
    return { ...JSON.parse(recall(keyOf(set)) ?? "{}").marks };
  } catch {
    return {};
  }
}

export function marksOf(set: string): Marks {
  const solved = set === LADDER ? (recall("gridescape.solved")?.split(" ") ?? []) : [];
  const marks: Marks = Object.fromEntries(
    solved.flatMap((name) => SOLVED_NAMES.get(name) ?? []).map((level) => [level, "won"]),
  );
  for (const [level, mark] of [stored(set), ofThisVisit.value[set] ?? {}].flatMap(Object.entries))
    if (marks[level] !== "par" && (mark === "won" || mark === "par")) marks[level] = mark;
  return marks;
}

/** A slower win leaves the mark for par. */
export function record(set: string, level: string, mark: Mark): void {
  const marks = marksOf(set);
  if (marks[level] !== "par") marks[level] = mark;
  if (!embedded.value) remember(keyOf(set), JSON.stringify({ version: 1, marks }));
  ofThisVisit.value = { ...ofThisVisit.value, [set]: marks };
}
