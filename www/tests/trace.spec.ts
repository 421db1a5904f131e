import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { code, counterExample, enter, expectVerdict, problem, program, submit } from "./coding";
import { button, saved, slider, test } from "./page";

test.describe.configure({ timeout: 240_000 });
test.beforeEach(({ page }) => button(page, "Code").click());

const layers = (page: Page) => page.getByRole("group", { name: "Layers" }).getByRole("button");
const history = (page: Page) => page.getByRole("list", { name: /^Changes to/ }).locator("code");
const list = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");
const currentLine = (page: Page) => page.locator(".cm-current");
const finding = (page: Page) => page.getByRole("status", { name: "First wrong step" });
const readings = (page: Page) => page.getByRole("list", { name: "Read as" }).locator("code");
const GO = "Go to the first wrong step";
const STARTING = { timeout: 60_000 };

async function traceOn(page: Page, input: string) {
  if (!(await page.getByRole("textbox", { name: "Input to step through" }).isVisible()))
    await button(page, "Another map").click();
  await page.getByRole("textbox", { name: "Input to step through" }).fill(input);
  await button(page, "Run again").click();
  await expect(page.getByText("Starting Python")).toBeHidden(STARTING);
}

async function trace(page: Page, name: string, source: string, input: string) {
  await enter(page, source, { problem: name, language: "python" });
  await button(page, "Step through my program").click();
  await traceOn(page, input);
}

async function choose(page: Page, ...keys: string[]) {
  await page.locator("canvas").first().focus();
  for (const key of ["Up", ...keys]) await page.keyboard.press(`Arrow${key}`);
}

test("a wrong program is traced to its first wrong step @main", async ({ page }) => {
  await submit(page, program("fire/wrong/traced.py"));
  await expectVerdict(page, /^Wrong answer/);
  const input = await counterExample(page).inputValue();
  await button(page, "Step through my program").click();
  await expect(layers(page)).toHaveText(["board", "fire_time", "dist", "fires", "q"], STARTING);
  await expect(currentLine(page)).toHaveText("import sys");
  await button(page, "Another map").click();
  await expect(page.getByRole("textbox", { name: "Input to step through" })).toHaveValue(input);

  // It takes its fires from a stack.
  await traceOn(page, "1\n3 4\n*..\n.@*\n...\n...\n");
  await button(page, GO).click();
  await expect(finding(page)).toContainText(
    /^Line \d+ x, y = fires.pop\(\).* is taken from fires before \(0, 0\)/,
  );
  await expect(currentLine(page)).toContainText("x, y = fires.pop()");
  await expect(history(page).first()).toHaveText(/^fire_time.* starts as -1/);
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  expect(
    await page.evaluate("axe.run().then((r) => r.violations.map((v) => [v.id, v.nodes[0].html]))"),
  ).toEqual([]);
  const waiting = await list(page, "fires").count();
  await button(page, "Step back").click();
  await expect(list(page, "fires")).toHaveCount(waiting + 1);
  await expect(currentLine(page)).toContainText("while fires");
  await slider(page).press("End");
  await expect(page.getByText("It has finished. It printed: 2")).toBeVisible();

  await traceOn(page, "2\n2 1\n@*\n3 2\n###\n*.@\n");
  await expect(page.getByText("Case 1 at second 0")).toBeVisible();
  await expect(page.getByText("Choose a cell on the board")).toBeVisible();
  await expect(finding(page)).toBeEmpty();
  await slider(page).press("End");
  await expect(page.getByText("Case 2 at second 0")).toBeVisible();
  await button(page, GO).click();
  await expect(finding(page)).toContainText("Your answer is right on this input");

  await code(page).press("#");
  await expect(page.getByText("The code has changed since this run.")).toBeVisible();
  await expect(currentLine(page)).toBeHidden();
  await button(page, "Stop stepping").click();
  await expect(counterExample(page)).toHaveValue(input);
});

