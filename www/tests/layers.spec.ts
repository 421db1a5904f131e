import { expect } from "@playwright/test";
import { board, button, cells, chooseLayer, mapText, picture, reopened, slider, test } from "./page";

const TIE = "#######\n#@...*#\n###.###\n";

/** Every text of the latest picture on the board. */
async function listenToTexts(page) {
  await board(page).evaluate((canvas: HTMLCanvasElement) => {
    const context = canvas.getContext("2d");
    const { clearRect, fillText } = context;
    context.clearRect = (...args) => Reflect.set(window, "texts", []) && clearRect.apply(context, args);
    context.fillText = (...args) =>
      Reflect.get(window, "texts").push(args[0]) && fillText.apply(context, args);
  });
  return () => page.evaluate(() => Reflect.get(window, "texts")?.join(" "));
}

test("fire and arrival times are written on the board, at once or as the clock reaches them @main", async ({
  page,
}) => {
  await mapText(page).fill(TIE);
  const texts = await listenToTexts(page);
  await chooseLayer(page, "Fire time");
  await expect.poll(texts).toBe("4 3 2 1 0 3");
  await expect(page.locator(".legend")).toHaveText("Fire time, 0 to 4 s");
  await chooseLayer(page, "Fire and arrival time");
  await expect.poll(texts).toBe("4 3 2 1 0 3 0 1");
  const { look } = await cells(page, 7, 3);
  expect([await look(1, 1), await look(1, 5)]).toEqual(["runner", "fire"]);
  await chooseLayer(page, "Fire time", "Numbers follow the clock");
  await expect.poll(texts).toBe("0");
  await slider(page).fill("2");
  await expect.poll(texts).toBe("2 1 0");
  await chooseLayer(page, "None", "Row and column numbers");
  await expect.poll(texts).toBe("0 1 2 3 4 5 6 0 1 2");
});

test("the route has its waits marked, and can be turned off", async ({ page }) => {
  await mapText(page).fill("*.@.E\n");
  const texts = await listenToTexts(page);
  await mapText(page).fill("###o###\n###o###\n###o###\n@.....E\n###.###\n");
  await expect.poll(texts).toBe("+2");
  const withRoute = await picture(board(page));
  await chooseLayer(page, "None", "Route");
  await expect.poll(texts).toBe("");
  await button(page, "Puzzle").click();
  await button(page, "Watch").click();
  expect(await picture(board(page))).not.toBe(withRoute);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`walls stand out from the floor in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await mapText(page).fill("@..#E\n");
    const { point } = await cells(page, 5, 1);
    const box = await board(page).boundingBox();
    const lightness = (col: number) =>
      board(page).evaluate(
        (canvas: HTMLCanvasElement, [x, y]) => {
          const [red, green, blue] = [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].map(
            (part) => (part / 255) ** 2.2,
          );
          return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        },
        [point(0, col).x - box.x, point(0, col).y - box.y],
      );
    const [darker, lighter] = [await lightness(2), await lightness(3)].sort();
    expect(lighter / darker).toBeGreaterThan(4.5);
  });
}

test("a table's wrong cells are marked and listed, and what was left out is said", async ({ page }) => {
  await mapText(page).fill("*..@\n.#..\n");
  await chooseLayer(page, "Check my table");
  const table = page.getByRole("textbox", { name: "Your table" });
  await table.fill("   0 1 2 3\n0: 1 2 3 4\n1: 2 0 4 5");
  await expect(page.getByText("Every cell agrees")).toBeVisible();
  await expect(page.getByText("Read as counting from 1. Not compared: 1 wall; the labels")).toBeVisible();
  const plain = await picture(board(page));
  await table.fill("[1, 2, 3, 4]\n[3, 0, 4, 8]");
  await expect(page.getByText("2 cells differ")).toBeVisible();
  await expect(page.getByText("yours says")).toHaveText([
    "(1, 0): yours says 3, and it should be 2.",
    "(1, 3): yours says 8, and it should be 5.",
  ]);
  expect(await picture(board(page))).not.toBe(plain);
});

for (const layer of [
  /^Reach/,
  "Fire time",
  "Arrival time",
  "Fire and arrival time",
  "Cells on a best route",
]) {
  test(`the layer ${layer} and its switches are kept by a link and by a reload`, async ({ page }) => {
    await mapText(page).fill("*.@.E\n#...#\n");
    await slider(page).fill("1");
    await expect.poll(async () => (await cells(page, 5, 2)).look(0, 3)).toBe("runner");
    const usual = await picture(board(page));
    await chooseLayer(page, layer, "Route", "Row and column numbers", "Numbers follow the clock");
    const other = await reopened(page, "Open at second 1");
    await expect(slider(other)).toHaveValue("1");
    const shown = await picture(board(page));
    expect(shown).not.toBe(usual);
    await expect.poll(() => picture(board(other))).toBe(shown);
    await page.reload();
    await slider(page).fill("1");
    await expect.poll(() => picture(board(page))).toBe(shown);
  });
}
