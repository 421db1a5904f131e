import type {
  Cell,
  CellStory,
  Difference,
  Exhibit,
  Format,
  IllegalMove,
  LinkError,
  MapFacts,
  Misfit,
  Note,
  NoWayOut,
  SecondStory,
  Size,
  TextError,
  Thing,
} from "../engine/wasm";

const number = (value: number): string => value.toLocaleString("en");
const count = (value: number, thing: string): string => `${value} ${thing}${value === 1 ? "" : "s"}`;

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

const at = ({ row, col }: Cell): string => `(${row}, ${col})`;
const MOVES = [
  "Down and left",
  "Down",
  "Down and right",
  "Left",
  "Wait",
  "Right",
  "Up and left",
  "Up",
  "Up and right",
];

function cellStory(story: CellStory): string {
  const fire = (ignition: number | null): string =>
    ignition === null ? "It never burns." : `It burns from second ${ignition}.`;
  switch (story.kind) {
    case "wall":
      return "A wall. It never burns, and it stops rocks.";
    case "reached":
      return `${story.arrival ? `You can be here at second ${story.arrival}` : "You start here"}${story.best ? ", on a best route" : ""}. ${fire(story.ignition)}`;
    case "burns":
      return `You could be here at second ${story.attempt}, but ${story.attempt === story.ignition ? `the fire arrives at second ${story.ignition} too, and a tie is lost` : `it burns from second ${story.ignition}`}.`;
    case "crushed":
      return `You could be here at second ${story.attempt}, but a rock is in the way then, and no later try works.`;
    case "outOfReach":
      return `You can never get here, or even next to it. ${fire(story.ignition)}`;
  }
}

function reason(why: NoWayOut): string {
  if (why.kind === "walledIn")
    return "The runner is walled in: there would be no way even without fire and rocks.";
  const fate =
    why.alive === null ? "can stay alive, but is cut off" : `can stay alive until second ${why.alive}`;
  return why.kind === "fire"
    ? `The runner ${fate}. The nearest miss is ${at(why.missed)}: it would work if the fire were lit ${count(why.seconds, "second")} later.`
    : `The runner ${fate}. The rocks stop the best try ${count(why.steps, "step")} short of the way out at ${at(why.missed)}.`;
}

function runnerMoves({ digit, escapes }: SecondStory): string {
  if (digit === null)
    return "The runner moves first, to any neighbour that is no wall and holds no rock now.";
  return `The runner moves first: ${MOVES[Number(digit) - 1]?.toLowerCase()}${escapes ? ", and out" : ""}. A cell must hold no rock now, and be safe after the world's move.`;
}

function worldMoves({ ignited, dropped, vanished, narrow }: SecondStory): string {
  const events = [
    ignited && `fire takes ${count(ignited, "more cell")}`,
    dropped && `${count(dropped, "rock")} dropped a row`,
    vanished && `${count(vanished, "rock")} vanished`,
  ];
  return `Then the world moves: ${events.filter(Boolean).join(", ") || "nothing changes"}.${narrow ? " That hits the cell which the runner has just left, and that is fine." : ""}`;
}

