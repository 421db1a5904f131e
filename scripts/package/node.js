// The npm package in Node, which cannot fetch a file.

import { readFile } from "node:fs/promises";
import load from "./index.js";

export * from "./index.js";

/** @type {typeof load} */
const init = (source) =>
  load(source ?? { module_or_path: readFile(new URL("../../pkg/gridescape_bg.wasm", import.meta.url)) });

export default init;
