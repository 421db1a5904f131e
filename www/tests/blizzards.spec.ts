import { expect } from "@playwright/test";
import {
  answer,
  button,
  cells,
  drag,
  mapText,
  reopened,
  sharedLink,
  slider,
  standing,
  startEditing,
  test,
} from "./page";

const VALLEY = "#.###\n#..<#\n###.#\n";

test("a valley is answered in both parts, and its three legs can be played @main", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await mapText(page).fill(VALLEY);
  await expect(answer(page)).toHaveText("Escapes in 5 seconds");
  await expect(page.locator(".judge samp")).toHaveText("5 17");
  await button(page, "Play all three legs").click();
  await expect(slider(page)).toHaveAttribute("max", "17");
  const { look } = await cells(page, 5, 3);
  await slider(page).fill("5");
  await expect.poll(() => look(2, 3)).toBe("runner");
  await slider(page).fill("11");
  await expect.poll(() => look(2, 3)).not.toBe("runner");
  await button(page, "Back to the fastest").click();
  await expect(slider(page)).toHaveAttribute("max", "5");
});

test("a blizzard is painted inside the ring alone, and goes into the link", async ({ page }) => {
  const { point } = await startEditing(page, "#####\n@...E\n#####\n");
  await button(page, "Blizzard going left").click();
  await drag(page, [point(0, 2)]);
  await expect(page.getByText("A blizzard needs a cell inside the outermost ring")).toBeVisible();
  await drag(page, [point(1, 3)]);
  await page.getByRole("checkbox", { name: "Exits burn" }).check();
  const text = "exits: burn\n#####\n@..<E\n#####\n";
  await expect(mapText(page)).toHaveValue(text);
  await expect(page).toHaveURL(/#m2/);
  await expect(page).toHaveURL(await sharedLink(page));
  await expect(mapText(await reopened(page))).toHaveValue(text);
});

test("blizzards that close the way are named, and catch a player", async ({ page }) => {
  await mapText(page).fill("####\n@>>E\n####\n");
  await expect(page.getByText("The blizzards stop the best try 3 steps short")).toBeVisible();
  await button(page, "Puzzle").click();
  await expect(standing(page)).toContainText("Second 0");
  await page.keyboard.press("ArrowRight");
  await expect(standing(page)).toContainText("Caught in a blizzard");
});

test("a list is answered with its longest wait, and a stroke keeps it a list", async ({ page }) => {
  await mapText(page).fill("grid = [[0,0,0,0,1],[0,2,2,2,2],[0,0,0,0,0]]");
  await expect(page.locator(".judge samp")).toHaveText("3");
  await button(page, "Edit").click();
  const { point } = await cells(page, 5, 3);
  await drag(page, [point(0, 2)]);
  await expect(mapText(page)).toHaveValue("[[0,0,2,0,1],[0,2,2,2,2],[0,0,0,0,0]]\n");
  await expect(page.locator(".judge samp")).toHaveText("1000000000");
  await drag(page, [point(2, 2)]);
  await expect(page.locator(".judge samp")).toHaveText("-1");
});

test("a smaller map says how many blizzards it has lost", async ({ page }) => {
  await startEditing(page, "@...\n.>v.\n...E");
  await page.getByRole("button", { name: /Remove.*bottom/i }).click();
  await expect(page.getByText("2 blizzards had to go")).toBeVisible();
});

test("a valley that loses its wall and its blizzards is still a valley", async ({ page }) => {
  await startEditing(page, "#.##\n#.>#\n#.##");
  await page.getByRole("button", { name: /Remove.*right/i }).click();
  await expect(mapText(page)).toHaveValue("#.#\n#..\n#.#\n");
  await expect(answer(page)).toContainText("2 seconds");
});
