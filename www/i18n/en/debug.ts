import type { Format } from "../../engine/wasm";
import type {
  Cause,
  Fault,
  Flaw,
  Ladder,
  Objection,
  Obstacle,
  PathFlaw,
  Progress,
  Refusal,
  Timing,
} from "../../engine/workshop";
import { trace } from "./trace";
import { at, count, number } from "./words";

const seconds = (time: number): string =>
  time >= 600 ? "over 10 minutes" : `${time.toFixed(time < 9.95 ? 2 : 0)} s`;
const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
const maps = (total: number): string => (total === 1 ? "1 map" : `${number(total)} maps`);

function pathFlaw(flaw: PathFlaw): string {
  switch (flaw.kind) {
    case "noLength":
      return "The length of the path is missing.";
    case "letter":
      return `Step ${flaw.step} of the path is not U, D, L or R.`;
    case "lengthDiffers":
      return `The length is given as ${flaw.stated}, and the path has ${count(flaw.steps, "step")}.`;
    case "tooLong":
      return `The path has ${flaw.steps} steps, and at most ${flaw.most} are allowed.`;
    case "wall":
      return `Step ${flaw.step} of the path, from ${at(flaw.from)}, runs into a wall.`;
    case "caught":
      return `Step ${flaw.step} of the path enters ${at(flaw.cell)}, where the runner is caught.`;
    case "leavesMap":
      return `Step ${flaw.step} leaves the map, and the path must end on the border.`;
    case "endsInside":
      return `The path ends at ${at(flaw.cell)}, which is not on the border.`;
  }
}

function wrong(flaw: Flaw, right: string, said: string): string {
  if (typeof flaw === "object") return pathFlaw(flaw.path);
  if (flaw === "missing")
    return `The answer is ${right}, and your output ends before that. Look for a missing line end or flush, or an early exit.`;
  if (flaw === "label")
    return `It printed ${said}. The line must open with its case’s label, as in the expected output.`;
  if (flaw === "surplus")
    return "It prints more than one answer a case. Look for a debug print or a missing return.";
  return `The answer is ${right}, and it printed ${said}.`;
}

const LADDERS: Record<Ladder, string> = {
  hall: "in an empty hall",
  corridor: "in one long corridor",
  fires: "on maps with many fires",
  cases: "with the number of tiny cases",
  routes: "with the number of routes",
};

