import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { setUpBuild, WASM_TARGET } from "./setup.js";
import { attempt, nodeTool, output, root, stop } from "./shell.js";

/** Where cargo puts what it builds. */
export const targetFolder = () =>
  String(
    JSON.parse(output(["cargo", "metadata", "--no-deps", "--format-version=1"]) ?? "{}").target_directory,
  );

/** @param {string[]} command */
function step(command) {
  if (!attempt(command)) stop("The build failed.");
}

/** Builds the wasm module and its bindings into pkg/. */
export function buildWasm() {
  setUpBuild();
  step(["cargo", "build", "--locked", "--release", "--target", WASM_TARGET, "-p", "gridescape-wasm"]);
  const compiled = join(targetFolder(), WASM_TARGET, "release", "gridescape_wasm.wasm");
  const stamp = join(root, "pkg", ".source");
  const hash = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  step(["wasm-bindgen", compiled, "--target", "web", "--out-dir", "pkg", "--out-name", "gridescape"]);
  const wasm = join("pkg", "gridescape_bg.wasm");
  step([...nodeTool("binaryen", "wasm-opt"), "-O2", "--strip-debug", wasm, "-o", wasm]);
  writeFileSync(stamp, hash);
}

/** Builds the static site into dist/. */
export function buildSite() {
  buildWasm();
  step([...nodeTool("vite", "vite"), "build"]);
  // The worker, and what is imported on demand, come later.
  const first = readdirSync(join(root, "dist"), { recursive: true, encoding: "utf8" }).filter((file) =>
    /index|wasm|icon|manifest|register/.test(file),
  );
  const bytes = first.reduce((sum, file) => sum + gzipSync(readFileSync(join(root, "dist", file))).length, 0);
  console.error(`The first load is ${Math.round(bytes / 1000)} kB gzipped.`);
}
