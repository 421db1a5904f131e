import { devices, expect } from "@playwright/test";
import {
  answer,
  board,
  button,
  chooseMore,
  mapText,
  reopened,
  sharedLink,
  slider,
  standing,
  storedTexts,
  test,
} from "./page";

const [ONE, TWO, THREE] = [
  "title: One\nnote: Run!\n*@.E\n",
  "title: Two\nnote: <b>Down</b>, twice.\n@\n.\nE\n",
  "title: Three\n@E\n",
];
const SET = [ONE, TWO, THREE].join("\n");

const note = (page) => page.locator(".map-note");
const listed = (page) => page.locator(".cases .name");
const outcome = (page) => page.locator(".board .outcome");

test("a set is built, shared as a puzzle, and played to its end by keyboard @main", async ({ page }) => {
  await mapText(page).fill("1\n3 1\n*@.\n");
  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "Note" }).pressSequentially("Mind  the fire. ");
  await page.getByRole("textbox", { name: "Title" }).fill("First");
  await expect(mapText(page)).toHaveValue("title: First\nnote: Mind  the fire.\n*@.\n");
  await button(page, "Duplicate this map").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Second");
  await button(page, "Add a column on the right").click();
  await expect(listed(page)).toHaveText(["1. First", "2. Second"]);

  const player = await reopened(page, "Share as a puzzle");
  await expect(note(player)).toHaveText("Mind the fire.");
  await expect(standing(player)).toContainText("Second 0");
  await expect(standing(player)).not.toContainText("Par");
  for (const key of "dd") await player.keyboard.press(key);
  await expect(outcome(player)).toContainText("You escaped in 2 seconds");
  await player.keyboard.press("Enter");
  await expect(player.getByRole("heading", { name: "Second" })).toBeVisible();
  await expect(standing(player)).toContainText("Second 0");
  await player.keyboard.press("a");
  await expect(outcome(player)).toContainText("Caught");
  await expect(player.getByLabel("Show a best route")).toBeHidden();
  await player.keyboard.press("r");
  for (const key of "ddd") await player.keyboard.press(key);
  await expect(outcome(player)).toContainText("The end! All 2 solved.");
});

test("at 360 px a set is played by touch, and its progress is its own", async ({ page, browser }) => {
  await mapText(page).fill(SET);
  const address = await sharedLink(page, "Share as a puzzle");
  const phone = { ...devices["Pixel 7"], viewport: { width: 360, height: 640 }, serviceWorkers: "block" };
  const player = await (await browser.newContext(phone)).newPage();
  await player.goto(address);
  const tap = async (...names: string[]) => {
    for (const name of names) {
      await expect(button(player, name)).toBeInViewport({ ratio: 0.99 });
      await button(player, name).tap();
    }
  };
  await tap("Right", "Right", "Next");
  await expect(note(player)).toHaveText("<b>Down</b>, twice.");
  await expect(player).not.toHaveURL(address);
  await player.reload();
  await expect(note(player)).toHaveText("<b>Down</b>, twice.");
  await button(player, "3. Three").tap();
  await expect(board(player)).toBeInViewport({ ratio: 0.99 });
  await tap("Right");
  await expect(outcome(player)).toContainText("Still unsolved: 1");
  await tap("Next", "Wait", "Down", "Down");
  await expect(outcome(player)).toContainText("All 3 solved, 2 at par");
  await button(player, "Play the ladder").tap();
  await expect(player.getByText("Ladder: 0 of 32 solved")).toBeVisible();
  await player.goto(address);
  await expect(player.getByText("This set: 3 of 3 solved")).toBeVisible();
});

test("maps are added, moved and deleted, each as one step of undo", async ({ page }) => {
  await mapText(page).fill(SET);
  await button(page, "Edit").click();
  const steps: [string[], string[]][] = [
    [["Move this map down"], ["1. Two", "2. One", "3. Three"]],
    [["Delete this map"], ["1. Two", "2. Three"]],
    [
      ["New map", "Add to this set"],
      ["1. Two", "2. Three", "Case 3"],
    ],
    [["Move this map up"], ["1. Two", "Case 2", "3. Three"]],
  ];
  for (const [presses, names] of steps) {
    for (const name of presses) await button(page, name).click();
    await expect(listed(page)).toHaveText(names);
  }
  await expect(page.locator(".cases [aria-current=true]")).toContainText("12 × 9");
  for (const _ of steps) await button(page, "Undo").click();
  await expect(mapText(page)).toHaveValue(SET);
});

test("a judge's cases are rearranged in their own format", async ({ page }) => {
  await mapText(page).fill("2\n1 1\n@\n2 1\n*@\n");
  await button(page, "Edit").click();
  await button(page, "Move this map down").click();
  await button(page, "Duplicate this map").click();
  await expect(mapText(page)).toHaveValue("3\n2 1\n*@\n1 1\n@\n1 1\n@\n");
});

test("Share sends this map or the set, and says which", async ({ page }) => {
  await mapText(page).fill(SET);
  await page.getByRole("button", { name: "2. Two" }).click();
  const all = await reopened(page);
  await expect(listed(all)).toHaveText(["1. One", "2. Two", "3. Three"]);
  await expect(note(all)).toHaveText("Run!");
  await expect(mapText(await reopened(page, "This map only"))).toHaveValue(TWO);
  await button(page, "Share").click();
  await expect(page.getByRole("radio", { name: "All 3 maps" })).toBeChecked();
});

test("a set that is too heavy for the page is linked in a worker, and is not lost on a reload", async ({
  page,
}) => {
  const large = `title: Large\n@${".".repeat(299)}\n${`${".".repeat(300)}\n`.repeat(150)}`;
  await mapText(page).fill(`${ONE}\n${large}`);
  const other = await reopened(page);
  await expect(listed(other)).toHaveText(["1. One", "2. Large"]);
  await expect.poll(async () => (await storedTexts(other)).length).toBe(1);
  await other.reload();
  await expect(listed(other)).toHaveText(["1. One", "2. Large"]);
});

