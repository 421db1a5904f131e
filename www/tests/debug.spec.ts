import { expect } from "@playwright/test";
import { button, mapText, test } from "./page";

/** A learner's solution to the fire problems, which lets the runner win a tie. */
function tieAllowed(rows: string[], runner: string, fire: string) {
  const grid = rows.map((row) => [...row]);
  const find = (symbol) =>
    grid.flatMap((row, r) => row.flatMap((cell, c) => (cell === symbol ? [[r, c]] : [])));
  const sides = ([r, c]) => [
    [r + 1, c],
    [r - 1, c],
    [r, c + 1],
    [r, c - 1],
  ];
  const seen = new Set();
  let runners = find(runner);
  for (let second = 1; runners.length > 0; second++) {
    const next = runners.flatMap(sides);
    if (next.some(([r, c]) => grid[r]?.[c] === undefined)) return second;
    runners = next.filter(([r, c]) => grid[r][c] === "." && !seen.has(`${r} ${c}`) && seen.add(`${r} ${c}`));
    for (const [r, c] of find(fire).flatMap(sides))
      if ([".", runner].includes(grid[r]?.[c])) grid[r][c] = fire;
  }
  return "IMPOSSIBLE";
}

const maps = (input: string) =>
  input
    .split(/^[\d ]+\n/m)
    .filter(Boolean)
    .map((rows) => rows.trim().split("\n"));

const input = (page) => page.getByLabel("Run your program on this input");

async function answerRound(page, solve) {
  const box = await page.getByLabel("Paste its output").elementHandle();
  await box.fill(
    maps(await input(page).inputValue())
      .map(solve)
      .join("\n"),
  );
  await button(page, "Check").click();
  await box.waitForElementState("hidden");
  await expect(page.getByText("Preparing")).toBeHidden();
}

test.beforeEach(({ page }) => button(page, "Debug").click());

test("one pasted output names the mistake, and shows where the runs part @main", async ({ page }) => {
  await answerRound(page, (rows) => tieAllowed(rows, "@", "*"));
  await expect(page.locator(".headline").first()).toHaveText("A tie with the fire is allowed");
  await expect(page.getByText(/first differ at second \d/)).toBeVisible();
  const [smallest] = maps(await mapText(page).inputValue());
  await expect(page.locator("figcaption samp").last()).toHaveText(String(tieAllowed(smallest, "@", "*")));
  const pictures = () =>
    page
      .locator(".runs canvas")
      .evaluateAll((all: HTMLCanvasElement[]) => new Set(all.map((canvas) => canvas.toDataURL())).size);
  await expect.poll(pictures).toBe(2);
});

test("a problem with one case a file takes a few rounds", async ({ page }) => {
  await page.getByRole("combobox", { name: "Problem" }).selectOption("joe");
  await expect(page.getByText(/Round 1 of at most \d/)).toBeVisible();
  while (await button(page, "Check").isVisible()) {
    await answerRound(page, (rows) => tieAllowed(rows, "J", "F"));
  }
  await expect(page.locator(".headline").first()).toHaveText("A tie with the fire is allowed");
});

test("an unknown mistake is not named", async ({ page }) => {
  await answerRound(page, () => 7);
  await expect(page.locator(".headline").first()).toHaveText("No known mistake matches");
  await expect(page.getByText("The answer is 1, and it printed 7.")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(button(page, "Start again")).toBeFocused();
  await button(page, "Undo").click();
  await expect(page.getByText("The map on the board")).toBeHidden();
  await button(page, "Show the map that it got wrong").click();
  await expect(page.getByText("The map on the board")).toBeVisible();
});

test("a paste that is no output is questioned before the program is blamed", async ({ page }) => {
  for (const [pasted, doubt] of [
    [await input(page).inputValue(), "This is the input"],
    ["Traceback (most recent call last)", "Found “Traceback”"],
    ["1\n2", "Expected 50 answers, and found 2"],
  ]) {
    await page.getByLabel("Paste its output").fill(pasted);
    await button(page, "Check").click();
    await expect(page.getByText(doubt)).toBeVisible();
  }
  await button(page, "Check it anyway").click();
  await expect(page.getByText("No known mistake matches")).toBeVisible();
});

test("a pasted table's wrong cells are listed, the earliest first", async ({ page }) => {
  await mapText(page).fill("*...\n.#.@\n");
  await page.getByText("Check my table of times").click();
  await page.getByRole("textbox", { name: "Your table" }).fill("[1, 2, 3, 5]\n[3, 0, 4, 5]");
  await expect(page.getByText("2 cells differ")).toBeVisible();
  await expect(page.getByText("yours says").first()).toHaveText("(1, 0): yours says 3, and it should be 2.");
});

test("the catalogue opens a mistake's map, and the test pack downloads", async ({ page }) => {
  await page.getByText("Known mistakes").click();
  await page.getByRole("button", { name: "Only one fire is kept" }).click();
  await expect(mapText(page)).toHaveValue(/\*[^*]*\*/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the test pack").click(),
  ]);
  const zip = Buffer.concat(await (await download.createReadStream()).toArray());
  expect([download.suggestedFilename(), zip.includes("40.ans"), zip.includes("manifest.txt")]).toEqual([
    "fire-tests.zip",
    true,
    true,
  ]);
});
