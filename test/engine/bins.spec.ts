import { expect, test, type Page } from "@playwright/test";
import { confirm, confirmAndAwaitNext, expectEmptyLibrary, move, outcome, play, shownIn } from "./player.ts";

// The deck is shuffled, so each test reads the names from the prompt and moves cards by position.

test.use({ viewport: { width: 1280, height: 1200 } });
test.beforeEach(({ page }) => page.goto("/page/"));

async function confirmAndAwaitOrder(page: Page): Promise<void> {
  await confirm(page);
  await expect(page.locator('[data-pile="order"]')).toBeVisible();
}

test("a mulligan: five cards stay in the hand, and two are drawn last, in the order shown", async ({
  page,
}) => {
  await play(page, "Mulligan");
  const [a, b, c, d, e, f, g] = await shownIn(page, "hand");
  await move(page, f, "to Bottom of library");
  await move(page, b, "to Bottom of library");
  expect(await shownIn(page, "libraryBottom")).toEqual([f, b]);
  await confirm(page);

  expect(await outcome(page, "Opening hand")).toEqual([a, c, d, e, g]);
  const drawn = await outcome(page, "Drawn");
  expect(drawn).toHaveLength(6);
  expect(drawn.slice(-2)).toEqual([f, b]);
  await expectEmptyLibrary(page);
});

test("Dig Through Time: the chosen two go to the hand, and the rest are drawn last", async ({ page }) => {
  await play(page, "Dig Through Time");
  const [a, b, c, d, e, f, g] = await shownIn(page, "left");
  await move(page, g, "to Chosen");
  await move(page, c, "to Chosen");
  await confirmAndAwaitOrder(page);
  const bottom = await shownIn(page, "order");
  expect(new Set(bottom)).toEqual(new Set([a, b, d, e, f]));
  await confirm(page);

  const drawn = await outcome(page, "Drawn");
  expect(new Set(drawn.slice(0, 2))).toEqual(new Set([c, g]));
  expect(drawn.slice(-5)).toEqual(bottom);
  expect(drawn.length).toBeGreaterThan(7);
  await expectEmptyLibrary(page);
});

test("Collected Company: the chosen two enter the battlefield, and the rest are drawn last", async ({
  page,
}) => {
  await play(page, "Collected Company");
  // Forge offers only the creatures that may be taken.
  const [a, b, c] = await shownIn(page, "left");
  await move(page, c, "to Chosen");
  await move(page, b, "to Chosen");
  // Forge then asks for two orders: the battlefield's, and the bottom's.
  await confirmAndAwaitOrder(page);
  await confirmAndAwaitNext(page);
  const bottom = await shownIn(page, "order");
  expect(bottom).toContain(a);
  await confirm(page);

  expect(new Set(await outcome(page, "Put onto the battlefield"))).toEqual(new Set([b, c]));
  expect((await outcome(page, "Drawn")).slice(-4)).toEqual(bottom);
  await expectEmptyLibrary(page);
});
