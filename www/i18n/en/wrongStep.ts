import type { Barrier, Departure, Finding } from "../../engine/judge";
import type { Look } from "../../engine/wasm";
import { KINDS } from "./spread";
import { at, count } from "./words";

const BARRIERS: Record<Barrier, string> = {
  wall: "it is a wall",
  noBreakLeft: "it is a wall, and this route has no break left",
  edge: "it is off the map",
  noMove: "no move leads there from the cell that was taken",
  exit: "nothing spreads into the exit",
  fire: "the fire is there by then",
  rock: "a rock is there when the runner would step in",
  rockLands: "a rock lands on it then",
};

function departure(
  { cell, second, broken, queue, table, role, error }: Departure,
  look: Look | null,
): string {
  const here = at(cell);
  const when = `${KINDS[look ?? "fire"].unit} ${second}`;
  const state = broken === null ? here : `${here} with ${count(broken, "wall")} broken`;
  const reaches =
    role === "runner" ? "the runner can be there" : look ? "it is reached" : "the fire gets there";
  const barrier = (which: Barrier): string => (look && which === "wall" ? "it is empty" : BARRIERS[which]);
  switch (error.kind) {
    case "wrongTime":
      return `${here} gets ${error.found} in ${table ?? queue}, but one move on from ${at(error.from)} it should get ${error.expected}.`;
    case "forbidden":
      return `${here} joins ${queue} for ${when}, but ${barrier(error.barrier)}.`;
    case "kept":
      return `The search goes on from ${here} at ${when}, but ${barrier(error.barrier)}.`;
    case "refused":
      if (at(error.from) === here)
        return `This test keeps ${here} out of the queue, but the runner can wait there until ${when}.`;
      return `This test keeps ${state} out of the queue, but from ${at(error.from)} ${reaches} at ${when}.`;
    case "missed":
      if (at(error.from) === here)
        return `${here} is taken from ${queue} and not queued again, though the runner can wait there until ${when}.`;
      return `${at(error.from)} is taken from ${queue}, and ${state} is never queued from it, though ${reaches} at ${when}.`;
    case "tooSoon":
      return `The fire takes ${here} for ${when} before the runner has made its move of second ${error.moveOf}, and so gets ahead.`;
    case "missedSource":
      return `${here} is ${KINDS[look ?? "fire"].done} from the beginning too, but the search starts without it in its queue.`;
    case "outOfOrder":
      return `${here} is taken from ${queue} before ${at(error.waiting)}, which was reached sooner. A BFS takes the earliest cell first.`;
    case "missedExit":
      return `From ${here} the runner could step off the map at ${when}, but the search does not end here.`;
    case "stopsEarly":
      return role === "runner"
        ? `This test ends the search at ${here}, at ${when}, where the runner is not out yet.`
        : `This test ends the search at ${here}, which is the fire’s cell and not the runner’s.`;
    case "givesUp":
      return `The search gives up here, though ${here} still waits in ${queue} and has a way out.`;
    case "leftOver":
      return `${here} is taken from ${queue}, where it was left by an earlier case.`;
    case "late":
      return `${here} joins ${queue} again for ${when}, though it was reached at ${error.first} already.`;
    case "repeated":
      return `${here} joins ${queue} again, and will go on doing so: nothing marks it as visited.`;
    case "wrongRocks":
      return `${table} ${error.hasRock ? "has a rock" : "has no rock"} at ${here} once its rocks have moved, but at ${when} there should be ${error.hasRock ? "none" : "one"}.`;
  }
}

export const wrongStep = {
  go: "Go to the first wrong step",
  title: "First wrong step",
  order: "Cells are written (row, column) here.",
  line: (line: number) => `Line ${line}`,
  finding(finding: Finding, look: Look | null): string {
    switch (finding.kind) {
      case "right":
        return "Your answer is right on this input, so no step is blamed. Submit finds an input that fails, if there is one.";
      case "departure":
        return departure(finding, look);
      case "crash":
        return "The program crashes here. No wrong step was found before it.";
      case "answer":
        if (finding.said === finding.right)
          return "The search ends here with no wrong move found, but the route that it prints is wrong.";
        return `No wrong move was found, but the answer is ${finding.said || "missing"} and should be ${finding.right}. ${
          finding.variable
            ? `Until this line, ${finding.variable} would have given the right one.`
            : "It is given here: check when the search stops, and how the answer is worked out."
        }`;
      case "endless":
        return "The program does not end in time: it keeps going round this loop. No wrong move was found before that.";
      case "notUnderstood":
        return "This run goes wrong, but its search was not understood: only a BFS with a queue of cells can be checked. You can still step through it.";
      case "severalSearches":
        return "This run goes wrong, but no wrong step was found: the runner searches several times in this problem, and those searches are not checked. You can still step through them.";
      case "cut":
        return "No wrong step was found before the trace ends, and the rest could not be checked. Try a smaller map.";
      case "illegalMap":
        return "The problem never gives such a map, so a right program may fail on it, and no step is blamed.";
    }
  },
};