const ODD_HABITS = `
class Spot:
    def __init__(self, t, x, y):
        self.t, self.x, self.y = t, x, y
class Search:
    def run(self, rows):
        self.ring = [["#"] * (w + 2)] + [["#", *row, "#"] for row in rows] + [["#"] * (w + 2)]
        seen = [[[False] * w for _ in range(h)] for _ in range(5)]
        spots, done = [Spot(0, 2, 1)], set()
        while spots:
            at = spots.pop()
            seen[at.t][at.y][at.x] = True
            done.add((at.y, at.x))
            if at.t < 1:
                spots.append(Spot(at.t + 1, at.x + 1, at.y))
MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]]
h, w = map(int, input().split())
Search().run([input() for _ in range(h)])
`;

test("padding, a third index, objects and sets are each read as they lie", async ({ page }) => {
  await trace(page, "joe", ODD_HABITS, "3 4\n####\nF#J.\n####\n");
  await button(page, "seen").click();
  await expect(layers(page)).toHaveText(["rows", "self.ring", "seen", "spots", "done"]);
  await expect(readings(page)).toHaveText(["seen[k][row][col]", "spots: (k, col, row)", "done: (row, col)"]);
  await expect(page.locator(".slices figure")).toHaveCount(5);
  await choose(page, "Right");
  await expect(history(page)).toHaveText([
    "seen[0][1][3] starts as False",
    "(1, 3, 1) joins spots",
    "(1, 3, 1) leaves spots",
    "seen[1][1][3] = True",
    "(1, 3) joins done",
  ]);
  await button(page, "Read spots another way").click();
  await expect(readings(page).nth(1)).toHaveText("spots: (k, row, col)");
  await button(page, "self.ring").click();
  await expect(page.getByText("self.ring[row+1][col+1]")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByText("never your code")).toBeVisible();
  expect((await saved(page, "Save PNG")).toString("latin1", 1, 4)).toBe("PNG");
});

test("a trace says when it was cut, where it crashed, and what input it cannot take", async ({ page }) => {
  await trace(page, "joe", "n = 0\nwhile True:\n    n += 1\n", "1 1\nJ\n");
  await expect(page.getByText(/The trace was cut after [\d,]+ steps/)).toBeVisible();
  await expect(page.getByText("No list of lists with the map’s shape")).toBeVisible();
  await button(page, GO).click();
  await expect(finding(page)).toContainText(/^Line 2.*keeps going round this loop/);
  await code(page).fill("rows = []\nprint(1)\nrows[0]\nprint(2)\n");
  await button(page, "Run again").click();
  await expect(slider(page)).toHaveAttribute("max", "2", STARTING);
  await slider(page).press("End");
  await expect(page.getByText("It fails here. It printed: 1")).toBeVisible();
  await expect(currentLine(page)).toHaveText("rows[0]");
  await traceOn(page, "1 2\nJ?\n");
  await expect(page.getByText("Line 2, column 2")).toBeVisible();
  await traceOn(page, `1 401\nJ${".".repeat(400)}\n`);
  await expect(page.getByText("at most 400 cells")).toBeVisible();
});

const SECONDS_FIRST = `
board = [[["."] * 8 for _ in range(8)] for _ in range(9)]
for row in range(8):
    board[0][row] = list(input())
`;

test("a table of maps is read by the map in it, and can be read another way", async ({ page }) => {
  await trace(page, "falling", SECONDS_FIRST, `..#.....\n${"........\n".repeat(7)}`);
  await expect(readings(page)).toHaveText(["board[k][row][col]"]);
  await button(page, "Read board another way").click();
  await expect(readings(page)).not.toHaveText(["board[k][row][col]"]);
});

test("on a phone, a function's wrong step comes into view with its cell", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await problem(page).selectOption("oranges");
  await page.getByRole("tab").last().click();
  await trace(page, "oranges", program("oranges/wrong/rot_on_pop.py"), "[[2,1,1,2]]");
  await button(page, GO).click();
  await expect(finding(page)).toContainText("joins q again for minute 2");
  await expect(finding(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator("canvas").first()).toBeInViewport({ ratio: 1 });

  // A cell that is off the map has no mark to draw.
  await enter(page, program("oranges/wrong/rot_on_pop.py").replace("0 <= y < C", "y < C"));
  await traceOn(page, "[[2,0,1]]");
  await button(page, GO).click();
  await expect(finding(page)).toContainText("(0, -1) joins q for minute 1, but it is off the map.");
});