export const debug = {
  program: "Your program",
  problem: "Problem",
  language: "Language",
  languages: {
    java: "Java",
    python: "Python",
    cpp: "C++",
    javascript: "JavaScript",
    other: "Other",
  },
  yourCode: "Your code",
  codeHint: "Paste your solution here, or drop its file. It never leaves this browser.",
  open: "Open a source file",
  find: "Find my bug",
  stop: "Stop",
  example: "Try a wrong example",
  tooLong: "That is over 1 MiB, the limit for a program, so it was not taken.",
  notKept: "This browser would not store your code, so keep a copy of your own.",
  unknownProblem: "The code does not show which problem it solves. Check the one chosen above.",
  /** For problems whose own sites never run a program on standard input. */
  expects: {
    blizzards: "The program must read the valley from standard input, and print both parts, a line each.",
    safehouse:
      "A Solution class alone is not enough. The program must read one line, such as [[0,2,0],[0,1,0]], from standard input, and print the answer. In Python, add: import json; print(Solution().maximumMinutes(json.loads(input())))",
  } as Partial<Record<Format, string>>,
  couldBe: (problem: string) => `It could also be ${problem}, whose input is laid out differently.`,
  looksLike: (problem: string) =>
    `This code looks like a solution to ${problem}. Check the problem chosen above.`,

  findings: "What was found",
  verdict: "Verdict",
  welcome: "Wrong, and you can’t see why?",
  ways: {
    java: "Paste your solution, and get a small map on which it fails. Python and JavaScript run right here. For Java and C++ you get one file to run in your IDE.",
    cpp: "Paste your solution, and get a small map on which it fails. For C++ you get one file to run in your IDE.",
    python:
      "Paste your solution, and get a small map on which it fails. Python runs right here, after one download of at most 14 MB.",
    javascript:
      "Paste your solution, and get a small map on which it fails. JavaScript runs right here, as in Node.",
    other:
      "For any other language you run each input yourself, and paste the output. That tries far fewer maps, and needs no code here.",
  },
  pythonLicence: "Python is Pyodide: its licence",
  looking: "Looking for a bug…",
  progress: "Progress",
  activities: {
    preparing: "Preparing the maps",
    starting: "Starting Python",
    judging: "Marking the answers",
  },
  downloading: (bytes: number, total: number) =>
    `Downloading Python, once: ${megabytes(bytes)} of ${megabytes(total)} MB`,
  hunting: ({ stage, maps: tried }: Progress) =>
    `${
      {
        searching: "Trying small maps",
        timing: "Timing it on maps that grow",
        worstCases: "Trying the largest maps",
        shrinking: "Making the failure smaller",
        naming: "Naming the mistake",
      }[stage]
    }: ${maps(tried)} so far`,
  stopped: "Stopped",
  noVerdict: "There is no verdict.",
  notJudged: "Not judged",
  old: "Old verdict: the program has changed since",
  verdicts: {
    wrong: "Wrong answer",
    crashed: "Crashed",
    slow: "Too slow",
    cannot: "Cannot run",
    passed: "No failure",
  },

  cannot: {
    noCode: "There is no code yet. Paste your solution first.",
    noMain: "The code has no main. Paste the whole program, and check the language.",
    noPython:
      "Python could not be downloaded. Check the connection, and try again. Some copies of this site lack it.",
    failed: "The browser ran out of memory, or the connection failed. Your code is unchanged, so try again.",
  },
  syntax: (line?: number) => `There is a syntax error${line ? ` on line ${line}` : ""}.`,
  ignoresInput({ file, crashes }: Extract<Obstacle, { kind: "ignoresInput" }>): string {
    if (file)
      return `It does not use its input, and names ${file}. Remove the line that opens that file, as for the judge.`;
    return crashes
      ? "It stops before it reads its input."
      : "It prints the same whatever its input. Read standard input, and not a sample in the code.";
  },
  onlyDebugText: (text: string, tried: number) =>
    `It also prints “${text}”, which a judge would refuse. Nothing else was found wrong on ${maps(tried)}. Remove the debug prints, and try again.`,

  passed: (tried: number, problem: string) =>
    `Every answer to ${maps(tried)} of ${problem} was right, which is no proof.`,
  cutShort: "Some planned maps were left out, for want of time or room.",
  slowest: ({ size, seconds: time }: Timing) =>
    `The slowest run took ${seconds(time)} here, at ${size.width} × ${size.height}.`,
  namesFile: (file: string) => `The code names ${file}: make sure that it is not opened at the judge.`,
  failsAsBefore: "An earlier counter-example still fails.",
  passesEarlier: "The earlier counter-examples pass now.",

  inCase: (which: number, cases: number) => `In case ${which} of ${cases}:`,
  fault(fault: Fault): string {
    switch (fault.kind) {
      case "wrong":
        return wrong(fault.flaw, fault.right, fault.said);
      case "crash":
        return `It ends with an error on this input (${fault.status}).`;
      case "time":
        return `It was still running on this input after ${Math.round(fault.seconds)} s. Look for a loop that never ends, or a cell that is queued again and again.`;
      case "memory":
        return "It runs out of memory on this input. Look for a cell that is queued again and again.";
      case "endless":
        return "It prints without end on this input, and was stopped.";
      case "growth":
        return `Its time climbs steeply ${LADDERS[fault.ladder]}. At that rate, this input would take ${fault.forecast >= 600 ? "" : "about "}${seconds(fault.forecast)} here.`;
    }
  },
  atLine: (line: number, wasStopped: boolean): string =>
    wasStopped ? `It was stopped on line ${line}.` : `See line ${line}.`,
  onlyAnswer: (answer: string) => `It answered ${answer || "nothing"} to every small map.`,
  alsoPrints: (text: string) => `It also prints “${text}”, which a judge would refuse.`,
  causes: {
    noVisitedMarks: [
      "This fits a search with no visited marks.",
      "Mark a cell as visited when it enters the queue, and never queue a marked one.",
    ],
    workPerFire: [
      "This fits work per fire.",
      "Put all the fires into one queue, and search once. A list that is searched for each cell, or taken from with pop(0) or shift(), does this too.",
    ],
    workPerSecond: [
      "This fits work per second.",
      "Look for something that goes over, or copies, the whole map, the old fire or the route at each step.",
    ],
    costPerCase: [
      "This fits a cost per case.",
      "Make or clear only as much of each array as the case needs.",
    ],
  } satisfies Record<Cause, [name: string, advice: string]>,
  rung: (ladder: Ladder, { size, amount }: Timing): string =>
    ladder === "cases"
      ? count(amount, "case")
      : ladder === "routes"
        ? `${number(amount)} routes`
        : `${size.width} × ${size.height}`,
  rungTime: ({ seconds: time, wasStopped }: Timing) => `${wasStopped ? "stopped at " : ""}${seconds(time)}`,

  named: (name: string, detail: string | null, isCertain: boolean) =>
    `${isCertain ? "Likely mistake" : "It may be"}: ${name}${detail ? ` (${detail})` : ""}.`,
  grade: (isCertain: boolean): string =>
    isCertain
      ? "It explains every answer that your program gave."
      : "It fits this map, though the cause may be another. If it is this one:",
  kinds: "It fails in more than one way:",

  counterExample: "Counter-example",
  copyInput: "Copy the counter-example",
  openInWatch: "Open this map in Watch",
  expected: "Expected",
  got: "Got",
  nothing: "nothing",
  checker: {
    name: "The checker",
    waiting: "Now run the checker",
    why: "A browser cannot run Java or C++. The checker is your code and the test maps in one file, and the verdict appears here when you paste what it prints.",
    copy: "Copy the checker",
    save: "Save the checker as a file",
    copied: "Copied. Paste it into a new file in your IDE.",
    notCopied: "The browser did not allow copying. Save the checker as a file instead.",
    holds: (total: number) => `Your code, with ${maps(total)}`,
    retries: "It tries the earlier counter-examples first",
    inJava: "Paste it into a new file, Checker.java, directly under src.",
    inCpp: "Paste it into the only .cpp file of an empty project.",
    run: "Run it once, with no input, and paste what it prints here.",
    output: "Checker's output",
    shrink: "For a smaller map, press “Find my bug” again, and run the new checker.",
    refusals: {
      noBlock:
        "This text has no block from a checker, which begins with “gridescape: copy from here”. If the checker did not compile, mend that error in your code here, and copy a new one.",
      source: "This is the checker itself. Run it in your IDE, and paste what it prints.",
      damaged: "The block is cut or changed. Copy all of it, from its first line of = to its last.",
      otherProblem: "This block is from a checker for another problem. Copy the checker again, and run it.",
      otherCode: "This block is from a checker with other code. Copy the checker again, and run it.",
      otherVersion: "This block is from another version of this page. Copy the checker again, and run it.",
    } satisfies Record<Refusal, string>,
  },

  byHand: {
    waiting: "Now run your program",
    first: "One run is a start. You can go on for as long as you like.",
    more: "Each further input makes a hidden bug less likely.",
    smaller: "If you run this one too, the counter-example may get smaller.",
    input: "Run your program on this input",
    copyInput: "Copy the input",
    output: "Paste its output",
    check: "Check",
    checkAnyway: "Check it anyway",
    passed: (tried: number) =>
      `But only ${maps(tried)} ${tried === 1 ? "has" : "have"} been tried, none of them large, and many bugs take hundreds. Go on with the next input.`,
    objection(doubt: Objection): string {
      if (doubt.kind === "input") return "This is the input. Paste what your program printed.";
      return doubt.kind === "word"
        ? `Found “${doubt.found}”, which no judge would take. Answers look like: ${doubt.example}.`
        : `Expected ${count(doubt.expected, "answer")}, and found ${doubt.found}.`;
    },
  },

  trace,

  catalogue: "Known mistakes",
  pack: "Download the test pack",
  noPack: "The test pack could not be made. Check the connection, and try again.",
};
