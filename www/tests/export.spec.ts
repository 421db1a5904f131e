import { expect } from "@playwright/test";
import { button, mapText, slider, test } from "./page";

async function saved(page, label: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

test("the board is saved as a PNG, and the escape as a GIF", async ({ page }) => {
  await mapText(page).fill("*.@.E\n");
  await button(page, "Share").click();
  const png = await saved(page, "Save PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    480,
    96,
  ]);
  const gif = (await saved(page, "Save GIF")).toString("latin1");
  expect([gif.slice(0, 6), gif.split("!\xf9\x04").length - 1]).toEqual(["GIF89a", 11]);
});

test("a GIF can be cancelled", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await button(page, "Share").click();
  await button(page, "Save GIF").click();
  await button(page, "Cancel").dispatchEvent("click");
  await saved(page, "Save PNG");
  expect(downloads).toEqual(["The-great-escape.png"]);
});

test("the iframe snippet shows the board and its controls alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await mapText(page).fill("*.@.E\n");
  await button(page, "Share").click();
  await button(page, "Copy <iframe>").click();
  await expect(page.getByText("Copied.", { exact: true })).toBeVisible();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate((html) => document.body.insertAdjacentHTML("afterbegin", html), snippet);
  const frame = page.frames()[1] ?? (await page.waitForEvent("frameattached"));
  await button(frame, "Step forward").click();
  await expect(slider(frame)).toHaveValue("1");
  await expect(mapText(frame)).toBeHidden();
  await expect(frame.getByRole("link", { name: "Open in gridescape" })).toHaveAttribute("href", /#m1/);
});
