import type { Thing } from "../../engine/wasm";

export const things = {
  floor: "floor",
  wall: "wall",
  fire: "fire",
  rock: "rock",
  exit: "exit",
  rockOnExit: "rock on an exit",
  runner: "runner",
  blizzardUp: "blizzard going up",
  blizzardDown: "blizzard going down",
  blizzardLeft: "blizzard going left",
  blizzardRight: "blizzard going right",
} satisfies Record<Thing, string>;
