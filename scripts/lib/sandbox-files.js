// Vite plugins for what runs users' programs: the sandbox's frame, its workers, and Python.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "./shell.js";

const PYODIDE = join(root, "node_modules", "pyodide");
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
const BUNDLED = "?bundled";

/** @param {string} script */
function framePage(script) {
  // With 'self' in place of the hash, a program's import() would reach the server.
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' blob: 'unsafe-eval'; worker-src data:`;
  return `<!doctype html>
<meta charset="utf-8" />
<meta http-equiv="Content-Security-Policy" content="${policy}" />
<title>gridescape sandbox</title>
<script>${script}</script>
`;
}

/**
 * Puts sandbox.html and python/ into the site. `virtual:python` lists the latter.
 * @returns {import("vite").Plugin}
 */
export function sandboxFiles() {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, "package.json"), "utf8"));
  const python = PYODIDE_FILES.map((name) => ({
    name,
    path: `python/${version}/${name}`,
    content: readFileSync(join(PYODIDE, name)),
  }));
  const script = readFileSync(join(root, "www/modes/debug/sandbox/frame.js"), "utf8").replaceAll("\r", "");
  const files = [...python, { path: "sandbox.html", content: Buffer.from(framePage(script)) }];
  return {
    name: "sandbox-files",
    resolveId: (id) => (id === "virtual:python" ? `\0${id}` : undefined),
    load(id) {
      if (id !== "\0virtual:python") return undefined;
      const list = python.map(({ name, path, content }) => ({ name, path, bytes: content.length }));
      return `export default ${JSON.stringify(list)};`;
    },
    generateBundle() {
      for (const { path, content } of files)
        this.emitFile({ type: "asset", fileName: path, source: content });
    },
    configureServer({ middlewares }) {
      for (const { path, content } of files)
        middlewares.use(`/${path}`, (_, response) => response.end(content));
    },
  };
}

/**
 * `import text from "./file?bundled"` gives a module and all that it imports as one string, since a
 * worker with no network can import nothing.
 * @returns {import("vite").Plugin}
 */
export const bundledText = () => ({
  name: "bundled-text",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(BUNDLED)) return undefined;
    const built = await build({
      configFile: false,
      logLevel: "error",
      publicDir: false,
      build: {
        write: false,
        lib: { entry: id.slice(0, -BUNDLED.length), formats: ["iife"], name: "runner" },
      },
    });
    const [result] = [built].flat();
    if (!("output" in result)) throw new Error(`${id} was not bundled.`);
    return `export default ${JSON.stringify(result.output[0].code)};`;
  },
});
