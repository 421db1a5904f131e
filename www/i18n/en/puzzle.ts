import type { Cell, IllegalMove, Progress } from "../../engine/wasm";
import { things } from "./things";
import { at, count, MOVES } from "./words";

const levels = {
  firstSteps: ["First steps", "Walk to the exit, with the arrow keys or by tapping a neighbouring cell."],
  hurry: ["Hurry", "With no exit, step off the edge. The fire is as fast as you."],
  tie: ["Count first", "If the fire reaches a cell in the same second as you, you lose."],
  firstWave: ["Short cut", "The short way is open, but not for long."],
  patience: ["Patience", "Wait until a rock has passed. You cannot enter its cell as it leaves."],
  shelter: ["Shelter", "A wall stops rocks. Get under it."],
  diagonal: ["Squeeze through", "A diagonal step needs only its target to be free. Fire cannot follow."],
  retreat: ["Give way", "Rocks fall as fast as you run. Go down with them to reach the gap."],
  both: ["Between two dangers", "Wait for the rocks, as far from the fire as you can."],
  twoDetours: ["Twice around", "More than one door will be burning by the time you get there."],
  downpour: ["Downpour", "Plan for the second shower while you dodge the first."],
  finale: ["The last building", "Everything at once."],
} satisfies Record<string, [title: string, lesson: string]>;

export const puzzle = {
  levels,
  label: "Your game",
  moves: MOVES,
  wait: "Wait",
  undo: "Undo",
  restart: "Restart",
  next: "Next puzzle",
  hint: "Hint",
  running: (second: number) => `Second ${second}`,
  escaped: (second: number) => `You escaped in ${count(second, "second")}`,
  caught: { fire: "Caught by the fire", rock: "Hit by a rock", blizzard: "Caught in a blizzard" },
  position: (cell: Cell) => `You are at row ${cell.row}, column ${cell.col}.`,
  surroundings: ({ beside, exit }: Progress) =>
    beside.map(([digit, thing]) => `${MOVES[Number(digit) - 1]}: ${things[thing]}. `).join("") +
    (exit ? `There is an exit at ${at(exit)}.` : ""),
  par: (par: number | null) =>
    par === null ? "This map has no way out." : `Par is ${count(par, "second")}.`,
  compare: (seconds: number, par: number) =>
    seconds === par
      ? "That is par: no route is faster."
      : `That is ${count(seconds - par, "second")} over par. The thin line is a best route.`,
  illegal: {
    wall: "A wall is in the way.",
    rock: "A rock is in the way.",
    closedEdge: "The edges are closed. Head for an exit.",
    diagonal: "This map has no diagonal moves.",
    gameOver: "The game is over. Undo, or restart.",
    noWayOut: "There is no way out from here.",
  } satisfies Record<IllegalMove, string>,
  hinted: (move: string) => `Hint: ${move}.`,
  tooLate: "It is too late: there is no way out from here.",
  noReturn: (move: number) => `Escape became impossible with move ${move}.`,
  goBack: "Go back",
  goBackTo: (move: number) => `Go back to before move ${move}`,
  preview: "Preview the next second",
  showBest: "Show a best route",
  ladder: (solved: number, total: number) => `Ladder: ${solved} of ${total} solved`,
  ladderHint: "Each puzzle adds one idea. Start with 1.",
  rung: (position: number, title: string, isSolved: boolean) =>
    `${position}. ${title}${isSolved ? " (solved)" : ""}`,
  hazards: "Hazards",
  kinds: { native: "Fire and rocks", fire: "Fire", falling: "Rocks", blizzards: "Blizzards" },
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  newPuzzle: "New puzzle",
  making: "Making a puzzle…",
  notGenerated: "No puzzle could be made this time. Check the connection, and try again.",
};
