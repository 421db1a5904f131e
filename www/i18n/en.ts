import type { Format, MapFacts, Note, TextError } from "../engine/wasm";

const number = (value: number): string => value.toLocaleString("en");
const count = (value: number, thing: string): string => `${value} ${thing}${value === 1 ? "" : "s"}`;

export const en = {
  app: {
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
    verdict: (seconds: number | null) =>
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
    placeholder: "Type or paste a judge's input, or drop a file anywhere.",
    summary: (length: number) =>
      `The text has ${number(length)} characters, too many to show. Typing or pasting here replaces it.`,
    open: "Open a file",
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
  },
  layers: {
    reach: "Show the reach",
    reachHint: "(where the runner could be by now)",
  },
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
