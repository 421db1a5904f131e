import type { Format, Misfit } from "../../engine/wasm";
import { misfit } from "./misfit";
import { problems } from "./problems";
import { count } from "./words";

export const edit = {
  brushName: (thing: string) => thing.replace(/^./, (first) => first.toUpperCase()),
  eraser: "Eraser",
  shapes: { freehand: "Freehand", rectangle: "Rectangle", fill: "Fill" },
  paint: "Paint, or set a corner",
  erase: "Erase",
  dropRectangle: "Drop the rectangle",
  hint: "Drag to paint, and right-click to erase. Pan with two fingers, or with Shift held.",
  title: "Title",
  note: "Note",
  noteHint: "A note, shown with the map",
  width: "Width",
  height: "Height",
  exitsBurn: "Exits burn",
  noBlizzardHere: (side: number) =>
    `A blizzard needs a cell inside the outermost ring, on a map of at most ${side} × ${side}.`,
  breaks: "Breaks",
  noHazardsWithBreaks: "A map can have hazards or breaks, and not both.",
  needsRunner: "That needs a runner. Place one first.",
  coveredEnd: "That needs a start and an exit that are two open cells, so nothing was changed.",
  moves: "Moves",
  moveCount: (moves: number) => `${moves} moves`,
  sides: { top: "Top", bottom: "Bottom", left: "Left", right: "Right" },
  resize: (side: "top" | "bottom" | "left" | "right", by: number) => {
    const [line, where] = side === "top" || side === "bottom" ? ["row", "at"] : ["column", "on"];
    return by > 0 ? `Add a ${line} ${where} the ${side}` : `Remove the ${side} ${line}`;
  },
  newMap: "New map",
  create: "Create",
  addToSet: "Add to this set",
  newMapHint:
    "“Create” starts afresh, and what you have stays under Recent maps. A set is shared as one link.",
  duplicate: "Duplicate this map",
  earlier: "Move this map up",
  later: "Move this map down",
  remove: "Delete this map",
  blizzardsCutOff: (lost: number) =>
    `${count(lost, "blizzard")} had to go, since none may be in the outermost ring. Undo brings ${lost === 1 ? "it" : "them"} back.`,
  removed: "The map is deleted. Undo brings it back.",
  setIsNative: "The text is now in gridescape’s own format, which holds any set.",
  movedToNative: (from: Format, problem: Misfit | null) =>
    `The text is now in gridescape’s own format, because that of ${problems.origin(from)} ${problem ? misfit(problem) : "has no titles or notes"}.`,
  notYet: "Nothing was drawn, because the board does not show this text yet.",
  textSetAside: "The text follows the board again. What you had typed is under Recent maps.",
  wrappingSetAside:
    "The text is now the plain map, without the code or markup around it. Undo brings that back.",
  commentsSetAside: "Its comments and labels are left out. Undo brings them back.",
};