export const en = {
  things,
  app: {
    mode: "Mode",
    otherLanguage: "한국어",
    modes: { watch: "Watch", edit: "Edit", puzzle: "Puzzle", debug: "Debug" },
    noWasm:
      "gridescape could not load its WebAssembly solver. Check the connection and reload, or use a newer browser: Chrome 99, Firefox 114, Safari 16.4 or later.",
    workerFailed: "This was too much for the browser's memory. The map is unchanged.",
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
    stale: "This is the last map that could be read.",
    rules: ({ moves, hasFire, hasRocks, hasExit }: MapFacts) => {
      const hazards = [hasFire && "fire spreads", hasRocks && "rocks fall"].filter(Boolean).join(" and ");
      const step = `Each second the runner waits or takes a step${moves === 8 ? " (diagonals too)" : ""}`;
      return `${step}${hazards && `, then ${hazards}`}; the goal is to ${hasExit ? "reach an exit" : "step off the edge"}.`;
    },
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
      native: "Holds any map, and its title",
    } satisfies Record<Format, string>,
    format: "Format",
    detect: (found?: Format) => (found ? `Detected: ${found}` : "Detect"),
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
    untitled: "Untitled map",
    facts: ({ size, moves }: MapFacts) => `${size.width} × ${size.height} · ${moves} moves`,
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
  explain: {
    reach: "Show the reach",
    reachHint: "(where you could be)",
    halves: "Step by halves",
    layer: "Layer",
    nextLayer: "Next layer",
    layers: {
      none: "None",
      ignition: "When each cell ignites",
      arrival: "First arrival",
      best: "Cells on a best route",
    },
    seconds: (seconds: number) => `${number(seconds)} s`,
    point: "Point at a cell, or tap it, to learn whether the runner can get there, and when.",
    cell: cellStory,
    reason,
    beforeFirst:
      "Each second has two halves: the runner moves, and then fire and rocks. Step forward to see them.",
    runnerMoves,
    worldMoves,
  },
  puzzle: {
    label: "Your game",
    moves: MOVES,
    wait: "Wait",
    restart: "Restart",
    hint: "Hint",
    running: (second: number) => `Second ${second}`,
    escaped: (second: number) => `You escaped in ${count(second, "second")}`,
    caught: (burns: boolean): string => (burns ? "Caught by the fire" : "Hit by a rock"),
    position: (cell: Cell) => `You are at ${at(cell)}.`,
    par: (par: number | null) => (par === null ? "This map has no way out." : `Par is ${par}.`),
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
  debug: {
    heading: "Find my bug",
    problem: "Problem",
    preparing: "Preparing…",
    round: (round: number, more: number) =>
      `Round ${round}${more > 0 ? `, and at most ${more} more` : ", the last"}.`,
    input: "Run your program on this input",
    copyInput: "Copy the input",
    output: "Paste its output",
    check: "Check",
    again: "Start again",
    mistake: ({ name, explanation }: Exhibit): [name: string, explanation: string] => [name, explanation],
    unknown: [
      "No known mistake matches",
      "Your program is wrong on the map shown, the smallest of those tried. The command can shrink it further:",
    ],
    passed: [
      "No mistake found",
      "Every answer was right. The command tries thousands of maps, the largest included:",
    ],
    right: "Right",
    mistaken: "With the mistake",
    parting: (second: number) =>
      `The runs first differ at second ${second}, in the framed cells. Blue is where each believes that the runner could be.`,
    watchAgain: "Watch again",
    table: "Check my table of times",
    tableKind: "The table holds",
    tableText: "Your table",
    tableHint: "Paste what your program prints for the map on the board.",
    tableShape: ({ width, height }: Size) =>
      `Found no table of ${count(height, "row")} with ${width} entries each, the size of this map.`,
    tableVerdict: (cells: number) =>
      cells === 0
        ? "Every cell agrees."
        : `${count(cells, "cell")} ${cells === 1 ? "differs" : "differ"}, marked on the board. The earliest:`,
    difference: ({ cell, found, expected }: Difference) =>
      `${at(cell)}: yours says ${found ?? "never"}, and it should be ${expected ?? "never"}.`,
    catalogue: "Known mistakes",
    pack: "Download the test pack",
    noPack: "The test pack could not be made. Check the connection, and try again.",
  },
  ladder: {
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
  } satisfies Record<string, [title: string, lesson: string]>,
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
  examples: {
    escape: ["The great escape", "Outrun the fire, then cross the rockfall."],
    heels: ["At your heels", "You may leave a cell just as it catches fire."],
    tie: ["A tie is lost", "Fire and runner reach the door together."],
    detour: ["The long way round", "The nearest door is the first to burn."],
    twoFires: ["Two fires", "Every fire spreads at once, not only the first."],
    wait: ["Wait for it", "Standing still is a move, and sometimes the only one."],
    stepDown: ["Down to go up", "Back away from the rocks to reach the gap."],
    sealed: ["Walled-in fire", "A cell that fire never reaches is safe for ever."],
    cutOff: ["No way out", "Watch the reach shrink until nothing is left."],
    together: ["Fire and rocks", "You must wait, but not for too long."],
  } satisfies Record<string, [title: string, lesson: string]>,
};
