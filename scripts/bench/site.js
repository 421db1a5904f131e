import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { CHROME_FLAGS, findChrome } from "../lib/browsers.js";
import { root } from "../lib/shell.js";

/**
 * Serves the built site, and opens headless Chromium, for as long as `measure` takes.
 * @template T
 * @param {(browser: import("@playwright/test").Browser, address: string) => Promise<T>} measure
 */
export async function withSite(measure) {
  const server = spawn(process.execPath, ["scripts/serve.js", "--port", "0"], { cwd: root });
  const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
  try {
    return await measure(browser, address);
  } finally {
    await browser.close();
    server.kill();
  }
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
