import type { Format, LinkError, MapFacts, Misfit, Note, TextError } from "../../engine/wasm";
import { explain } from "./explain";
import { misfit } from "./misfit";
import { problems, withOrigins } from "./problems";
import { spread } from "./spread";
import { things } from "./things";
import { all, count, number } from "./words";

/** The words of built-in maps, by their English titles. */
export type Translations = Record<string, [title: string, note: string]>;

const COUNTS_CELLS = "This problem's output counts the route's cells, which are one more than its steps.";

/** English is the model: another language that lacks a message does not compile. */
export type Messages = typeof messages;

export const messages = {
  things,
  problems,
  spread,
  app: {
    undo: "Undo",
    redo: "Redo",
    mode: "Mode",
    otherLanguage: "한국어",
    noLanguage: "한국어를 불러오지 못했습니다. 연결을 확인하고 새로 고쳐 주세요.",
    modes: { watch: "Watch", edit: "Edit", puzzle: "Puzzle", code: "Code" },
    workerFailed: "The browser ran out of memory, or the connection failed. Your text is unchanged.",
    examples: "Examples",
    more: "More",
    loading: "Loading…",
    unknownProblem: (name: string) => `This link names a problem that is not here: ${name}`,
    keys: "Keyboard shortcuts",
    onBoard: "(on the board)",
    close: "Close",
    dismiss: "Dismiss",
    cancel: "Cancel",
    tryAgain: "Try again",
    notLoaded: "This part of the page could not be loaded. Check the connection.",
    newVersion: "A new version is ready. Your map is kept.",
    update: "Update",
    copied: "Copied.",
    notCopied: "The browser did not allow copying. Select the text and copy it yourself.",
  },
  frontDoor: {
    headline: "See your BFS run, and see why it fails",
    sentence:
      "Practise breadth-first search (BFS) on grids, from a plain maze to spreading fire and falling rocks, right here in your browser.",
    learn: ["Learn BFS", "Nine steps, in Java, Python, C++ or JavaScript."],
    paste: ["Find the bug in my code", "Paste a solution, and get a small map that it fails."],
    play: ["Play or make a puzzle", "Outrun the fire yourself, then draw a map to share."],
  },
  answer: {
    label: "Answer",
    /** Why there is no answer. */
    status: {
      empty: "No map yet",
      reading: "Reading…",
      current: "Solving…",
      stroke: "Solving…",
      faulty: "The text has an error",
      undecided: "Choose the problem",
      cancelled: "Cancelled",
      failed: "Could not be solved",
    },
    verdict: (seconds: number | null): string =>
      seconds === null ? "No way out" : `Escapes in ${count(seconds, "second")}`,
    rules: ({ moves, hasFire, hasRocks, hasBlizzards, hasExit }: MapFacts) => {
      const hazards = all([
        hasFire && "fire spreads",
        hasRocks && "rocks fall",
        hasBlizzards && "blizzards move",
      ]);
      const step = `Each second the runner waits or takes a step${moves === 8 ? " (diagonals too)" : ""}`;
      return `${step}${hazards && `, then ${hazards}`}; the goal is to ${hasExit ? "reach an exit" : "step off the edge"}.`;
    },
    tie: "A tie with the fire is lost.",
    exitsBurn: "Exits burn too. A tie with the fire is won there, and lost anywhere else.",
    blizzards: "No second may end under a blizzard.",
    breaks: (breaks: number) => `Up to ${count(breaks, "wall")} may be broken, by stepping in.`,
    twists: {
      falling: "This problem's moving walls are called rocks here.",
      flood: "This problem's water is drawn as fire.",
      goddess: "This problem's demon is drawn as fire.",
      monsters: "This problem's monsters are drawn as fire, and its output does not count the last step.",
      maze: COUNTS_CELLS,
      "game-map": COUNTS_CELLS,
      "binary-matrix": COUNTS_CELLS,
      breaker: COUNTS_CELLS,
      "breaker-k": COUNTS_CELLS,
    } as Partial<Record<Format, string>>,
    judge: "Expected output",
    copy: "Copy the output",
    copyAll: (cases: number) => `Copy the output of all ${number(cases)} cases`,
  },
  cases: {
    heading: (current: number, total: number) => `Case ${number(current)} of ${number(total)}`,
    name: (position: number) => `Case ${position}`,
    previous: "Previous map",
    next: "Next map",
    page: "Cases listed",
    solving: "Solving the cases",
    stop: "Stop",
    goOn: "Go on",
    unsolved: (cases: number) => `Not solved: ${count(cases, "case")}.`,
  },
  help: {
    title: "Help",
    topics: [
      [
        "A second.",
        "The runner waits or takes one step. Then fire spreads to its four sides, and every rock drops a row. Walls stop all three.",
      ],
      [
        "A tie is lost.",
        "The runner cannot enter a cell in the second in which it ignites, nor one that holds a rock or is about to.",
      ],
      [
        "Blizzards.",
        "Each moves one cell a second, over walls too, and comes round inside the map’s outermost ring. The runner may swap places with one, but not end a second under one.",
      ],
      ["The goal.", "Reach an exit. On a map with none, step off the edge, which takes a second too."],
      [
        "Breaks.",
        "On a map with breaks, stepping into a wall breaks it. The number on the runner says how many are left.",
      ],
      [
        "Your own map.",
        "Paste a judge's input or a link anywhere on the page, or drop a file. Edit lets you draw.",
      ],
      [
        "The modes.",
        "Watch plays a best route, explains any cell that you point at, and can show the search step by step. In Puzzle you are the runner. In Code you solve a problem yourself, and see why your program fails.",
      ],
      ["Keys.", "Press ? for the keyboard shortcuts."],
    ],
  },
  text: {
    label: "Map text",
    placeholder: "Type or paste a judge's input or a link, or drop a file anywhere.",
    summary: (length: number) =>
      `The text has ${number(length)} characters, too many to show. Typing or pasting here replaces it.`,
    paste: "Paste",
    pasteHint: "Replace the text with what you copied",
    pasteByHand: "The text is selected. Paste now to replace it.",
    open: "Open a file",
    save: "Save as a file",
    saveAsItIs: "Save the text as it is",
    cannotConvert: "Only a text that has been read without an error can be saved in another format.",
    misfit: (problem: Misfit) => `Does not fit: it ${misfit(problem)}.`,
    otherCaseMisfit: (format: Format) =>
      `Another case of this text does not fit the ${problems.origin(format)} format.`,
    blizzard: "blizzard",
    format: "Format",
    whichList: "Which problem is this list for?",
    detect: (found?: string) => (found ? `Automatic: ${found}` : "Automatic"),
    place: (line: number, column: number) => `Line ${line}, column ${column}:`,
    error: ({ message, detail }: TextError) =>
      detail.kind === "ambiguous"
        ? `this reads as ${problems.origin(detail.first)} or as ${problems.origin(detail.second)}, with different answers; choose a format below.`
        : `${withOrigins(message.replace(/its problem with --format.*/, "its problem"))}.`,
    note: (note: Note) => `${withOrigins(note.message)}.`,
    tooLarge: (name: string) => `${name} is over the limit of 256 MiB.`,
    notText: (name: string) => `${name} is not a text file, so it was not opened.`,
    unreadable: (name: string) => `${name} could not be read.`,
  },
  board: {
    label: "Board",
    keys: "The arrow keys move, and ? lists all keys. A cell is given as row and column, from 0.",
    untitled: "Untitled map",
    stale: "This is the previous map.",
    errorIn: (line: number) => `The error is in line ${number(line)}.`,
    facts: ({ size, moves, breaks }: MapFacts) =>
      `${size.width} × ${size.height} · ${moves} directions${breaks ? ` · ${count(breaks, "break")}` : ""}`,
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit to view",
    pan: "Pan",
    moveCursor: "Move the cursor",
    slices: "Slices",
  },
  layers: {
    label: "Layers",
    next: "Next layer",
    names: {
      none: "None",
      reach: "Reach: where you could be",
      ignition: "Fire time",
      arrival: "Arrival time",
      both: "Fire and arrival time",
      best: "Cells on a best route",
      table: "Check my table",
    },
    range: (name: string, latest: number) => `${name}, 0 to ${number(latest)} s`,
    corners: { ignition: "Top left: fire time", arrival: "Bottom right: arrival time" },
    route: "Route",
    axes: "Row and column numbers",
    clock: "Numbers follow the clock",
    halves: "Move the runner and the hazards in turn",
  },
  drafts: {
    recent: "Recent maps",
    where:
      "Saved in this browser as you work. Browsers may still clear their storage, so keep a link or a file of what matters.",
    none: "Maps that you draw or paste will be kept here.",
    faulty: "has an error",
    manyCases: (cases: number, title: string) =>
      title ? `${title}, in a set of ${number(cases)}` : `A file of ${number(cases)} cases`,
    when: (time: number) => new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
    delete: (name: string) => `Delete ${name}`,
    confirmDelete: (name: string) => `Delete ${name} for good?`,
    notSaved:
      "Your map cannot be saved in this browser: its storage is full or blocked. Keep a link or a file.",
  },
  share: {
    share: "Share",
    openFull: "Open in gridescape",
    instead: "The map shown is not the link's.",
    broken: {
      damaged: "This link is cut short or altered. Ask for it again.",
      newer: "This link was made by a newer version of gridescape.",
      tooLarge: "This link claims a side over the limit of 4,096 cells, or too large a set.",
    } satisfies Record<LinkError, string>,
  },
  explain,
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
    steps: (step: number, end: number) => `step ${number(step)} of ${number(end)}`,
    moment: (second: number) => `second ${number(second)}`,
    step: (step: number) => `step ${number(step)}`,
    speed: "Speed",
    slower: "Slower",
    faster: "Faster",
  },
  projector: {
    open: "Projector view",
    close: "Leave the projector view",
    reveal: "Reveal the answer",
    hide: "Hide the answer",
    next: "Next map",
  },
  demo: {} as Translations,
};
