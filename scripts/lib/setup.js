// Installs what is missing: with rustup and cargo where they can, else from conda-forge. All but
// rustup's targets go into a cache folder outside the checkout. A second run does nothing.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, attemptAside, find, output, root, stop } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const BARE_TARGET = "thumbv7em-none-eabi";
const CONDA_RUST = ["rust", `rust-std-${WASM_TARGET}`, "rust-src"].map((name) => `${name}=1.96`);

const cache =
  process.env.GRIDESCAPE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gridescape");
const cargoRoot = join(cache, "cargo");
const condaRoot = join(cache, "conda");
// On Windows, conda spreads its programs over several folders.
const CONDA_FOLDERS = process.platform === "win32" ? [".", "Library/bin", "Scripts", "bin"] : ["bin"];
const toolFolders = [join(cargoRoot, "bin"), ...CONDA_FOLDERS.map((folder) => join(condaRoot, folder))];
process.env.PATH = [...toolFolders, process.env.PATH].join(delimiter);

/**
 * Tries each installer in turn until the thing is there, and says whether it is.
 * @param {string} name
 * @param {() => unknown} isThere
 * @param {(() => unknown)[]} installers
 */
export function provide(name, isThere, installers) {
  if (isThere()) return true;
  console.error(`Installing ${name}…`);
  return installers.some((install) => install() && isThere());
}

/** @param {...string} packages */
export function conda(...packages) {
  // A shell that conda has set up may have it only as a function, and name its program here.
  const named = [process.env.MAMBA_EXE, process.env.CONDA_EXE].flatMap((path) => path ?? []);
  const program = find("micromamba", "mamba", "conda", ...named);
  const verb = existsSync(join(condaRoot, "conda-meta")) ? "install" : "create";
  return (
    program &&
    attempt([program, verb, "-qy", "-p", condaRoot, "--override-channels", "-c", "conda-forge", ...packages])
  );
}

export const isRoot = process.getuid?.() === 0;

/** @param {...string} packages */
export const apt = (...packages) =>
  isRoot &&
  find("apt-get") &&
  attempt(["apt-get", "-qq", "update"]) &&
  attempt(["apt-get", "-qq", "install", "-y", ...packages]);

/** @param {string} crate */
function cargoInstall(crate) {
  const install = ["cargo", "install", "--root", cargoRoot, crate];
  // A registry mirror may lack a version that the crate's lock file pins.
  return attempt([...install, "--locked"]) || attempt(install);
}

/** @param {...string} args */
const rustup = (...args) => find("rustup") && attempt(["rustup", ...args]);

/** @param {string} path */
const rustHas = (path) =>
  existsSync(join(output(["rustc", "--print", "sysroot"]) ?? "", "lib", "rustlib", path));

export async function setUpPackages() {
  const installed = join(root, "node_modules", ".package-lock.json");
  const locked = statSync(join(root, "package-lock.json")).mtimeMs;
  if (existsSync(installed) && statSync(installed).mtimeMs >= locked) return;
  console.error("Installing the npm packages…");
  // With scripts on, `npm ci` would run `prepare`, which comes back here.
  const install = ["npm", "ci", "--ignore-scripts", "--include=dev", "--no-global", "--no-dry-run"];
  if (!(await attemptAside(install))) stop("Run: npm ci --ignore-scripts");
}

export function setUpRust() {
  const installers = [() => rustup("target", "add", WASM_TARGET), () => conda(...CONDA_RUST)];
  if (!provide("Rust's wasm target", () => rustHas(WASM_TARGET), installers)) {
    stop(`Install Rust with rustup, then run: rustup target add ${WASM_TARGET}`);
  }
}

export function setUpChecks() {
  const hasLinters = () => output(["cargo", "fmt", "--version"]) && output(["cargo", "clippy", "--version"]);
  if (
    !provide("rustfmt and Clippy", hasLinters, [
      () => rustup("component", "add", "rustfmt", "clippy"),
      () => conda(...CONDA_RUST),
    ])
  ) {
    stop("Run: rustup component add rustfmt clippy");
  }
  if (
    !provide("wasm-pack", () => find("wasm-pack"), [
      () => conda("wasm-pack"),
      () => cargoInstall("wasm-pack"),
    ])
  ) {
    stop("Run: cargo install --locked wasm-pack");
  }
  // wasm-pack needs this command for its test runner. It must be the very version of the crate.
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
    readFileSync(join(root, "Cargo.lock"), "utf8"),
  )?.[1];
  const matches = () => output(["wasm-bindgen", "--version"]) === `wasm-bindgen ${version}`;
  if (
    !provide(`wasm-bindgen ${version} (a few minutes, once)`, matches, [
      () => cargoInstall(`wasm-bindgen-cli@${version}`),
    ])
  ) {
    stop(`Run: cargo install wasm-bindgen-cli@${version}`);
  }
}

/**
 * The languages that `stress` is tested with. Returns those that are missing.
 * @param {boolean} needsAll
 */
export function setUpLanguages(needsAll) {
  const languages = [
    { name: "Java", tool: "javac", installers: [() => apt("default-jdk-headless"), () => conda("openjdk")] },
    { name: "C and C++", tool: "g++", installers: [() => apt("g++"), () => conda("gxx")] },
    { name: "Python", tool: "python3", installers: [() => apt("python3"), () => conda("python")] },
  ];
  for (const { name, tool, installers } of needsAll ? languages : []) {
    if (!provide(name, () => find(tool), installers))
      stop(`Install ${name}, so that ${tool} is on the PATH.`);
  }
  return languages.filter(({ tool }) => !find(tool)).map(({ name }) => name);
}

/** The arguments that build for a target with no `std`: its own library, or one built from source. */
export function bareMetal() {
  const isThere = () => rustHas(BARE_TARGET) || rustHas("src/rust/library/core");
  if (
    !provide("a target without std", isThere, [
      () => rustup("target", "add", BARE_TARGET),
      () => conda(...CONDA_RUST),
    ])
  ) {
    stop(`Run: rustup target add ${BARE_TARGET}`);
  }
  const args = ["--target", BARE_TARGET];
  return rustHas(BARE_TARGET)
    ? { args }
    : { args: [...args, "-Zbuild-std=core,alloc"], env: { RUSTC_BOOTSTRAP: "1" } };
}
