// From the paste to the verdict, with programs that were written apart from the page.

import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import init, { solve } from "../../scripts/package/node.js";
import {
  build,
  canRun,
  checkerOutput,
  counterExample,
  expectVerdict,
  findBug,
  language,
  markedLine,
  problem,
  program,
  runChecker,
  verdict,
} from "./debugging";
import { button, test } from "./page";

const OPENINGS = { right: /^No failure/, wrong: /^Wrong answer/, crash: /^Crashed/, slow: /^Too slow/ };
const LANGUAGES = { py: "python", cjs: "javascript", java: "java", cpp: "cpp" };

test.describe.configure({ timeout: 400_000 });
test.beforeAll(() => init());
test.beforeEach(({ page }) => button(page, "Debug").click());

for (const name of readdirSync("www/tests/programs")) {
  const [kind, format, extension] = name.split(".");
  test(`${name} gets its verdict, which holds when it is run again @main`, async ({ page }) => {
    test.skip(!canRun(extension), "Its compiler is not installed.");
    const source = program(name);
    await findBug(page, source);
    if (["java", "cpp"].includes(extension))
      await checkerOutput(page).fill(await runChecker(page, extension));
    await expectVerdict(page, OPENINGS[kind]);
    await expect(problem(page)).toHaveValue(format);
    await expect(language(page)).toHaveValue(LANGUAGES[extension]);
    if (kind === "right") return expect(counterExample(page)).toBeHidden();

    const input = await counterExample(page).inputValue();
    const again = build(source, extension)(input, kind === "slow" ? 2000 : undefined);
    if (kind === "slow") return expect(again.error).toMatchObject({ code: "ETIMEDOUT" });
    expect(input.length).toBeLessThan(80);
    if (kind === "crash") {
      expect(again.status).not.toBe(0);
      if (extension !== "cpp") await expect(markedLine(page)).toContainText("fails here");
      return;
    }
    const expected = solve(input, { format })
      .map(({ output }) => output)
      .join("\n");
    expect(again.stdout.trim()).not.toBe(expected);
    expect(await page.locator(".outputs samp").allTextContents()).toEqual([expected, again.stdout.trim()]);
  });
}

const RUNAWAYS = {
  cpp: (body) => `#include <bits/stdc++.h>
int time_; std::string s; std::vector<std::vector<int>> heap;
int main() { std::cin >> s; ${body} }`,
  java: (body) => `import java.util.*;
public class Main { static List<int[]> heap = new ArrayList<>();
public static void main(String[] args) { new Scanner(System.in).next(); ${body} } }`,
};

for (const [extension, fault, body, expected] of [
  ["cpp", "an endless loop", "for (volatile int n = 0;;) n = 1;", /^Too slow/],
  ["cpp", "endless output", 'for (;;) std::cout << "123456789\\n";', /prints without end/],
  ["cpp", "endless allocation", "for (;;) heap.emplace_back(1 << 22);", /^Too slow/],
  ["cpp", "a bad pointer", "*(volatile int *)s.size() = 1;", /^Crashed.*segmentation fault/],
  ["java", "an endless loop", "while (true) {}", /^Too slow/],
  [
    "java",
    "endless output",
    'while (true) System.out.println("1234567890123456789012345678901234567890");',
    /prints without end/,
  ],
  ["java", "endless allocation", "while (true) heap.add(new int[1 << 22]);", /^Too slow/],
  ["java", "an exit with an error", "Runtime.getRuntime().halt(3);", /^Crashed.*exit status 3/],
] as const) {
  test(`a ${extension} checker survives ${fault}`, async ({ page }) => {
    test.skip(!canRun(extension), "Its compiler is not installed.");
    await findBug(page, RUNAWAYS[extension](body), { problem: "flood" });
    await checkerOutput(page).fill(await runChecker(page, extension));
    await expectVerdict(page, expected);
  });
}

test("a block is judged after a reload and amid noise, and refused if it is cut or of other code", async ({
  page,
}) => {
  test.skip(!canRun("cpp"), "Its compiler is not installed.");
  const source = program("wrong.falling.cpp");
  await findBug(page, source);
  const block = await runChecker(page, "cpp");
  await page.reload();
  await checkerOutput(page).fill(block.slice(0, -200));
  await expectVerdict(page, /^Not judged.*cut or changed/);
  await checkerOutput(page).fill(`$ ./a.out\r\n${block.replaceAll("\n", " \r\n")}Press any key . . .`);
  await expectVerdict(page, /^Wrong answer/);

  await findBug(page, `${source}// changed\n`);
  await expect(verdict(page)).toContainText("Now run the checker");
  await checkerOutput(page).fill(block);
  await expectVerdict(page, /^Not judged.*other code/);
  await checkerOutput(page).fill(await runChecker(page, "cpp"));
  await expectVerdict(page, /^Wrong answer.*earlier counter-example still fails/);
});
