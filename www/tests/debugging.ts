import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, test } from "./page";

export const code = (page: Page) => page.getByRole("textbox", { name: "Your code" });
export const verdict = (page: Page) => page.getByRole("status", { name: "Verdict" });
export const problem = (page: Page) => page.getByRole("combobox", { name: "Problem" });
export const language = (page: Page) => page.getByRole("combobox", { name: "Language" });
export const counterExample = (page: Page) => page.getByRole("textbox", { name: "Counter-example" });
export const checkerOutput = (page: Page) => page.getByRole("textbox", { name: "Checker's output" });
export const markedLine = (page: Page) => page.locator(".cm-faulty");

export const program = (name: string) => readFileSync(join("www/tests/programs", name), "utf8");

export async function findBug(page: Page, source: string, chosen?: { problem: string; language?: string }) {
  await code(page).fill(source);
  if (chosen) await problem(page).selectOption(chosen.problem);
  if (chosen?.language) await language(page).selectOption(chosen.language);
  await button(page, "Find my bug").click();
}

/** Waits for the end, and only then looks at it, so that a wrong verdict fails at once. */
export async function expectVerdict(page: Page, expected: RegExp) {
  await expect(verdict(page)).toHaveText(
    /^(Wrong answer(?!,)|Crashed|Too slow|Cannot run|No failure|Not judged)/,
    {
      timeout: 200_000,
    },
  );
  expect(await verdict(page).textContent()).toMatch(expected);
}

const TOOLS = { java: "javac", cpp: "g++", py: "python3", cjs: "node" };
export const canRun = (extension: string) => !spawnSync(TOOLS[extension], ["--version"]).error;

/** Builds a source as its user would, and returns the function that runs it. */
export function build(source: string, extension: string) {
  const cwd = test.info().outputPath(`${Math.random()}`);
  mkdirSync(cwd, { recursive: true });
  const file = `Checker.${extension}`;
  writeFileSync(join(cwd, file), source);
  const [compile, start] = {
    java: [
      ["javac", "--release", "8", "-encoding", "UTF-8", "-d", ".", file],
      ["java", mainClass(source)],
    ],
    cpp: [["g++", "-std=c++14", file, "-o", "program"], [join(cwd, "program")]],
    py: [[], ["python3", file]],
    cjs: [[], ["node", file]],
  }[extension];
  if (compile.length > 0) {
    const { status, stderr } = spawnSync(compile[0], compile.slice(1), { cwd, encoding: "utf8" });
    expect(status, stderr).toBe(0);
  }
  const env = { ...process.env, FORCE_COLOR: "0" };
  return (input = "", timeout = 200_000) => {
    writeFileSync(join(cwd, "in"), input);
    // A program that opens /dev/stdin needs a file there.
    return spawnSync("sh", ["-c", 'exec "$@" < in', "sh", ...start], { cwd, env, encoding: "utf8", timeout });
  };
}

const mainClass = (source: string) =>
  [source.match(/^package (\S+);/m)?.[1], source.match(/^(?:public )?class (\S+)/m)?.[1]]
    .filter(Boolean)
    .join(".");

export async function copyChecker(page: Page) {
  // Firefox gives a test no leave to read the clipboard.
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void Reflect.set(window, "copied", text);
  });
  await button(page, "Copy the checker").click({ timeout: 60_000 });
  return page.evaluate(() => Reflect.get(window, "copied") as string);
}

/** Copies, compiles and runs the checker, and returns all that it printed. */
export async function runChecker(page: Page, extension: string) {
  const { stdout, stderr, status } = build(await copyChecker(page), extension)();
  expect(status, stderr).toBe(0);
  return stderr + stdout;
}
