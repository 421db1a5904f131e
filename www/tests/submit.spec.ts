import { expect } from "@playwright/test";
import { code, counterExample, expectVerdict, problem, program, storedCode, submit, verdict } from "./coding";
import { button, chooseLayer, mapText, paste, slider, test } from "./page";

const pictures = (page) =>
  page.locator(".runs canvas").evaluateAll(async (all: HTMLCanvasElement[]) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    return all.map((canvas) => canvas.toDataURL());
  });

async function tryExample(page) {
  await button(page, "Try a wrong example").click();
  await expectVerdict(page, /^Wrong answer/);
}

test.beforeEach(async ({ page }) => {
  await mapText(page).fill("*...\n.#.@\n");
  await button(page, "Code").click();
});

test("one click shows a wrong example, its mistake, and both runs on one clock @main", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tryExample(page);
  await expect(
    page.getByText("Likely mistake: Your runner enters a cell in the second that it catches fire"),
  ).toBeVisible();
  await expect(mapText(page)).toBeHidden();
  await slider(page).fill("1");
  const [right, mistaken] = await pictures(page);
  expect(right).not.toBe(mistaken);
  await button(page, "Step forward").click();
  await expect
    .poll(async () => (await pictures(page)).filter((it) => ![right, mistaken].includes(it)).length)
    .toBe(2);
});

test("a failure plays, and rests on the first second that differs", async ({ page }) => {
  await tryExample(page);
  await expect(page.getByText("The runs first differ at second 1")).toBeVisible();
  await expect(slider(page)).toHaveValue("1");
  await expect(button(page, "Play")).toBeVisible();
  await expect(slider(page)).toHaveValue("1");
  expect(Number(await slider(page).getAttribute("max"))).toBeGreaterThan(1);
});

test("a counter-example takes the place of the user's map only when asked to", async ({ page }) => {
  await tryExample(page);
  const input = await counterExample(page).inputValue();
  await button(page, "Watch").click();
  await expect(mapText(page)).toHaveValue("*...\n.#.@\n");
  await button(page, "Code").click();
  await button(page, "Open this map in Watch").click();
  await expect(mapText(page)).toHaveValue(input);
  await button(page, "Undo").click();
  await expect(mapText(page)).toHaveValue("*...\n.#.@\n");

  await button(page, "Code").click();
  await button(page, "Share").click();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/#m\S{0,70}$/);
  const other = await page.context().newPage();
  await other.goto(await link.inputValue());
  await expect(mapText(other)).toHaveValue(input);
});

test("an example that is opened from Code is shown, and a change of language stays there", async ({
  page,
}) => {
  await expect(code(page)).toBeVisible();
  await button(page, "Examples").click();
  await page.getByRole("dialog").getByRole("button").nth(2).click();
  await expect(button(page, "Watch")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Code").click();
  await expect(code(page)).toBeVisible();
  await button(page, "한국어").click();
  await expect(page.getByRole("textbox", { name: "내 코드" })).toBeVisible();
});

test("after an edit the verdict is old, and the earlier counter-example is tried again", async ({ page }) => {
  await tryExample(page);
  const source = await storedCode(page, "fire.javascript");
  await code(page).press("Space");
  await expect(verdict(page)).toContainText("Old result");
  await code(page).press("Control+z");
  await expect(verdict(page)).not.toContainText("Old result");
  await code(page).fill(
    source.replace(/( {4}runners = claim.*\n)(.*\n)/, "$2$1").replace('"IMPOSSIBLE"', '"impossible"'),
  );
  await button(page, "Submit").click();
  await expectVerdict(page, /still fails/);
  await submit(
    page,
    source.replace(/( {4}runners = claim.*\n)(.*\n)/, "$2$1").replace("second = 1", "second = 2"),
  );
  await expectVerdict(page, /^Wrong answer.*pass now/);
});

test("a paste over the code is no map", async ({ page }) => {
  await tryExample(page);
  await code(page).click();
  await page.keyboard.press("Control+a");
  await paste(page, program("flood/accepted/layers.java"));
  await expect(problem(page)).toHaveValue("flood");
  await button(page, "Watch").click();
  await expect(mapText(page)).toHaveValue("*...\n.#.@\n");
});

test("a dropped file is code, and its name is a clue", async ({ page }) => {
  const drop = async (bytes: number[], name: string) => {
    const dataTransfer = await page.evaluateHandle(
      ([content, fileName]) => {
        const carried = new DataTransfer();
        carried.items.add(new File([new Uint8Array(content)], fileName));
        return carried;
      },
      [bytes, name] as const,
    );
    await page.locator(".code").dispatchEvent("drop", { dataTransfer });
  };
  await drop([...Buffer.from("\ufeff// 불\r\n", "utf16le")], "BOJ_3055.java");
  await expect(code(page)).toHaveText("// 불");
  await expect(problem(page)).toHaveValue("flood");
  await drop([0xca, 0xfe, 0, 0, 1], "Main.class");
  await expect(page.getByRole("alert")).toContainText("not a text file");
});

test("a program in another language is sent to the command", async ({ page }) => {
  await submit(page, 'import java.io.*\nfun main() { println("IMPOSSIBLE") }');
  await expectVerdict(page, /^Cannot run.*gridescape stress/);
});

test("a counter-example takes the same layers as any map", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Try a wrong example").click();
  await expectVerdict(page, /^Wrong answer/);
  await chooseLayer(page, "Check my table");
  await expect(page.locator(".legend")).toContainText("Fire time, 0 to");
  await page.getByRole("textbox", { name: "Your table" }).fill("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17");
  await expect(page.getByText("Found no table with a row for each row")).toBeVisible();
});

test("for every known mistake, the two runs show different pictures", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const format of [
    "fire",
    "falling",
    "flood",
    "blizzards",
    "safehouse",
    "maze",
    "tomatoes",
    "breaker",
  ]) {
    await problem(page).selectOption(format);
    await page.getByText("Known mistakes").click();
    const entries = page.locator(".entries button");
    await expect(entries.nth(4)).toBeVisible();
    for (const entry of await entries.all()) {
      await entry.click();
      await expect(page.locator(".board-card h2")).toHaveText(await entry.textContent());
      await expect(page.locator(".runs canvas")).toHaveCount(2);
      const atRest = await pictures(page);
      // Where nothing moves by itself, a search that only stops wrongly may differ only in its answer.
      const isStill = ["tomatoes", "breaker"].includes(format);
      if (isStill && (await page.getByText(/They search alike|searches are the same/).isVisible())) continue;
      await page.keyboard.press("End");
      const differs = [atRest, await pictures(page)].some(([right, mistaken]) => right !== mistaken);
      expect.soft(differs, `${format}: ${await entry.textContent()}`).toBe(true);
    }
  }
});
