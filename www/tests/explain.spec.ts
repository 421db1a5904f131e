import { expect } from "@playwright/test";
import { board, button, cells, chooseLayer, mapText, slider, test } from "./page";

const TIE = "#######\n#@...*#\n###.###\n";

test("a cell and a missing way out get their sentences", async ({ page }) => {
  await mapText(page).fill(TIE);
  await expect(page.getByText("lit 1 second later")).toContainText("alive until second 3");
  const { point } = await cells(page, 7, 3);
  await page.mouse.move(point(1, 3).x, point(1, 3).y);
  await expect(
    page.getByText("You could be here at second 2, but the fire arrives at second 2 too, and a tie is lost."),
  ).toBeVisible();
  await board(page).focus();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("You can be here at second 1")).toBeVisible();
});

test("half-seconds show the runner's move before the world's", async ({ page }) => {
  await mapText(page).fill("######\n#*@...\n######\n");
  await chooseLayer(page, "None", "Move the runner and the hazards in turn");
  const { look } = await cells(page, 6, 3);
  await button(page, "Step forward").click();
  await expect(slider(page)).toHaveValue("0.5");
  await expect(page.getByText("The runner moves first")).toBeVisible();
  await expect.poll(() => look(1, 3)).toBe("runner");
  expect(await look(1, 2)).not.toBe("fire");
  await button(page, "Step forward").click();
  await expect(page.getByText("fire takes 1 more cell")).toBeVisible();
  await expect.poll(() => look(1, 2)).toBe("fire");
});

test("a cell's sentence says only what is so", async ({ page }) => {
  for (const [text, row, col, sentence] of [
    ["@E..", 0, 2, "(0, 2) You can never get here."],
    ["@#E", 0, 1, "(0, 1) A wall."],
    ["#o#\n#@#\n#.#\n##E", 0, 1, /it still holds a rock at second 0, when you would step in/],
    ["oo#\n@.#\n##E", 1, 1, /a rock lands on it in that second/],
  ] as const) {
    await mapText(page).fill(text);
    const rows = text.split("\n");
    const { x, y } = (await cells(page, rows[0].length, rows.length)).point(row, col);
    await page.mouse.move(x, y);
    await expect(page.locator(".cell-sentence")).toHaveText(sentence);
  }
});

test("the first screen has the tie, a key and help, and says what a problem's walls are", async ({
  page,
}) => {
  for (const viewport of [
    { width: 1366, height: 650 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport);
    for (const text of ["A tie with the fire is lost", "@ runner", "Help"])
      await expect(page.getByText(text).first()).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Help").first().click();
  await expect(page.getByRole("dialog")).toContainText("step off the edge");
  await page.keyboard.press("Escape");
  await mapText(page).fill("#.......\n".repeat(2) + "........\n".repeat(6));
  await expect(page.getByText("moving walls are called rocks")).toBeVisible();
});
