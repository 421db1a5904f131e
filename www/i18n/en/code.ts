import type {
  Flaw,
  InputFile,
  Language,
  PathFlaw,
  SlowCause,
  Stage,
  Symptom,
  Timing,
} from "../../engine/judge";
import { practice } from "./practice";
import { trace } from "./trace";
import { at, count, number } from "./words";
import { wrongStep } from "./wrongStep";

const seconds = (time: number): string => `${time.toFixed(time < 0.995 ? 2 : 1)} s`;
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
    case "offMap":
      return `Step ${flaw.step} of the path, from ${at(flaw.from)}, leaves the map.`;
    case "missesExit":
      return `The path ends at ${at(flaw.cell)}, which is not the goal.`;
    case "backwards":
      return "The path is written backwards. Reverse it before you print it.";
    case "notShortest":
      return `The path has ${count(flaw.steps, "step")}, and the shortest has ${flaw.least}.`;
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

export const code = {
  ...practice,

  findings: "Results",
  verdict: "Verdict",
  welcome: "Write your search, or paste a solution",
  invitation: "Run tries the samples. Submit runs every test, and shows a small map that your code fails.",
  runsAfterDownload: (language: string, bytes: number) =>
    `${language} runs right here, after one download of ${Math.ceil(bytes / 1e6)} MB.`,
  example: "Try a wrong example",
  licence: (language: string) => `Licence of the ${language} runtime`,
  looking: "Working…",
  progress: "Progress",
  preparing: "Preparing the maps",
  downloading: (language: string, bytes: number, total: number) =>
    `Downloading ${language}, once: ${megabytes(bytes)} of ${megabytes(total)}\u00a0MB`,
  cancel: "Cancel",
  starting: (language: string) => `Starting ${language}`,
  compiling: "Compiling",
  running: "Running",
  stages: {
    smallTests: "Small tests",
    largeTests: "Large tests",
    shrinking: "Making the failure smaller",
    naming: "Naming the mistake",
  } satisfies Record<Stage, string>,
  stopped: "Stopped",
  noVerdict: "There is no verdict.",
  old: "Old result: the code has changed since",
  verdicts: {
    accepted: "Accepted",
    wrong: "Wrong answer",
    endless: "Wrong answer",
    crash: "Crashed",
    slow: "Too slow",
    memory: "Too much memory",
    compileError: "Cannot run: compile error",
    readsFile: "Cannot run on a judge",
    debugText: "Wrong answer: extra output",
    cannot: "Cannot run",
  },

  noCode: "There is no code yet. Write or paste your solution first.",
  badInput: "Your input cannot be read.",
  longInput: "Your input is over 40,000 characters, or is a link. Submit runs the large tests.",
  noMain: "The code has no main. Paste the whole program, and check the language.",
  otherLanguage:
    "The page runs Java, Python, C++, C and JavaScript. The gridescape command tests a program in any language: gridescape stress --format PROBLEM -- YOUR COMMAND",
  failedDownload: (language: string) =>
    `${language} could not be downloaded. Check the connection, and try again.`,
  missingRuntime: (language: string) =>
    `This copy of the site does not include ${language}. Test the program with the command gridescape stress, or get the full site: run npm start in a clone of the project.`,
  failed: "The browser ran out of memory, or the connection failed. Your code is unchanged, so try again.",
  lacks: (language: string, library: string) =>
    `The program needs ${library}, which ${language} lacks here. If your judge has it, test the program with the command gridescape stress.`,
  notCompiled: (line?: number) => `There is an error${line ? ` on line ${line}` : " in the code"}.`,
  ignoresInput: (crashes: boolean): string =>
    crashes
      ? "It stops before it reads its input."
      : "It prints the same whatever its input. Read standard input, and not a sample in the code.",
  readsFile: ({ name, line }: InputFile) =>
    `Line ${line} opens ${name}, which a judge does not have. Remove that line, and read standard input.`,
  nothingElse: (tried: number) => `Nothing else was found wrong on ${maps(tried)}.`,

  passed: (tests: number, tried: number) =>
    `It passed ${number(tests)} tests${tried > tests ? `, with ${maps(tried)} in all` : ""}. That is good evidence, but no proof.`,
  leftOut: (tests: number) =>
    `Left out: ${count(tests, "large test")} that this language cannot run in a browser. The command gridescape stress runs all.`,
  slowest: ({ size, seconds: time }: Timing) =>
    `The slowest run took ${seconds(time)} here, at ${size.width} × ${size.height}.`,
  unchecked: {
    javascript: "Its memory was not measured.",
    cpp: "A judge’s g++ may still refuse to compile it, or crash on an index out of bounds.",
  } as Partial<Record<Language, string>>,
  slowHere: {
    java: "Java runs many times slower here than at a judge. If your program does end on this input, time it with the command gridescape stress.",
  } as Partial<Record<Language, string>>,
  searchLonger: "Search longer",
  failsAsBefore: "An earlier counter-example still fails.",
  passesEarlier: "The earlier counter-examples pass now.",

  inCase: (which: number, cases: number) => `In case ${which} of ${cases}:`,
  symptom(symptom: Symptom): string {
    switch (symptom.kind) {
      case "wrong":
        return wrong(symptom.flaw, symptom.right, symptom.said);
      case "crash":
        if (symptom.status === "missing return")
          return "A function that must return a value ends without a return. Add one, or declare the function void.";
        return `It ends with an error on this input (${symptom.status}).`;
      case "slow": {
        const plain =
          symptom.reference === null ? "" : `, where a plain solution takes ${seconds(symptom.reference)}`;
        const advice = symptom.cause
          ? ""
          : " Look for a loop that never ends, or a cell that is queued again and again.";
        return `It was still running on this input after ${seconds(symptom.seconds)}${plain}.${advice}`;
      }
      case "memory":
        return `On this input it needs far more than the problem’s ${symptom.megabytes} MB.${symptom.cause ? "" : " Look for a huge array, or a cell that is queued again and again."}`;
      case "endless":
        return "It prints without end on this input, and was stopped.";
    }
  },
  atLine: (line: number, wasStopped: boolean): string =>
    wasStopped ? `It was stopped on line ${line}.` : `See line ${line}.`,
  onlyAnswer: (answer: string) => `It answered ${answer || "nothing"} to every small map.`,
  alsoPrints: (text: string) => `It also prints “${text}”, which a judge would refuse.`,
  causes: {
    noVisitedMarks: [
      "This fits a search that marks cells as visited too late, or never, or that tries every route.",
      "Mark a cell as visited when it enters the queue, and never queue a marked one.",
    ],
    workPerSource: [
      "This fits work per source.",
      "Put all the sources into one queue, and search once. A list that is searched for each cell, or taken from with pop(0) or shift(), does this too.",
    ],
    workPerSecond: [
      "This fits work per second.",
      "Look for something that goes over, or copies, the whole map, all that has spread or the route at each step.",
    ],
    costPerCase: [
      "This fits a cost per case.",
      "Make or clear only as much of each array as the case needs.",
    ],
    slowQueue: [
      "This fits a queue that is slow to take from.",
      "pop(0), shift() and ArrayList.remove(0) move all that is left. Use a deque, or keep the index of the queue’s head.",
    ],
    workPerWall: [
      "This fits a search for each wall.",
      "Search once, with the number of broken walls as a part of the state.",
    ],
    routeCopied: [
      "This fits a route that is copied for every cell.",
      "Keep only the move that led to each cell, and walk back from the goal once. Adding to the front of a string copies it too.",
    ],
  } satisfies Record<SlowCause, [name: string, advice: string]>,

  named: (name: string, detail: string | null, isCertain: boolean) =>
    `${isCertain ? "Likely mistake" : "It may be"}: ${name}${detail ? ` (${detail})` : ""}.`,
  uncertain: "It fits this map, though the cause may be another. If it is this one:",
  standardError: "Its other output:",

  counterExample: "Counter-example",
  copyInput: "Copy the counter-example",
  expected: "Expected",
  got: "Your output",
  nothing: "nothing",

  trace,
  wrongStep,

  catalogue: "Known mistakes",
};
