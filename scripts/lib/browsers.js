import { apt, conda, provide } from "./setup.js";
import { find, stop } from "./shell.js";

export const CHROME_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const findChrome = () =>
  process.env.GRIDESCAPE_CHROME ??
  find(
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  );

export const findFirefox = () =>
  process.env.GRIDESCAPE_FIREFOX ??
  find(
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  );

export const setUpChrome = () =>
  provide("Chromium", () => findChrome() && find("chromedriver"), [() => apt("chromium", "chromium-driver")]);

const setUpFirefox = () =>
  provide("Firefox", () => findFirefox() && find("geckodriver"), [() => conda("firefox", "geckodriver")]);

/**
 * Installs browsers if there is none, or if both are required.
 * @param {boolean} needsBoth
 */
export function setUpBrowsers(needsBoth) {
  if (needsBoth || !(findChrome() || findFirefox())) {
    setUpChrome();
    setUpFirefox();
  }
  const browsers = { chrome: findChrome(), firefox: findFirefox() };
  const missing = Object.entries(browsers).flatMap(([name, path]) => (path ? [] : [name]));
  if (missing.length > (needsBoth ? 0 : 1)) {
    stop(
      `Install ${missing.join(needsBoth ? " and " : " or ")}, or give its path in GRIDESCAPE_CHROME or GRIDESCAPE_FIREFOX.`,
    );
  }
  return { ...browsers, missing };
}