test("a damaged link to a set opens no part of it", async ({ page, browser }) => {
  await mapText(page).fill(SET);
  const address = await sharedLink(page);
  const at = address.length - 12;
  for (const damaged of [
    address.slice(0, at),
    `${address.slice(0, at)}z`,
    `${address.slice(0, at)}${address[at] === "A" ? "B" : "A"}${address.slice(at + 1)}`,
  ]) {
    const other = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    await other.goto(damaged);
    await expect(other.getByRole("alert")).toContainText("cut short or altered");
    await expect(mapText(other)).toHaveValue(/^title: The great escape/);
  }
});

test("a player's link replays their own route, until the map is edited", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await mapText(page).fill("title: Stroll\n@.E\n");
  await button(page, "Puzzle").click();
  await expect(standing(page)).toContainText("Second 0");
  for (const key of "xdxxd") await page.keyboard.press(key);
  await button(page, "Copy my route").click();
  await expect(page.getByText("Copied a link that replays")).toBeVisible();
  const teacher = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await teacher.goto(await page.evaluate(() => navigator.clipboard.readText()));
  const sentence = teacher.getByText("The player's route gets out in 5 seconds.");
  await expect(sentence).toBeVisible();
  await expect(answer(teacher)).toHaveText("Escapes in 2 seconds");
  await expect(slider(teacher)).toHaveValue("5");
  await button(teacher, "Back to the fastest").click();
  await expect(slider(teacher)).toHaveAttribute("max", "2");
  await mapText(teacher).press("Control+End");
  await mapText(teacher).pressSequentially("...");
  await expect(sentence).toBeHidden();
});

test("an example opens with its set, and its note stays in view in every mode", async ({ page }) => {
  await button(page, "Examples").click();
  await page.getByRole("button", { name: "Two fires" }).click();
  await expect(listed(page)).toHaveCount(17);
  for (const mode of ["Edit", "Puzzle", "Watch"]) {
    await button(page, mode).click();
    await expect(note(page)).toHaveText("Every fire spreads at once, not only the first.");
  }
});

test("a player can leave a set and come back, and a map with no way out does not hold them up", async ({
  page,
}) => {
  await mapText(page).fill([THREE, "title: Trap\n*@#E\n", ONE].join("\n"));
  await button(page, "Share").click();
  await page.getByLabel("Share as a puzzle").click();
  await expect(page.getByText("A map in this link has no way out.")).toBeVisible();
  await page.keyboard.press("Escape");
  const address = await sharedLink(page, "Share as a puzzle");
  const player = await reopened(page, "Share as a puzzle");
  await expect(standing(player)).toContainText("Second 0");
  await player.keyboard.press("d");
  await expect(outcome(player)).toContainText("You escaped");

  const later = await player.context().newPage();
  await later.goto(`${address}).`);
  await expect(later.getByRole("heading", { name: "Trap" })).toBeVisible();
  await button(later, "Play the ladder").click();
  await button(later, "Back to what you had open").click();
  await expect(later.getByRole("heading", { name: "Trap" })).toBeVisible();
  await expect(outcome(later)).toBeHidden();
  await button(later, "Wait").click();
  await expect(outcome(later)).toContainText("This map has no way out.");
  await button(later, "Next").click();
  await expect(later.getByText("This set: 2 of 3 solved")).toBeVisible();
});

test("in a set, Enter in New map adds to it", async ({ page }) => {
  await mapText(page).fill(SET);
  await button(page, "Edit").click();
  await button(page, "New map").click();
  await page.getByRole("dialog").getByLabel("Width").press("Enter");
  await expect(listed(page)).toHaveCount(4);
});

test("somebody's set is shared whole, and stays under Recent maps after Create", async ({ page }) => {
  await mapText(page).fill(SET);
  const other = await reopened(page);
  await button(other, "Share").click();
  await expect(other.getByRole("radio", { checked: true })).toHaveAccessibleName(/3 maps/);
  await other.keyboard.press("Escape");
  await button(other, "Edit").click();
  await button(other, "New map").click();
  await button(other, "Create").click();
  await expect.poll(async () => (await storedTexts(other)).join()).toContain("title: Three");
  await chooseMore(other, "Recent maps");
  await expect(other.getByRole("dialog")).toContainText("One");
});

test("an embedded set turns its maps, and a long note leaves the board its room", async ({ page }) => {
  await mapText(page).fill(SET.replace("twice.", "Mind the gap. ".repeat(19)));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await button(page, "Copy <iframe>").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("<iframe");
  const embed = await page.context().newPage();
  await embed.setViewportSize({ width: 340, height: 480 });
  await embed.goto((await page.evaluate(() => navigator.clipboard.readText())).match(/src="(.*?)"/)[1]);
  await button(embed, "Next map").click();
  await expect(embed.getByRole("heading", { name: "Two" })).toBeVisible();
  expect((await embed.locator(".map-note").boundingBox()).height).toBeLessThan(60);
});

test("a new map after the ladder is no level of it, and its size must be valid", async ({ page }) => {
  await button(page, "Puzzle").click();
  await expect(page.getByText("Ladder: 0 of")).toBeVisible();
  await button(page, "Edit").click();
  await button(page, "New map").click();
  const width = page.getByRole("dialog").getByRole("spinbutton", { name: "Width" });
  await width.fill("0");
  await button(page, "Add to this set").click();
  await width.fill("5");
  await width.press("Enter");
  await expect(mapText(page)).toHaveValue(/^([.@]{5}\n){9}$/);
});
