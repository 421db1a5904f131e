import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import sirv from "sirv";
import { findChrome } from "../../scripts/lib/browsers.js";
import { expectVerdict } from "./coding";
import { answer, board, button, mapText, test } from "./page";

for (const locale of ["en-US", "ko-KR"]) {
  test(`the first load is at most 295 kB gzipped in ${locale}`, async ({ browser, baseURL }) => {
    const page = await (await browser.newContext({ locale })).newPage();
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(baseURL, { waitUntil: "networkidle" });
    await expect(page.locator("output")).toContainText("18");
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(Math.max(...sizes), "the wasm is counted").toBeGreaterThan(50_000);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(295_000);
  });
}

test("Puzzle and Code load on demand, and a failed download can be tried again", async ({
  page,
  context,
}) => {
  await context.route(/assets\/(puzzle|judge_bg)/, (route) => route.abort());
  await button(page, "Code").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await button(page, "Try a wrong example").click();
  await expectVerdict(page, /^Wrong answer/);

  await context.route(/assets\/puzzle/, (route) => route.abort());
  await button(page, "Puzzle").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Hint")).toBeVisible();
});

test("an example that is opened while Code is still loading is shown", async ({ page, context }) => {
  await context.route(/assets\/judge_bg/, () => undefined);
  await button(page, "Code").click();
  await button(page, "Examples").click();
  await page.getByRole("dialog").getByRole("button").nth(2).click();
  await expect(button(page, "Watch")).toHaveAttribute("aria-pressed", "true");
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
    await button(page, "Code").click();
    await button(page, "Try a wrong example").click();
    await expectVerdict(page, /^Wrong answer/);
    await button(page, "한국어").click();
    await expect(page.getByRole("status", { name: "결과" })).toHaveText(/^틀렸습니다/);
  });

  test("the first tab loads Korean and exports offline, without a reload", async ({ page, context }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await button(page, "한국어").click();
    await button(page, "공유").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "PNG 저장").click()]);
    expect(download.suggestedFilename()).toMatch(/\.png$/);
  });

  test("an embed installs nothing, and leaves the wheel to its host", async ({ page, browser }) => {
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await button(page, "Share").click();
    await button(page, "Copy <iframe>").click();
    const snippet = await page.getByRole("textbox", { name: "The <iframe> to copy" }).inputValue();
    const embed = await (await browser.newContext({ serviceWorkers: "allow" })).newPage();
    await embed.goto(/src="(.*?)"/.exec(snippet)[1], { waitUntil: "networkidle" });
    const isLeftAlone = (canvas, ctrlKey) =>
      canvas.dispatchEvent(new WheelEvent("wheel", { cancelable: true, ctrlKey }));
    expect(await board(embed).evaluate(isLeftAlone, false)).toBe(true);
    expect(await board(embed).evaluate(isLeftAlone, true)).toBe(false);
    expect(await embed.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(
      0,
    );
  });

  test("it can be installed", async ({ baseURL, launchOptions }, { outputDir }) => {
    // No private window can install anything.
    const profile = await chromium.launchPersistentContext(outputDir, {
      ...launchOptions,
      executablePath: findChrome(),
    });
    const page = await profile.newPage();
    await page.goto(baseURL);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const session = await profile.newCDPSession(page);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    await profile.close();
  });

  test("an update is offered, and keeps the draft", async ({ context }, { outputDir }) => {
    cpSync("dist", outputDir, { recursive: true, filter: (path) => !path.endsWith(".gzip") });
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
    await button(old, "Watch").click();
    await mapText(old).fill("*.@..E\n");
    edit("index.html", "<title>", "<title>new ");
    edit("sw.js", /(index.html",revision:")/, "$1new");
    await old.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect(old).toHaveTitle("gridescape");
    await button(old, "Update").click();
    await expect(old).toHaveTitle("new gridescape");
    await expect(mapText(old)).toHaveValue("*.@..E\n");

    writeFileSync(`${outputDir}/about.html`, "<title>About</title>");
    await old.goto(new URL("about.html", old.url()).href);
    await expect(old, "another page in the folder is left alone").toHaveTitle("About");
    server.close();
  });
});
