import { expect } from "@playwright/test";
import { answer, board, button, cells, mapText, picture, standing, storedTexts, test } from "./page";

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

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const outcome = (page) => page.locator(".board .outcome");

test("Puzzle leaves the demo for the first unsolved level, but stays on the user's map", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("gridescape.solved", "firstSteps hurry finale"));
  await button(page, "Puzzle").click();
  await expect(heading(page, "Count first")).toBeVisible();
  await expect(heading(page, "Ladder: 3 of 32 solved")).toBeVisible();
  await expect(button(page, "28. Cave-in (solved)")).toBeVisible();
  await button(page, "Watch").click();
  await play(page);
  await expect(heading(page, "Untitled map")).toBeVisible();
  await button(page, "Play the ladder").click();
  await expect(heading(page, "Count first")).toBeVisible();
});

test("every mark that the first release stored counts", async ({ page }) => {
  const names =
    "firstSteps hurry tie firstWave patience shelter diagonal retreat both twoDetours downpour finale";
  await page.evaluate((stored) => localStorage.setItem("gridescape.solved", stored), names);
  await button(page, "Puzzle").click();
  await expect(heading(page, "Ladder: 12 of 32 solved")).toBeVisible();
});

test("par has a mark of its own, which a slower win and a reload leave", async ({ page }) => {
  await button(page, "Puzzle").click();
  const run = async (keys: string, mark: string) => {
    await expect(standing(page)).toContainText("Par is 8");
    for (const key of `r${keys}`) await page.keyboard.press(key);
    await expect(outcome(page)).toContainText(`You escaped in ${keys.length} seconds`);
    await expect(button(page, `1. First steps (${mark})`)).toBeVisible();
  };
  await run("xddssddww", "solved");
  await run("ddssddww", "solved at par");
  await page.reload();
  await run("xddssddww", "solved at par");
  expect(await page.evaluate(() => localStorage.getItem("gridescape.progress.ladder"))).toBe(
    '{"version":1,"marks":{"First steps":"par"}}',
  );
  expect(await storedTexts(page)).toEqual([]);
});

test("the whole ladder is played at par by its hints, to its ending", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Puzzle").click();
  for (let level = 1; level <= 32; level++) {
    await expect(page.locator(".ladder [aria-current=true]")).toHaveText(String(level));
    await expect(standing(page)).toContainText(/Second 0Par is/);
    await page.evaluate(async () => {
      const press = async (key) => {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise((resolve) => setTimeout(resolve));
      };
      while (!document.querySelector(".outcome")) {
        await press("h");
        const hinted = [...document.querySelector(".pad").children].findIndex((key) =>
          key.matches(".primary"),
        );
        await press("789456123"[hinted] ?? "h");
      }
    });
    await expect(outcome(page)).toContainText("That is par");
    await page.keyboard.press("Enter");
  }
  await expect(outcome(page)).toContainText("All 32 solved, every one at par");
});

test("a best route is offered after a try, and a game outlasts a visit to Watch", async ({ page }) => {
  await play(page);
  const best = page.getByLabel("Show a best route");
  await expect(button(page, "Up")).toBeHidden();
  await page.keyboard.press("d");
  await button(page, "Watch").click();
  await button(page, "Puzzle").click();
  await expect(standing(page)).toContainText("Second 1");
  await expect.poll(async () => (await cells(page, 6, 3)).look(1, 3)).toBe("runner");
  await expect(best).toBeHidden();
  await button(page, "Wait").click();
  await expect(outcome(page)).toContainText("Caught by the fire");
  await page.keyboard.press("r");
  const plain = await picture(board(page));
  await best.check();
  await expect.poll(() => picture(board(page))).not.toBe(plain);
});

test("every built-in map has Korean words, and an open one follows the language", async ({ page }) => {
  await button(page, "Puzzle").click();
  await expect(standing(page)).toContainText("Second 0");
  await page.keyboard.press("d");
  await button(page, "한국어").click();
  await expect(heading(page, "첫걸음")).toBeVisible();
  await expect(page.getByRole("status", { name: "내 게임" })).toContainText("1초");
  await button(page, "예제").click();
  await expect(page.locator(".gallery button")).toHaveCount(17 + 32);
  await expect(page.locator(".gallery button", { hasText: /[a-z]/ })).toHaveCount(0);
});

test("the puzzle of the day comes from the date alone", async ({ browser, baseURL }) => {
  const on = async (time: string, timezoneId: string) => {
    const page = await (await browser.newContext({ timezoneId, serviceWorkers: "block" })).newPage();
    await page.clock.setFixedTime(time);
    await page.goto(baseURL);
    await button(page, "Puzzle").click();
    await button(page, "Puzzle of the day").click();
    await expect(page.getByRole("heading", { name: /^Puzzle of the day/ })).toBeVisible();
    await button(page, "Watch").click();
    return (await mapText(page).inputValue()).split(/\n(.*)/s, 2);
  };
  const [title, rows] = await on("2027-03-04T00:30+09:00", "Asia/Seoul");
  expect(title).toBe("title: Puzzle of the day · 2027-03-04");
  expect(await on("2027-03-04T23:30Z", "Europe/London")).toEqual([title, rows]);
  expect((await on("2027-03-08T12:00Z", "Europe/London"))[1]).not.toBe(rows);
});

test("a puzzle of the day that is won after midnight counts for its own day", async ({
  browser,
  baseURL,
}) => {
  const page = await (await browser.newContext({ timezoneId: "UTC", serviceWorkers: "block" })).newPage();
  await page.clock.setFixedTime("2027-03-04T23:59Z");
  await page.goto(baseURL);
  await button(page, "Puzzle").click();
  await button(page, "Puzzle of the day").click();
  await expect(page.getByRole("heading", { name: /^Puzzle of the day/ })).toBeVisible();
  await page.clock.setFixedTime("2027-03-05T00:01Z");
  await expect(standing(page)).toContainText(/Par is/);
  const par = Number((await standing(page).textContent()).match(/Par is (\d+)/)[1]);
  for (let second = 1; second <= par; second++) {
    await button(page, "Hint").click();
    await expect(standing(page)).toContainText("Hint:");
    await page.locator(".pad .primary").dispatchEvent("click");
    await expect(standing(page)).toContainText(`Second ${second}`);
  }
  const days = () =>
    Object.keys(JSON.parse(localStorage.getItem("gridescape.progress.daily") ?? "{}").marks ?? {});
  await expect.poll(() => page.evaluate(days)).toEqual(["2027-03-04"]);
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
