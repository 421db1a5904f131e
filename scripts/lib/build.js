import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { setUpBuild, WASM_TARGET } from "./setup.js";
import { attemptAside, nodeTool, output, root, stop } from "./shell.js";

/** The arguments that choose the command and the crates under it. */
export const NATIVE_CRATES = ["-p", "gridescape", "-p", "gridescape-mistakes", "-p", "gridescape-cli"];

/** Where cargo puts what it builds. */
export const targetFolder = () =>
  String(
    JSON.parse(output(["cargo", "metadata", "--no-deps", "--format-version=1"]) ?? "{}").target_directory,
  );

/** @param {string[]} command */
async function step(command) {
  if (!(await attemptAside(command))) stop("The build failed.");
}

/**
 * Builds a crate's wasm module and its bindings into pkg/.
 * @param {string} crate
 * @param {string} name
 * @param {string[]} features
 */
async function buildModule(crate, name, ...features) {
  // Cargo leaves out link-time optimisation if it builds the tests' `rlib` as well.
  const kind = ["--profile", "wasm", "--target", WASM_TARGET, "--crate-type", "cdylib"];
  // Panic messages would carry the builder's home folder into the site.
  const remap = `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${homedir()}=~`])}`;
  await step([
    "cargo",
    "rustc",
    "--locked",
    "-p",
    `gridescape-${crate}`,
    ...kind,
    "--no-default-features",
    `--features=${features}`,
    "--config",
    remap,
  ]);
  const compiled = join(targetFolder(), WASM_TARGET, "wasm", `gridescape_${crate}.wasm`);
  const stamp = join(root, "pkg", `.${name}.sha256`);
  const hash = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  await step([
    "cargo",
    "run",
    "--locked",
    "--profile",
    "tool",
    "-p",
    "gridescape-bindgen",
    compiled,
    "pkg",
    name,
  ]);
  const wasm = join("pkg", `${name}_bg.wasm`);
  // Functions with like names have like code, which compresses better side by side.
  const passes = ["-O2", "--reorder-functions-by-name", "--strip-debug"];
  await step([...nodeTool("binaryen", "wasm-opt"), ...passes, wasm, "-o", wasm]);
  writeFileSync(stamp, hash);
}

/** Builds the npm package's module. */
export async function buildPackage() {
  setUpBuild();
  await buildModule("wasm", "gridescape", "api");
}

/** Builds the static site into dist/. */
export async function buildSite() {
  setUpBuild();
  // Cargo compiles one at a time, but what follows for the first need not wait for the second.
  await Promise.all([buildModule("wasm", "page", "page"), buildModule("workshop", "workshop")]);
  await step([...nodeTool("vite", "vite"), "build"]);
  console.error(`The first load is ${Math.ceil(firstLoad() / 1000)} kB gzipped.`);
}

/** The bytes that a visit needs to show its first map, in the longest language. */
function firstLoad() {
  const files = readdirSync(join(root, "dist"), { recursive: true, encoding: "utf8" });
  /** @param {RegExp} pattern */
  const sizes = (pattern) =>
    files
      .filter((file) => pattern.test(file) && /\.\w+$/.test(file))
      .map((file) => gzipSync(readFileSync(join(root, "dist", file))).length);
  const always = sizes(/index|words-|runtime|page_bg|icon\.svg|manifest|pwa-register|workbox-window/);
  return always.reduce(
    (sum, size) => sum + size,
    Math.max(0, ...sizes(/messages/)) + Math.max(0, ...sizes(/reader-/)),
  );
}
