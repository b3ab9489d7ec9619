import { expect, type Page, test } from "@playwright/test";
import { confirm, confirmAndAwaitNext, dragFirstToLast, move, outcome, play, shownIn } from "./player.ts";

// The deck is shuffled, so each test reads the names from the prompt and moves cards by position.

test.use({ viewport: { width: 1280, height: 1200 } });
test.beforeEach(({ page }) => page.goto("/page/"));

async function expectEmptyLibrary(page: Page): Promise<void> {
  await expect(page.getByRole("status", { name: "Engine" })).toContainText("Cards left in the library: 0.");
}

test("scry: the top is drawn first and the bottom last, each in the order shown", async ({ page }) => {
  await play(page, "Foresee");
  const [a, b, c, d] = await shownIn(page, "libraryTop");
  await move(page, c, "to Bottom of library");
  await move(page, a, "to Bottom of library");
  await move(page, d, "up");
  expect(await shownIn(page, "libraryTop")).toEqual([d, b]);
  expect(await shownIn(page, "libraryBottom")).toEqual([c, a]);
  await confirm(page);

  const drawn = await outcome(page, "Drawn");
  expect(drawn.slice(0, 2)).toEqual([d, b]);
  expect(drawn.slice(-2)).toEqual([c, a]);
  expect(drawn.length).toBeGreaterThan(4);
  await expectEmptyLibrary(page);
});

test("surveil: the chosen cards are in the graveyard, and the rest are drawn in order", async ({ page }) => {
  await play(page, "Taigam's Scheming");
  const [a, b, c, d, e] = await shownIn(page, "libraryTop");
  await move(page, d, "to Graveyard");
  await move(page, b, "to Graveyard");
  await move(page, a, "last");
  expect(await shownIn(page, "libraryTop")).toEqual([c, e, a]);
  expect(await shownIn(page, "graveyard")).toEqual([d, b]);
  await confirm(page);

  expect(await outcome(page, "Milled")).toEqual([d, b]);
  expect(await outcome(page, "Drawn")).toEqual([c, e, a]);
});

test("Brainstorm, ordered by keyboard: drawn in the order shown", async ({ page }) => {
  await play(page, "Brainstorm");
  const [a, b] = await shownIn(page, "order");
  await page.getByRole("button", { name: `Pick up ${a}` }).focus();
  for (const key of ["Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
  expect(await shownIn(page, "order")).toEqual([b, a]);
  await confirm(page);

  expect(await outcome(page, "Drawn")).toEqual([b, a]);
});

test("Ponder, ordered by dragging: drawn in the order shown", async ({ page }) => {
  await play(page, "Ponder");
  const [a, b, c] = await shownIn(page, "order");
  await dragFirstToLast(page);
  await expect.poll(() => shownIn(page, "order")).toEqual([b, c, a]);
  await confirm(page);

  expect(await outcome(page, "Drawn")).toEqual([b, c, a]);
});

test("Impulse: the last cards of the library are drawn in the order shown", async ({ page }) => {
  await play(page, "Impulse");
  const [a, b, c] = await shownIn(page, "order");
  await move(page, a, "last");
  expect(await shownIn(page, "order")).toEqual([b, c, a]);
  await confirm(page);

  expect((await outcome(page, "Drawn")).slice(-3)).toEqual([b, c, a]);
  await expectEmptyLibrary(page);
});

test("Doomsday: after an order for exile, the five cards are drawn in the order shown", async ({ page }) => {
  await play(page, "Doomsday");
  const exiled = await shownIn(page, "order");
  await confirmAndAwaitNext(page);

  const [a, b, c, d, e] = await shownIn(page, "order");
  expect(exiled).not.toContain(a);
  await move(page, a, "last");
  expect(await shownIn(page, "order")).toEqual([b, c, d, e, a]);
  await confirm(page);

  expect(await outcome(page, "Drawn")).toEqual([b, c, d, e, a]);
});

// The two prompts look the same, so `toForgeReply` corrects neither.
test("Ransack: the bottom is drawn in the order shown, and the top reversed", async ({ page }) => {
  await play(page, "Ransack");
  const [x, y] = await shownIn(page, "order");
  await move(page, x, "down");
  expect(await shownIn(page, "order")).toEqual([y, x]);
  await confirmAndAwaitNext(page);

  const [a, b, c] = await shownIn(page, "order");
  await move(page, a, "last");
  expect(await shownIn(page, "order")).toEqual([b, c, a]);
  await confirm(page);

  const drawn = await outcome(page, "Drawn");
  expect(drawn.slice(0, 3)).toEqual([a, c, b]);
  expect(drawn.slice(-2)).toEqual([y, x]);
  await expectEmptyLibrary(page);
});

test("three triggers resolve in the order shown, in two prompts in a row", async ({ page }) => {
  await play(page, "Triggers");
  const [a, b, c] = await shownIn(page, "order");
  expect(new Set([a, b, c])).toEqual(new Set(["Soul Warden", "Decoction Module", "Impact Tremors"]));
  await move(page, a, "last");
  expect(await shownIn(page, "order")).toEqual([b, c, a]);
  await confirm(page);

  // The second prompt has the same item ids as the first, and differs only in the creature that entered.
  await expect(page.locator('[data-pile="order"]')).toContainText("Memnite");
  const [x, y, z] = await shownIn(page, "order");
  await move(page, z, "first");
  expect(await shownIn(page, "order")).toEqual([z, x, y]);
  await confirm(page);

  expect(await outcome(page, "Resolved")).toEqual([b, c, a, z, x, y]);
});

// An engine that mends its fault fails this test. `toForgeReply` must then stop reversing.
test("without toForgeReply, Ponder comes out reversed", async ({ page }) => {
  await page.getByRole("checkbox", { name: "Reply through toForgeReply" }).uncheck();
  await play(page, "Ponder");
  const [a, b, c] = await shownIn(page, "order");
  await move(page, a, "last");
  expect(await shownIn(page, "order")).toEqual([b, c, a]);
  await confirm(page);

  expect(await outcome(page, "Drawn")).toEqual([a, c, b]);
});
