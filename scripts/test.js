// Every check, the quick ones first. `--both-browsers` and `--every-language` install what would
// be skipped, or fail.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHROME_FLAGS, setUpBrowsers } from "./lib/browsers.js";
import { buildPackage, buildSite, NATIVE_CRATES, targetFolder } from "./lib/build.js";
import {
  bareMetal,
  conda,
  isRoot,
  provide,
  setUpChecks,
  setUpLanguages,
  setUpPackages,
  setUpRust,
  WASM_TARGET,
} from "./lib/setup.js";
import { find, nodeTool, run } from "./lib/shell.js";

await setUpPackages();
setUpRust();
setUpChecks();
const { chrome, firefox, missing } = setUpBrowsers(process.argv.includes("--both-browsers"));
const missingLanguages = setUpLanguages(process.argv.includes("--every-language"));
const bare = bareMetal();
const strictly = ["--locked", "--all-targets", "--", "-D", "warnings"];

run(["cargo", "fmt", "--all", "--check"]);
run([...nodeTool("@biomejs/biome", "biome"), "ci", "--error-on-warnings"]);
checkPython();
checkJava();
run(["cargo", "clippy", "--workspace", "--features", "gridescape-fuzz/targets", ...strictly]);
run(["cargo", "clippy", "-p", "gridescape-wasm", "--target", WASM_TARGET, ...strictly]);
run(["cargo", "build", "-p", "gridescape", ...bare.args], { env: bare.env });
run(["cargo", "test", "--locked", ...NATIVE_CRATES]);
run(["cargo", "run", "--locked", "-p", "gridescape", "--example", "small_heap"]);

if (chrome) {
  const args = [...CHROME_FLAGS, ...(isRoot ? ["--no-sandbox"] : [])];
  testWasm("--chrome", "chromedriver", { "goog:chromeOptions": { binary: chrome, args } });
}
if (firefox) testWasm("--firefox", "geckodriver", { "moz:firefoxOptions": { binary: firefox } });

await buildSite();
await buildPackage();
run([...nodeTool("typescript", "tsc"), "--build"]);
run([process.execPath, "--test", "scripts/package/package.test.js"]);
run([...nodeTool("@playwright/test", "playwright"), "test"]);
for (const browser of missing) console.log(`Skipped the tests in ${browser}, which is not installed.`);
for (const language of missingLanguages)
  console.log(`Skipped the tests of stress in ${language}, for want of its tools.`);

/**
 * @param {string} browser
 * @param {string} driver
 * @param {object} capabilities
 */
function testWasm(browser, driver, capabilities) {
  const settings = join(targetFolder(), "webdriver.json");
  writeFileSync(settings, JSON.stringify(capabilities));
  // Unless it is given a driver, wasm-pack fetches the newest, which may not fit the browser.
  const path = find(driver);
  const mode = path ? ["--mode", "no-install", `--${driver}`, path] : [];
  const env = {
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
    WASM_BINDGEN_TEST_TIMEOUT: "300",
    WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
  };
  run(["wasm-pack", "test", "--headless", browser, ...mode, "crate/wasm", "--test", "browser"], {
    env,
  });
}

function checkJava() {
  if (!find("javac")) return;
  const classes = join(targetFolder(), "java");
  run([
    "javac",
    "--release",
    "8",
    "-Xlint:all,-options",
    "-Werror",
    "-d",
    classes,
    "crate/mistakes/src/checker/Host.java",
    "crate/cli/src/program/Launcher.java",
  ]);
}

/** There is little Python, so its linters are not worth a failure. */
function checkPython() {
  if (!provide("Ruff and mypy", () => find("ruff") && find("mypy"), [() => conda("ruff", "mypy")])) {
    console.log("Skipped Ruff and mypy, which are not installed.");
    return;
  }
  run(["ruff", "check", "--no-cache", "scripts", "crate", "www"]);
  const sources = ["scripts/bench/workloads.py", "www/modes/debug/sandbox"];
  run(["mypy", "--strict", "--cache-dir", join(targetFolder(), "mypy"), ...sources]);
}
