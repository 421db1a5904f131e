import type { Cell, CellReport, Hazards, MapFacts, NoWayOut, Progress, SecondStory } from "../../engine/wasm";
import { all, at, count, MOVES } from "./words";

function cellStory({ story, isOccupied }: CellReport, { hasFire, hasRocks, breaks }: MapFacts): string {
  const fire = (ignition: number | null): string =>
    !hasFire ? "" : ignition === null ? "It never burns." : `It burns from second ${ignition}.`;
  switch (story.kind) {
    case "wall":
      if (breaks > 0) return "A wall, which you cannot get to with a break left.";
      return `A wall.${hasFire ? " It never burns." : ""}${hasRocks ? " It stops rocks." : ""}`;
    case "reached":
      return `${story.arrival ? `You can be here at second ${story.arrival}` : "You start here"}${story.best ? ", on a best route" : ""}. ${fire(story.ignition)}`;
    case "burns":
      return `You could be here at second ${story.attempt}, but ${story.attempt === story.ignition ? `the fire arrives at second ${story.ignition} too, and a tie is lost` : `it burns from second ${story.ignition}`}.`;
    case "crushed":
      return `You could be here at second ${story.attempt}, but ${isOccupied ? `it still holds a rock at second ${story.attempt - 1}, when you would step in` : "a rock lands on it in that second"}. No later try works.`;
    case "snowed":
      return `You could be here at second ${story.attempt}, but so is a blizzard. No later try works.`;
    case "outOfReach":
      return `You can never get here. ${fire(story.ignition)}`;
  }
}

const kinds = ({ fire, rock, blizzard }: Hazards): string =>
  all([fire && "the fire", rock && "the rocks", blizzard && "the blizzards"]);

function reason(why: Exclude<NoWayOut, { kind: "unreached" }>): string {
  if (why.kind === "blocked") return `The corner ${at(why.cell)} is itself a wall.`;
  if (why.kind === "tooFewBreaks") return `Every way out goes through at least ${count(why.needed, "wall")}.`;
  if (why.kind === "walledIn") return "Walls alone close every way out.";
  const fate =
    why.alive === null ? "can stay alive, but is cut off" : `can stay alive until second ${why.alive}`;
  if (why.kind === "several") {
    const stop = why.first.rock || why.first.blizzard ? "stop" : "stops";
    const rest = kinds(why.later) && ` Otherwise ${kinds(why.later)} would close the way.`;
    return `The runner ${fate}: ${kinds(why.first)} ${stop} the best try ${count(why.steps, "step")} short of the way out at ${at(why.missed)}.${rest}`;
  }
  return why.kind === "fire"
    ? `The runner ${fate}. The nearest miss is ${at(why.missed)}: it would work if the fire were lit ${count(why.seconds, "second")} later.`
    : `The runner ${fate}. The ${why.kind === "rocks" ? "rocks" : why.rocks ? "rocks and blizzards" : "blizzards"} stop the best try ${count(why.steps, "step")} short of the way out at ${at(why.missed)}.`;
}

function runnerMoves({ digit, escapes }: SecondStory): string {
  if (digit === null)
    return "The runner moves first, to any neighbour that is no wall and holds no rock now.";
  return `The runner moves first: ${MOVES[Number(digit) - 1]?.toLowerCase()}${escapes ? ", and out" : ""}. A cell must hold no rock now, and be safe after the world's move.`;
}

function worldMoves({ ignited, dropped, vanished, blown, narrow }: SecondStory): string {
  const events = [
    ignited && `fire takes ${count(ignited, "more cell")}`,
    dropped && `${count(dropped, "rock")} dropped a row`,
    vanished && `${count(vanished, "rock")} vanished`,
    blown && `${count(blown, "blizzard")} moved on`,
  ];
  return `Then the world moves: ${events.filter(Boolean).join(", ") || "nothing changes"}.${narrow ? " That hits the cell which the runner has just left, and that is fine." : ""}`;
}

export const explain = {
  showSearch: "Show the search",
  wait(seconds: number | null): string {
    if (seconds === null) return "You could wait for ever and still get out.";
    return seconds === 0
      ? "You cannot wait even one second."
      : `You could wait ${count(seconds, "second")} and still get out.`;
  },
  trip: (seconds: number) => `There, back and there again takes ${count(seconds, "second")}.`,
  player: ({ status, second }: Progress) =>
    ({
      escaped: `The player's route gets out in ${count(second, "second")}.`,
      caught: `The player is caught in second ${second}.`,
      running: `The player stops after ${count(second, "second")}.`,
    })[status],
  broken(walls: Cell[], left: number): string {
    const which = walls.length > 4 ? count(walls.length, "wall") : all(walls.map(at)) || "no wall";
    return `The route breaks ${which}. Breaks left now: ${left}.`;
  },
  showPlayer: "Replay it",
  showTrip: "Play all three legs",
  showWait: "Show me",
  showFastest: "Back to the fastest",
  anyway: "Explain this map (it is large, so that takes a while)",
  point: "Point at a cell, or tap it, to learn whether the runner can get there, and when.",
  cell: cellStory,
  reason,
  beforeFirst:
    "Each second has two halves: the runner moves, and then the hazards. Step forward to see them.",
  runnerMoves,
  worldMoves,
};
