import { expect } from "@playwright/test";
import { answer, board, button, cells, mapText, standing, test } from "./page";

const CHASE = "######\n#*@..E\n######\n";

async function play(page, text = CHASE) {
  await mapText(page).fill(text);
  await button(page, "Puzzle").click();
  await expect(standing(page)).toContainText("Second 0");
}

test("a puzzle is lost, taken back and won by keyboard @main", async ({ page }) => {
  await play(page, "#######\n#*.@.##\n####..E\n#######\n");
  await page.keyboard.press("w");
  await expect(standing(page)).toContainText("A wall is in the way");
  for (const key of ["ArrowRight", "5", "x"]) await page.keyboard.press(key);
  await expect(standing(page)).toContainText("Caught by the fire");
  await button(page, "Go back to before move 3").click();
  await page.keyboard.press("h");
  await expect(standing(page)).toContainText("Hint: Down");
  for (const key of ["2", "d", "d"]) await page.keyboard.press(key);
  await expect(standing(page)).toContainText("You escaped in 5 seconds");
  await expect(standing(page)).toContainText("1 second over par");
});

test("a screen reader hears what is next to the runner after each move", async ({ page }) => {
  await play(page, ".o.\n...\n@..\n..*\n..E\n");
  await expect(standing(page)).toContainText("There is an exit at (4, 2)");
  await page.keyboard.press("x");
  await expect(standing(page)).toContainText("Up and right: rock");
  await expect(standing(page)).toContainText("Down and right: fire");
});

test("a hint says when it is too late", async ({ page }) => {
  await play(page, "#####\n#@..*\n##.##\n##E##\n");
  await button(page, "Wait").click();
  await button(page, "Hint").click();
  await expect(standing(page)).toContainText("too late");
  await expect(standing(page)).toContainText("with move 1");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a puzzle is lost and won by touch", async ({ page }) => {
    await play(page);
    const { point } = await cells(page, 6, 3);
    const tap = (col: number) => page.touchscreen.tap(point(1, col).x, point(1, col).y);
    await tap(2);
    await expect(standing(page)).toContainText("Caught");
    await button(page, "Restart").tap();
    for (const col of [3, 4, 5]) await tap(col);
    await expect(standing(page)).toContainText("You escaped in 3 seconds");
  });

  test("a swipe on a fitted board scrolls the page", async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x: 180, y: 400 }]);
    for (let y = 380; y >= 200; y -= 20) await touch("touchMove", [{ x: 180, y }]);
    await touch("touchEnd", []);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });

  test("a chosen puzzle scrolls into view", async ({ page }) => {
    await play(page);
    await button(page, "New puzzle").tap();
    await expect(board(page)).toBeInViewport({ ratio: 1 });
  });

  test("on its side, it shows the board, the pad and the second at once", async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await play(page);
    for (const part of [board(page), button(page, "Down"), standing(page)])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});

test("every rung can be solved, and stays solved", async ({ page }) => {
  await button(page, "Puzzle").click();
  for (let rung = 12; rung >= 1; rung--) {
    await page
      .locator(".ladder button")
      .nth(rung - 1)
      .click();
    await expect(standing(page)).toContainText(/Par is \d+/);
  }
  await page.keyboard.press("d");
  await page.locator(".ladder button").first().click();
  await expect(standing(page)).toContainText("Second 0");
  for (const key of "ddssddww") await page.keyboard.press(key);
  await button(page, "Next puzzle").click();
  await expect(page.getByRole("heading", { name: "Hurry" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("button", { name: /^1\..*solved/ })).toBeVisible();
});

test("a new puzzle is generated", async ({ page }) => {
  await play(page);
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("hard");
  await button(page, "New puzzle").click();
  await expect(page.getByText("15 × 11")).toBeVisible();
  await expect(standing(page)).toContainText(/Par is \d+/);
});

test("a puzzle's link gives nothing away, even after a reload", async ({ page, browser }) => {
  await mapText(page).fill(CHASE);
  await button(page, "Share").click();
  const link = page.getByRole("textbox", { name: "Link" });
  const plain = await link.inputValue();
  await page.getByRole("checkbox", { name: "Share as a puzzle" }).click();
  await expect(link).not.toHaveValue(plain);
  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(await link.inputValue());
  for (const visit of [1, 2]) {
    await expect(standing(fresh), `visit ${visit}`).toContainText("Second 0");
    await expect(standing(fresh)).not.toContainText("Par");
    await expect(answer(fresh)).toBeHidden();
    expect(await (await cells(fresh, 6, 3)).look(1, 1)).toBe("fire");
    await fresh.reload();
  }
});
