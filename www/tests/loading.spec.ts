import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import sirv from "sirv";
import { answer, button, mapText, test } from "./page";

for (const locale of ["en-US", "ko-KR"]) {
  test(`the first load is at most 200 kB gzipped in ${locale}`, async ({ browser, baseURL }) => {
    const page = await (await browser.newContext({ locale })).newPage();
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(baseURL, { waitUntil: "networkidle" });
    await expect(page.locator("output")).toContainText("18");
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(Math.max(...sizes), "the wasm is counted").toBeGreaterThan(50_000);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
  });
}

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
    await button(page, "한국어").click();
    await expect(button(page, "확인")).toBeVisible();
  });

  test("it can be installed", async ({ baseURL, launchOptions }, { outputDir }) => {
    // No private window can install anything.
    const profile = await chromium.launchPersistentContext(outputDir, launchOptions);
    const page = await profile.newPage();
    await page.goto(baseURL);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const session = await profile.newCDPSession(page);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    await profile.close();
  });

  test("an update waits for the tab to close, and keeps the draft", async ({ context }, { outputDir }) => {
    cpSync("dist", outputDir, { recursive: true });
    const server = createServer(sirv(outputDir, { dev: true })).listen(0, "127.0.0.1");
    await once(server, "listening");
    const visit = async () => {
      const page = await context.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return page;
    };
    const edit = (file, from, to) =>
      writeFileSync(`${outputDir}/${file}`, readFileSync(`${outputDir}/${file}`, "utf8").replace(from, to));

    const old = await visit();
    await old.evaluate(() => navigator.serviceWorker.ready);
    await old.reload();
    await mapText(old).fill("*.@..E\n");
    edit("index.html", "<title>", "<title>new ");
    edit("sw.js", /(index.html",revision:")/, "$1new");
    await old.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => old.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);
    await expect(old).toHaveTitle("gridescape");
    await old.close();

    await expect(async () => {
      await using page = await visit();
      expect(await page.title()).toBe("new gridescape");
      await expect(mapText(page)).toHaveValue("*.@..E\n");
    }).toPass();
    server.close();
  });
});
