// The response to an action is in view, and nothing is cut off, covered or carried over.

import { expect } from "@playwright/test";
import { board, button, cells, chooseLayer, chooseMore, mapText, slider, startEditing, test } from "./page";

const PHONE = { width: 360, height: 640 };
const ROOM = "1\n7 6\n###.###\n#*#.#*#\n#.....#\n#.....#\n#..@..#\n#######\n";
const search = (page) => page.getByRole("checkbox", { name: "Show the search" });

test("on a phone, a half step, a wrong step and a refusal are each in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await mapText(page).fill(ROOM);
  await board(page).press("h");
  await button(page, "Step forward").click();
  await expect(page.getByText("The runner moves first")).toBeInViewport({ ratio: 1 });
  await board(page).press("h");
  await expect(page.locator(".clock")).toHaveText("second 0 of 5");

  await search(page).check();
  await page.getByRole("combobox", { name: "Mistake" }).selectOption({ index: 1 });
  await page.getByRole("button", { name: /First wrong step/ }).click();
  await expect(page.locator(".wrong-step")).toBeInViewport({ ratio: 0.99 });
  await expect(board(page)).toBeInViewport({ ratio: 0.8 });

  await search(page).uncheck();
  await mapText(page).fill(`@${".".repeat(1000)}`);
  await search(page).check();
  await expect(page.getByText("too large to follow by eye")).toBeInViewport({ ratio: 1 });
});

test("words about the map lie under it, and another map starts with no cell and no zoom", async ({
  page,
}) => {
  await mapText(page).fill("@..\n..*");
  await chooseLayer(page, "Fire time");
  await board(page).press("ArrowRight");
  await expect(page.locator(".cell-sentence")).toContainText("(0, 1)");
  const { y, height } = await board(page).boundingBox();
  for (const words of [".cell-sentence", ".legend"])
    expect((await page.locator(words).boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await board(page).press("+");
  await expect(button(page, "Fit to view")).toBeVisible();
  await mapText(page).fill("*.#\n.#@");
  await expect(page.locator(".cell-sentence")).toBeEmpty();
  await expect(button(page, "Fit to view")).toBeHidden();
});

test("at 1024 × 700 the search has a board to see, and no chosen text is cut off", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await mapText(page).fill(`${"........\n".repeat(6)}.#......\n........`);
  await search(page).check();
  await expect(page.getByRole("list", { name: "Queue" })).toBeVisible();
  expect((await board(page).boundingBox()).height).toBeGreaterThan(250);
  await page.setViewportSize(PHONE);
  const mistake = page.getByRole("combobox", { name: "Mistake" });
  await mistake.selectOption({ index: 2 });
  const shown = page.locator(".select", { has: mistake }).locator("span");
  await expect(shown).toHaveText(await mistake.locator("option:checked").textContent());
  await button(page, "Edit").click();
  await board(page).press("ArrowUp");
  await expect(page.locator(".readout")).toHaveText("(6, 0) floor");
  expect(await page.locator(".readout").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("choosing a case scrolls the text to it", async ({ page }) => {
  await mapText(page).fill(`9\n${"3 3\n...\n.@.\n...\n".repeat(9)}`);
  await mapText(page).evaluate((box) => box.scrollTo(0, 0));
  await page.getByRole("button", { name: /^Case 4/ }).click();
  const firstLine = (box) =>
    1 + Math.round(box.scrollTop / Number.parseFloat(getComputedStyle(box).lineHeight));
  await expect.poll(() => mapText(page).evaluate(firstLine)).toBe(14);
  await expect(slider(page)).toHaveValue("0");
});

test("in Edit, 0 only fits the view, and a blizzard's key is its symbol", async ({ page }) => {
  await startEditing(page, "@..\n...\n..E");
  await expect(button(page, "Wall")).toBeVisible();
  await board(page).press("0");
  await expect(button(page, "Wall")).toHaveAttribute("aria-pressed", "true");
  await board(page).press(">");
  const { point } = await cells(page, 3, 3);
  await page.mouse.click(point(1, 1).x, point(1, 1).y);
  await expect(mapText(page)).toHaveValue(/\.>\./);
});

test("the focus is never left nowhere when a dialog closes", async ({ page }) => {
  await chooseMore(page, "Recent maps");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "More")).toBeFocused();
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(page.locator("main :focus")).toHaveCount(1);
});
