import { expect, test } from "@playwright/test";
import { confirm, expectEmptyLibrary, move, outcome, play, shownIn } from "./player.ts";
import { SOAK } from "../soak.ts";

// The deck is shuffled, so each test reads the names from the prompt and moves cards by position.

test.use({ viewport: { width: 1280, height: 1200 } });
test.beforeEach(({ page }) => page.goto("/page/"));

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

test(
  "surveil: the chosen cards are in the graveyard, and the rest are drawn in order",
  SOAK,
  async ({ page }) => {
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
  },
);

test("three triggers resolve in the order shown, in three prompts in a row", async ({ page }) => {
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

  await expect(page.locator('[data-pile="order"]')).toContainText("Phyrexian Walker");
  await expect(page.getByText("In the order chosen last time.")).toBeVisible();
  await confirm(page);

  expect(await outcome(page, "Resolved")).toEqual([b, c, a, z, x, y, z, x, y]);
});

test("the same triggers come three times, and the player answers once", async ({ page }) => {
  await play(page, "Triggers");
  const [a, b, c] = await shownIn(page, "order");
  await move(page, a, "last");
  await page.getByRole("checkbox", { name: "Always use this order" }).check();
  await confirm(page);

  expect(await outcome(page, "Resolved")).toEqual([b, c, a, b, c, a, b, c, a]);
});
