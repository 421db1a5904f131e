// What the page says and draws is true of the map that the text has.

import { expect } from "@playwright/test";
import {
  answer,
  board,
  button,
  cells,
  chooseLayer,
  mapText,
  picture,
  saved,
  slider,
  standing,
  test,
} from "./page";

test("of two hazards that each close the way, the one that is met first is named", async ({ page }) => {
  await mapText(page).fill("############\n#@..*....v.E\n############");
  await expect(
    page.getByText(/the fire stops the best try.*Otherwise the blizzards would close/),
  ).toBeVisible();
});

test("two runs that are the same are not said to differ", async ({ page }) => {
  await mapText(page).fill("1\n4 3\n####\n#*@.\n####\n");
  await page.getByRole("checkbox", { name: "Show the search" }).check();
  await page
    .getByRole("combobox", { name: "Mistake" })
    .selectOption({ label: "Your fire spreads diagonally" });
  await expect(page.getByText("On this map it does no harm.")).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state.view.mistake)).not.toBe("");
  await page.evaluate(() => {
    addEventListener("pagehide", () => sessionStorage.removeItem("gridescape.entry"));
    history.replaceState({ ...history.state, view: { ...history.state.view, showsSearch: false } }, "");
  });
  await page.reload();
  await expect(page.getByText("On this map the two searches are the same.")).toBeVisible();
  await expect(page.locator(".track .mark")).toBeHidden();
});

test("under a time layer, a runner with no way out is not drawn alive", async ({ page }) => {
  await mapText(page).fill("#####\n#@.*#\n#####");
  await chooseLayer(page, "Fire time");
  const { look } = await cells(page, 5, 3);
  await expect.poll(() => look(1, 1)).toBe("runner");
  await slider(page).press("End");
  await expect.poll(() => look(1, 1)).not.toBe("runner");
});

test("the picture of a game that took too long shows the player's route", async ({ page }) => {
  const pictureAfter = async (keys: string) => {
    await button(page, "Watch").click();
    await mapText(page).fill(`title: ${keys}\n...\n@E.\n...`);
    await button(page, "Puzzle").click();
    await button(page, "Restart").click({ force: true });
    for (const key of keys) await page.keyboard.press(key);
    await expect(standing(page)).toContainText("Second 3");
    await picture(board(page));
    await button(page, "Share").click();
    await page.getByLabel("Share as a puzzle").uncheck();
    await expect(page.getByLabel("Seconds")).toHaveValue(/3$/);
    const png = await saved(page, "Save PNG");
    await page.keyboard.press("Escape");
    return png;
  };
  expect((await pictureAfter("862")).equals(await pictureAfter("268"))).toBe(false);
});

test("a faulty text has neither the key nor the rules of the map before it", async ({ page }) => {
  await mapText(page).fill("2 3\nJ.F\n...");
  await expect(page.locator(".map-text .key")).toContainText("J runner");
  await expect(page.getByText("A tie with the fire is lost")).toBeVisible();
  await mapText(page).fill("..@\n.o.\n@.E");
  await expect(page.getByRole("alert")).toContainText("second runner");
  await expect(page.locator(".map-text .key")).toContainText("@ runner");
  await expect(page.getByText("A tie with the fire is lost")).toBeHidden();
});

test("a valley that shuts its runner in can still be played", async ({ page }) => {
  await mapText(page).fill("#.####\n#>>>>#\n#....#\n####.#");
  await expect(answer(page)).toContainText("No way out");
  await expect(slider(page)).toHaveAttribute("max", "4");
});
