// The npm package's `draw`, which needs a browser. Its other calls are tested in Node.

import { expect, test } from "@playwright/test";

const MAP = "#*.@..E";

test.beforeEach(async ({ page, baseURL }) => {
  const imports = JSON.stringify({ imports: { gridescape: "./scripts/package/index.js" } });
  const head = `<script type="importmap">${imports}</script>`;
  await page.route(`${baseURL}package/**`, (route) => {
    const path = route.request().url().split("/package/").slice(1).join("/package/");
    return path ? route.fulfill({ path }) : route.fulfill({ contentType: "text/html", body: head });
  });
  await page.goto("package/");
  await page.evaluate(`(async () => {
    Object.assign(globalThis, await import("gridescape"));
    await globalThis.default();
    globalThis.game = new Game("${MAP}");
    globalThis.pixels = (options) => {
      const canvas = new OffscreenCanvas(280, 40);
      draw(game, canvas, options);
      return canvas.getContext("2d").getImageData(0, 0, 280, 40).data;
    };
    globalThis.runnerAt = (second) => {
      // A row of pixels that is above the ring of a wait.
      const row = pixels({ second }).slice(280 * 4 * 7, 280 * 4 * 8);
      const blue = [...Array(280).keys()].filter((x) => row[4 * x + 2] > row[4 * x] + 120);
      return Math.round((blue[0] + blue.at(-1)) / 8) / 10 - 0.5;
    };
  })()`);
});

test("the runner glides through the played moves, and then by a best route", async ({ page }) => {
  const places = "[0, 0.5, 1, 1.5, 2].map(runnerAt)";
  expect(await page.evaluate(places)).toEqual([3, 3.5, 4, 4.5, 5]);
  await page.evaluate('step(game, "5")');
  expect(await page.evaluate(places)).toEqual([3, 3, 3, 3.5, 4]);
  expect(await page.evaluate("game.state.second")).toBe(1);
});

test("with no way out, the runner stands until it is caught", async ({ page }) => {
  await page.evaluate('game = new Game("#*.@.#E")');
  const ahead = await page.evaluate("pixels({ second: 2 }).join()");
  expect(await page.evaluate('step(game, "5") && step(game, "5").status')).toBe("caught");
  expect((await page.evaluate("pixels().join()")) === ahead).toBe(true);
});

test("each theme, layer and the route make a picture of their own", async ({ page }) => {
  const layers = ["reach", "ignition", "arrival", "both", "best"].map((layer) => ({ layer }));
  const looks = [{}, { theme: "dark" }, { route: true }, ...layers].map((look) => ({ ...look, second: 1 }));
  const pictures: string[] = await page.evaluate(
    `${JSON.stringify(looks)}.map((look) => pixels(look).join())`,
  );
  expect(new Set(pictures).size).toBe(looks.length);
  for (const [name, value] of Object.entries({ second: -1, theme: "blue", layer: "fire", route: 1 }))
    await expect(page.evaluate(`pixels(${JSON.stringify({ [name]: value })})`)).rejects.toThrow(
      `${name} must be`,
    );
});

test("any number of draws that throw leave the game and the painter usable", async ({ page }) => {
  const thrown = await page.evaluate(`{
    const canvas = new OffscreenCanvas(70, 10);
    canvas.getContext("2d").save = () => {
      throw new Error("broken");
    };
    Array.from({ length: 3000 }, () => {
      try {
        draw(game, canvas);
      } catch (error) {
        return error.message;
      }
    }).filter((message) => message === "broken").length;
  }`);
  expect(thrown).toBe(3000);
  expect(await page.evaluate("step(game).col")).toBe(4);
  expect(await page.evaluate("runnerAt()")).toBe(4);
});
