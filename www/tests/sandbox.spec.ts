import { expect } from "@playwright/test";
import { code, expectVerdict, findBug, markedLine, program, verdict } from "./debugging";
import { button, mapText, storedTexts, test } from "./page";

test.describe.configure({ timeout: 300_000 });
test.beforeEach(({ page }) => button(page, "Debug").click());

const READ = { python: "input()\n", javascript: 'require("fs").readFileSync(0);\n' };

for (const [language, fault, body, expected] of [
  ["python", "an endless loop", "while True:\n    pass", /^Too slow.*stopped on line [23]/],
  ["python", "endless output", "while True:\n    print(1)", /prints without end/],
  ["python", "endless allocation", "a = []\nwhile True:\n    a.append([0] * 10**6)", /^Too slow/],
  ["python", "a syntax error", "x = 1\nif x\n    pass", /^Cannot run.*line 3/],
  ["javascript", "an endless loop", "for (;;);", /^Too slow.*stopped on line 2/],
  [
    "javascript",
    "a call that cannot be interrupted",
    "const f = (n) => n && f(n - 1) + f(n - 1); f(99);",
    /^Too slow/,
  ],
  ["javascript", "endless output", "for (;;) console.log(1);", /prints without end/],
  [
    "javascript",
    "endless allocation",
    "for (const a = []; ; ) a.push(new Array(1e6).fill(0.5));",
    /^Too slow/,
  ],
  ["javascript", "a syntax error", "let x = 1;\nlet = = 2;", /^Cannot run.*line 3/],
] as const) {
  test(`${fault} in ${language} ends in a verdict @main`, async ({ page }) => {
    await findBug(page, READ[language] + body, { problem: "joe", language });
    await expectVerdict(page, expected);
    if (fault === "a syntax error") await expect(markedLine(page)).toHaveText(body.split("\n")[1]);
  });
}

test("a program can read no draft, and send no request @main", async ({ page, baseURL }) => {
  await button(page, "Watch").click();
  await mapText(page).fill("title: secret\n*.@.E\n");
  await expect.poll(() => storedTexts(page)).toHaveLength(1);
  await button(page, "Debug").click();
  const sent = [];
  page.context().on("response", (response) => response.url().includes("probe") && sent.push(response.url()));
  const address = JSON.stringify(`${baseURL}icon.svg?probe`);
  await findBug(
    page,
    `require("fs").readFileSync(0);
    const tries = {
      fetch: () => fetch(${address}, { mode: "no-cors" }),
      xhr: () => { const request = new XMLHttpRequest(); request.open("GET", ${address}, false); request.send(); },
      import: () => import(${JSON.stringify(`${baseURL}sw.js?probe`)}),
      database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("gridescape"), { onsuccess, onerror })),
      caches: () => caches.keys(),
      storage: () => localStorage.length,
      parent: () => parent.document,
    };
    const done = (name) => console.log("could:" + name);
    // The wait is real, since the page skips a program's own timers.
    let left = Object.keys(tries).length;
    for (const [name, act] of Object.entries(tries)) (async () => act())().then(() => done(name), () => {}).finally(() => left--);
    (function wait() { if (left > 0) setTimeout(wait, 1); else console.log("origin:" + origin); })();`,
    { problem: "joe", language: "javascript" },
  );
  await expectVerdict(page, /^Wrong answer/);
  await expect(page.locator(".outputs samp").last()).toHaveText("origin:null");

  await findBug(
    page,
    `import js
input()
def can(act):
    try:
        act()
        return "yes"
    except Exception:
        return "no"
def send():
    request = js.XMLHttpRequest.new()
    request.open("GET", ${address}, False)
    request.send()
print(can(send), can(lambda: js.indexedDB.open("gridescape")), js.origin, sep="-")`,
    { problem: "joe", language: "python" },
  );
  await expectVerdict(page, /^Wrong answer/);
  await expect(page.locator(".outputs samp").last()).toHaveText("no-no-null");
  expect(sent).toEqual([]);
});

