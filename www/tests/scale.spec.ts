import { expect } from "@playwright/test";
import { answer, button, cells, drag, mapText, slider, test } from "./page";

const open = (page, text: string) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

/** Rocks on a map this tall are solved in the worker. */
const rockfall = (side: number) => `#${".".repeat(side - 1)}\n${`${".".repeat(side)}\n`.repeat(side - 1)}`;

test("a heavy map is solved in the worker, and then plays and takes strokes", async ({ page }) => {
  await open(page, rockfall(600));
  await expect(answer(page)).toHaveText("Escapes in 599 seconds");
  await page.getByRole("checkbox", { name: "Show the reach" }).check();
  await slider(page).fill("300");
  const { look, point } = await cells(page, 600, 600);
  await expect.poll(async () => [await look(400, 50), await look(100, 50)]).toEqual(["reach", "floor"]);
  await button(page, "Edit").click();
  await button(page, "Rectangle").click();
  const edited = await cells(page, 600, 600);
  await drag(page, [edited.point(300, 1), point(300, 650)]);
  await button(page, "Fill").click();
  await button(page, "Fire").click();
  await drag(page, [edited.point(100, 300)]);
  await expect(answer(page)).toHaveText("No way out");
});

test("a newer text supersedes an older solve", async ({ page }) => {
  await open(page, rockfall(3000));
  await expect(answer(page)).toHaveText("Solving…");
  await mapText(page).fill("@.E");
  await expect(answer(page)).toHaveText("Escapes in 2 seconds");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a worker that dies is restarted", async ({ page }) => {
  await open(page, rockfall(500));
  await expect(answer(page)).toHaveText("Escapes in 499 seconds");
  await expect(page).toHaveURL(/#m1/);
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => void setTimeout(close))));
  await open(page, rockfall(520));
  await expect(answer(page)).toHaveText("Escapes in 519 seconds");
});

test("a long file lists its answers as they come, and can be cancelled", async ({ page }) => {
  await open(page, `${rockfall(1200)}---\n`.repeat(30));
  await expect(page.getByRole("button", { name: /^Case 1\b/ })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").dispatchEvent("click");
  await expect(page.getByText("The rest of the text has not been read")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Case 30\b/ })).toBeHidden();
  await expect(answer(page)).toHaveText("Escapes in 1199 seconds");
});
