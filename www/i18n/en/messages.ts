import type {
  Cell,
  Format,
  IllegalMove,
  LinkError,
  MapFacts,
  Misfit,
  Note,
  Progress,
  TextError,
  Thing,
} from "../../engine/wasm";
import { debug } from "./debug";
import { explain } from "./explain";
import { examples, ladder } from "./lessons";
import { at, count, MOVES, number } from "./words";

const things = {
  floor: "floor",
  wall: "wall",
  fire: "fire",
  rock: "rock",
  exit: "exit",
  rockOnExit: "rock on an exit",
  runner: "runner",
} satisfies Record<Thing, string>;

function misfit(problem: Misfit): string {
  switch (problem.kind) {
    case "thing":
      return `has no ${things[problem.thing]}`;
    case "moves":
      return `always has ${problem.expected} moves`;
    case "noExit":
      return "needs an exit";
    case "corners":
      return "starts bottom left and exits top right";
    case "size":
      return `is always ${problem.side} × ${problem.side}`;
  }
}

/** English is the model: another language that lacks a message does not compile. */
export type Messages = typeof messages;

export const messages = {
  things,
  app: {
    mode: "Mode",
    otherLanguage: "한국어",
    noLanguage: "한국어를 불러오지 못했습니다. 연결을 확인하고 새로 고쳐 주세요.",
    modes: { watch: "Watch", edit: "Edit", puzzle: "Puzzle", debug: "Debug" },
    workerFailed: "The browser ran out of memory, or the connection failed. The map is unchanged.",
    examples: "Examples",
    keys: "Keyboard shortcuts",
    onBoard: "(on the board)",
    close: "Close",
    dismiss: "Dismiss",
    cancel: "Cancel",
    copied: "Copied.",
    notCopied: "The browser did not allow copying. Select the text and copy it yourself.",
  },
  answer: {
    label: "Answer",
    solving: "Solving…",
    verdict: (seconds: number | null): string =>
      seconds === null ? "No way out" : `Escapes in ${count(seconds, "second")}`,
    stale: "The text cannot be read now, so this is the last map that could.",
    rules: ({ moves, hasFire, hasRocks, hasExit }: MapFacts) => {
      const hazards = [hasFire && "fire spreads", hasRocks && "rocks fall"].filter(Boolean).join(" and ");
      const step = `Each second the runner waits or takes a step${moves === 8 ? " (diagonals too)" : ""}`;
      return `${step}${hazards && `, then ${hazards}`}; the goal is to ${hasExit ? "reach an exit" : "step off the edge"}.`;
    },
    twists: {
      flood: "This problem's water is drawn as fire.",
      monsters: "This problem's monsters are drawn as fire, and its judge does not count the last step.",
    } as Partial<Record<Format, string>>,
    judge: "Judge's output",
    copy: "Copy the output",
    copyAll: (cases: number) => `Copy the output of all ${number(cases)} cases`,
  },
  cases: {
    heading: (current: number, total: number) => `Case ${number(current)} of ${number(total)}`,
    name: (position: number) => `Case ${position}`,
    page: "Cases listed",
    reading: "Reading…",
    cancelled: "Cancelled. The rest of the text has not been read.",
  },
  text: {
    label: "Map text",
    placeholder: "Type or paste a judge's input or a link, or drop a file anywhere.",
    summary: (length: number) =>
      `The text has ${number(length)} characters, too many to show. Typing or pasting here replaces it.`,
    open: "Open a file",
    save: "Save as a file",
    saveAsItIs: "Save the text as it is",
    misfit: (problem: Misfit) => `Does not fit: it ${misfit(problem)}.`,
    otherCaseMisfit: (format: Format) =>
      `Another case of this text is faulty, or does not fit format ${format}.`,
    problems: {
      fire: "Baekjoon 5427",
      falling: "Baekjoon 16954",
      joe: "Baekjoon 4179",
      "joe-cases": "UVa 11624",
      flood: "Baekjoon 3055",
      monsters: "CSES 1194",
      statues: "Codeforces 128A",
      native: "any map",
    } satisfies Record<Format, string>,
    format: "Format",
    detect: (found?: string) => (found ? `Detected: ${found}` : "Detect"),
    place: (line: number, column: number) => `Line ${line}, column ${column}:`,
    error: (error: TextError) => `${error.message.replace("with --format", "a format below")}.`,
    note: (note: Note) => `${note.message}.`,
    tooLarge: (name: string) => `${name} is over the limit of 256 MiB.`,
    unreadable: (name: string) => `${name} could not be read.`,
    decoded: (name: string, encoding: string) =>
      `Read ${name} as ${encoding}. Your own program may expect plain ASCII.`,
  },
  board: {
    label: "Board",
    keys: "The arrow keys move, and ? lists all keys. A cell is given as row and column, from 0.",
    untitled: "Untitled map",
    facts: ({ size, moves }: MapFacts) => `${size.width} × ${size.height} · ${moves} directions`,
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit to view",
    pan: "Pan",
    moveCursor: "Move the cursor",
  },
  edit: {
    undo: "Undo",
    redo: "Redo",
    brushes: { wall: "Wall", fire: "Fire", rock: "Rock", exit: "Exit", runner: "Runner", floor: "Eraser" },
    shapes: { freehand: "Freehand", rectangle: "Rectangle", fill: "Fill" },
    paint: "Paint, or set a corner",
    erase: "Erase",
    dropRectangle: "Drop the rectangle",
    hint: "Drag to paint, and right-click to erase. Pan with two fingers, or with Shift held.",
    title: "Title",
    width: "Width",
    height: "Height",
    moves: "Moves",
    moveCount: (moves: number) => `${moves} moves`,
    sides: { top: "Top", bottom: "Bottom", left: "Left", right: "Right" },
    resize: (side: "top" | "bottom" | "left" | "right", by: number) => {
      const [line, where] = side === "top" || side === "bottom" ? ["row", "at"] : ["column", "on"];
      return by > 0 ? `Add a ${line} ${where} the ${side}` : `Remove the ${side} ${line}`;
    },
    newMap: "New map",
    create: "Create",
    movedToNative: (from: Format, problem: Misfit | null) =>
      `The format is now native, because ${from} ${problem ? misfit(problem) : "has no title"}.`,
    textSetAside: "The text follows the board again. What you had typed is under Recent maps.",
    fixTextFirst: "This edit rewrites every case, so mend the error in the text first.",
  },
  drafts: {
    recent: "Recent maps",
    where: "Saved in this browser as you work.",
    none: "Maps that you draw or paste will be kept here.",
    when: (time: number) => new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
    delete: (name: string) => `Delete ${name}`,
    confirmDelete: (name: string) => `Delete ${name} for good?`,
    notSaved:
      "Your map cannot be saved in this browser: its storage is full or blocked. Keep a link or a file.",
  },
  share: {
    share: "Share",
    making: "Making the link…",
    copied: "Link copied",
    copyIt: "Copy this link",
    copy: "Copy the link",
    link: "Link",
    tooLongToShow: "Too long to show. Use the copy button.",
    openAt: (second: number) => `Open at second ${number(second)}`,
    long: (length: number) => `This link has ${number(length)} characters, and chat apps may cut it.`,
    embed: "Copy <iframe>",
    openFull: "Open in gridescape",
    png: "Save PNG",
    gif: "Save GIF",
    exporting: "Making the GIF",
    notExported: "The picture could not be made. Check the connection, and try again.",
    asPuzzle: "Share as a puzzle",
    file: "Save the file instead",
    loopback:
      "This address works only on this machine. Anyone can still open the link by pasting it into “Map text” in their own copy of gridescape.",
    instead: "The map shown is not the link's.",
    broken: {
      damaged: "This link is cut short or altered. Ask for it again.",
      newer: "This link was made by a newer version of gridescape.",
      tooLarge: "This link claims a side over the limit of 4,096 cells.",
    } satisfies Record<LinkError, string>,
  },
  explain,
  puzzle: {
    label: "Your game",
    moves: MOVES,
    wait: "Wait",
    undo: "Undo",
    restart: "Restart",
    next: "Next puzzle",
    hint: "Hint",
    running: (second: number) => `Second ${second}`,
    escaped: (second: number) => `You escaped in ${count(second, "second")}`,
    caught: (burns: boolean): string => (burns ? "Caught by the fire" : "Hit by a rock"),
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
    goBack: (move: number) => `Go back to before move ${move}`,
    preview: "Preview the next second",
    showBest: "Show a best route",
    ladder: (solved: number, total: number) => `Ladder: ${solved} of ${total} solved`,
    ladderHint: "Each puzzle adds one idea. Start with 1.",
    rung: (position: number, title: string, isSolved: boolean) =>
      `${position}. ${title}${isSolved ? " (solved)" : ""}`,
    hazards: "Hazards",
    kinds: { native: "Fire and rocks", fire: "Fire", falling: "Rocks" },
    difficulty: "Difficulty",
    difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
    newPuzzle: "New puzzle",
    notGenerated: "No puzzle was found this time. Try again.",
  },
  debug,
  ladder,
  playback: {
    play: "Play",
    pause: "Pause",
    playOrPause: "Play or pause",
    back: "Step back",
    forward: "Step forward",
    first: "Go to the start",
    last: "Go to the end",
    second: "Second",
    clock: (second: number, end: number) => `second ${number(second)} of ${number(end)}`,
    speed: "Speed",
    slower: "Slower",
    faster: "Faster",
  },
  examples,
};