/** Each way to read is held to the others, and the program then fails on purpose, to end the hunt. */
test("Python runs as people write it, from fresh state", async ({ page }) => {
  await findBug(
    page,
    `import builtins, collections, os, sys, threading
assert not any(hasattr(module, "seen") for module in (builtins, collections, sys))
builtins.seen = collections.seen = sys.seen = True
assert sys.getrecursionlimit() < 2000 and __name__ == "__main__"
sys.setrecursionlimit(10**6)
def deep(n):
    return n and 1 + deep(n - 1)
def main():
    text = os.read(0, os.fstat(0).st_size).decode()
    for file in ("input.txt", "/dev/stdin"):
        assert open(file).read() == text
    os.lseek(0, 0, 0)
    assert input() + "\\n" + sys.stdin.read() == text
    os.lseek(0, 0, 0)
    assert open(0).read() == text
    sys.stdin = open("in/put.txt", "r", encoding="utf-8")
    sys.stdout = open("output.txt", "w")
    print(deep(50000) if input() == text.split("\\n")[0] else 0)
    exit()
    print("after")
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`,
    { problem: "joe" },
  );
  await expectVerdict(page, /^Wrong answer.*It answered 50000 to every/);
});

for (const [way, source] of Object.entries({
  readline: `const lines = [];
    require("readline").createInterface({ input: process.stdin, output: process.stdout })
      .on("line", (line) => lines.push(line)).on("close", () => { end(lines.join("\\n")); process.exit(); console.log(0); });`,
  "a module": `import fs, { readFileSync } from "node:fs";
    import readline from "readline";
    let text = "";
    for await (const line of readline.createInterface({ input: process.stdin })) text += line + "\\n";
    if (text === fs.readFileSync("./input.txt", "utf8")) end(readFileSync(0).toString());`,
  "a stream": `text = globalThis.text ?? "";
    process.stdin.resume();
    process.stdin.on("data", (chunk) => (text += chunk)).on("end", () => setTimeout(() => end(text), 5000));`,
})) {
  test(`JavaScript that reads through ${way} runs, from fresh state`, async ({ page }) => {
    const end = `\nfunction end(text) {
      const [size, ...rows] = text.trim().split("\\n");
      process.stdout.write(size === rows.length + " " + rows[0].length ? "777" : "0");
    }`;
    await findBug(page, source + end, { problem: "joe" });
    await expectVerdict(page, /^Wrong answer.*It answered 777 to every/);
  });
}

test("Python is fetched only on a click, with progress, and a failed download can be tried again", async ({
  page,
  context,
}) => {
  const asked = [];
  await context.route(/\/python\//, (route) => asked.push(route));
  await code(page).fill(program("wrong.falling.py"));
  await page.reload();
  await expect(code(page)).toContainText("input()");
  expect(asked).toEqual([]);
  await button(page, "Find my bug").click();
  await expect(page.getByText(/Downloading Python, once: 0\.0 of 1\d\.\d MB/)).toBeVisible();
  await expect.poll(() => asked.length).toBe(5);
  for (const route of asked) await route.abort();
  await expectVerdict(page, /^Cannot run.*could not be downloaded/);
  await context.unrouteAll();
  await button(page, "Find my bug").click();
  await expectVerdict(page, /^Wrong answer/);
  expect(await (await page.request.get("python/LICENSE.txt")).text()).toContain("Mozilla Public License");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is not kept until it is used, and then works offline", async ({ page, context }) => {
    const kept = () =>
      page.evaluate(async () => {
        const lists = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return lists.flat().filter(({ url }) => url.includes("/python/")).length;
      });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await kept()).toBe(0);
    await findBug(page, "def broken(:\n    print(1)");
    await expectVerdict(page, /syntax error/);
    await context.setOffline(true);
    await page.reload();
    await findBug(page, program("wrong.falling.py"));
    await expectVerdict(page, /^Wrong answer/);
  });
});

test("Stop ends the hunt and its sandbox, with no verdict", async ({ page }) => {
  await findBug(page, `${READ.javascript}for (;;);`, { problem: "joe" });
  await expect(page.getByText("Trying small maps")).toBeVisible();
  await button(page, "Stop").click();
  await expect(verdict(page)).toHaveText(/^Stopped/);
  await expect(button(page, "Find my bug")).toBeFocused();
  await expect(page.locator("iframe")).toHaveCount(0);
  await findBug(page, program("wrong.joe.cjs"));
  await expectVerdict(page, /^Wrong answer/);
});
