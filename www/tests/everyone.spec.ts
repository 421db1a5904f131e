import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { answer, button, mapText, slider, test } from "./page";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`every mode passes axe and fits, in the ${colorScheme} theme at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await mapText(page).fill("Sample\n2\n1 1\n@\n3 3\n###\n*@#\n###\n");
    await page.evaluate(AXE);
    for (const name of ["Watch", "Edit", "Puzzle", "Debug", "Share", "Examples"]) {
      await button(page, name).click();
      if (name === "Debug") await expect(button(page, "Check")).toBeVisible();
      const violations = await page.evaluate(
        "axe.run().then((r) => r.violations.map((v) => [v.id, v.nodes[0].html]))",
      );
      expect(violations, name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test("with reduced motion, nothing plays by itself", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Examples").click();
  await page.getByRole("button", { name: "Two fires" }).click();
  await expect(button(page, "Play")).toBeVisible();
  await expect(slider(page)).toHaveValue("0");
});

test("a Korean browser gets Korean, errors included, until the switch is used", async ({
  browser,
  baseURL,
}) => {
  const page = await (await browser.newContext({ locale: "ko-KR" })).newPage();
  await page.goto(baseURL);
  await expect(page.getByRole("status", { name: "답" })).toHaveText("18초 만에 탈출");
  await page.getByRole("textbox", { name: "지도 텍스트" }).fill("@..\n..");
  await expect(page.getByRole("alert")).toContainText("이 행은 2칸입니다");
  await button(page, "English").click();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("found 2 cells");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("where wasm cannot load, the page says so", async ({ browser, baseURL }) => {
  const page = await (await browser.newContext()).newPage();
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(baseURL);
  await expect(page.getByRole("alert")).toContainText("could not load");
});

test("the content security policy stops what is not the site's own", async ({ page }) => {
  const hasRun = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { text: "document.body.dataset.ran = 1" }),
    );
    return "ran" in document.body.dataset;
  });
  expect(hasRun).toBe(false);
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page works offline, with its draft", async ({ page, context }) => {
    await mapText(page).fill("*.@.E\n");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await expect(answer(page)).toHaveText("Escapes in 2 seconds");
    await button(page, "Debug").click();
    await expect(button(page, "Check")).toBeVisible();
  });
});
