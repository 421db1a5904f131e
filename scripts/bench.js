// Measures the solver against hand-tuned C++, and the page, and prints one table.
// `npm run bench -- native wasm` runs only those parts.

import { nativeRows, scaleRows, wasmRows } from "./bench/solver.js";
import { setUpChrome } from "./lib/browsers.js";
import { buildSite } from "./lib/build.js";

buildSite();
const parts = {
  native: nativeRows,
  wasm: wasmRows,
  scale: scaleRows,
  page: async () => {
    setUpChrome();
    // Playwright may only just have been installed.
    return (await import("./bench/page.js")).pageRows();
  },
};

const wanted = process.argv.slice(2);
const rows = [["What", "Workload", "gridescape", "Compared with", "Ratio"], Array(5).fill("---")];
for (const [name, measure] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) rows.push(...(await measure()));
}
for (const row of rows) {
  const padded = row.map((cell, n) => cell.padEnd(Math.max(...rows.map((other) => other[n].length))));
  console.log(`| ${padded.join(" | ")} |`);
}
