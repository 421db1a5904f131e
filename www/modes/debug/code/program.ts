// The user's code, with its language and its problem. It stays in this browser, and out of all links.

import { batch, computed, signal } from "@preact/signals";
import { helper } from "../../../engine/helper";
import { errand } from "../../../engine/lane";
import { recall, remember } from "../../../engine/preferences";
import { constants, type Format } from "../../../engine/wasm";
import type { Clues } from "../../../engine/workshop";
import { debugWords } from "../../../i18n/debugWords";
import { t } from "../../../i18n/language";
import { decode } from "../../../text/files";
import { withUnixLines } from "../../../text/pasting";
import { announce } from "../../../ui/notices";
import { guessLanguage, LANGUAGES, type Language } from "./languages";

export interface Program {
  code: string;
  language: Language;
  problem: Format;
}

const KEY = "gridescape.code";
const VERSION = 1;
export const LONGEST_CODE = 1 << 20;
const GUESS_PAUSE_MS = 250;

export const problems = (): Format[] =>
  constants()
    .formats.map(({ name }) => name)
    .filter((name) => name !== "native");

/** The tab's own copy comes first, so that two tabs can each keep a program. */
function recalled(): Program & { guess: string } {
  const blank = { code: "", language: "java", problem: "fire", guess: "" } as const;
  try {
    const {
      code,
      language,
      problem,
      guess = "",
    } = JSON.parse(recall(KEY, "sessionStorage") ?? recall(KEY) ?? "{}");
    return {
      code: typeof code === "string" ? code : blank.code,
      language: LANGUAGES.find((name) => name === language) ?? blank.language,
      problem: problems().find((name) => name === problem) ?? blank.problem,
      guess: `${guess}`,
    };
  } catch {
    return blank;
  }
}

const { guess, ...first } = recalled();
export const program = signal<Program>(first);
export const problem = computed(() => program.value.problem);
export const isKept = signal(true);
/** What the code gives away, once that is known. */
export const clues = signal<Clues | undefined>(undefined);

/** What the user has picked since the last run. A guess does not overrule it. */
const picked = new Set<keyof Program>();
/** The problems that the code last looked like. */
let lastGuess = guess;
let fileName = "";
let guessTimer = 0;

export const isSame = (one: Program, other: Program): boolean =>
  one.code === other.code && one.language === other.language && one.problem === other.problem;

function update(changes: Partial<Program>): void {
  program.value = { ...program.peek(), ...changes };
  const stored = JSON.stringify({ version: VERSION, ...program.peek(), guess: lastGuess });
  remember(KEY, stored, "sessionStorage");
  isKept.value = remember(KEY, stored);
}

export function pick<K extends "language" | "problem">(what: K, value: Program[K]): void {
  picked.add(what);
  update({ [what]: value });
}

/** A guess counts when it changes, so that a small edit undoes no earlier choice. */
export function setCode(code: string, name = ""): void {
  const before = program.peek().code;
  if (code === before && !name) return;
  const isRewritten = Math.abs(code.length - before.length) > before.length / 2;
  fileName = name || (isRewritten ? "" : fileName);
  const language = guessLanguage(code, name);
  const isNews = language && !picked.has("language") && (name || language !== guessLanguage(before));
  update(isNews ? { code, language } : { code });
  clearTimeout(guessTimer);
  guessTimer = setTimeout(() => void readClues().catch(() => undefined), GUESS_PAUSE_MS);
}

export async function readClues(): Promise<void> {
  clearTimeout(guessTimer);
  const { code } = program.peek();
  const found = await helper.run(errand("clues", fileName, code));
  if (code !== program.peek().code) return;
  const [likeliest] = found.problems;
  const isNews = `${found.problems}` !== lastGuess;
  lastGuess = `${found.problems}`;
  batch(() => {
    clues.value = found;
    if (isNews) update(likeliest && !picked.has("problem") ? { problem: likeliest } : {});
  });
}

export const forgetPicks = (): void => picked.clear();

/** Takes a whole program, whose problem is known. */
export function setProgram(whole: Program): void {
  forgetPicks();
  update(whole);
}

export async function openCodeFile(file: File): Promise<void> {
  const words = t.value;
  if (file.size > LONGEST_CODE) return announce(debugWords.value.tooLong, "alert");
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return announce(words.text.unreadable(file.name), "alert");
  const { text } = decode(new Uint8Array(buffer));
  if (text.includes("\0")) return announce(words.text.notText(file.name), "alert");
  setCode(withUnixLines(text.replace(/^\ufeff/, "")), file.name);
}
