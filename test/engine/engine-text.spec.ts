import { expect, type Page, test } from "@playwright/test";
import type { plans } from "./plans.ts";
import {
  awaitPrompt,
  confirm,
  confirmAndAwaitNext,
  expectEmptyLibrary,
  move,
  outcome,
  sayWhere,
  shownIn,
} from "./player.ts";
import { SOAK } from "../soak.ts";

test.use({ viewport: { width: 1280, height: 1200 } });

async function deal(page: Page, plan: keyof typeof plans): Promise<void> {
  await page.goto(`/page/table.html?plan=${plan}`);
  await awaitPrompt(page);
}

const question = (page: Page) => page.getByRole("radiogroup", { name: "Where do these cards go?" });

test("a storm spell's copies fold into one row, and all resolve", SOAK, async ({ page }) => {
  await deal(page, "storm");
  const copies = await shownIn(page, "order");
  expect(copies.length).toBeGreaterThan(1);
  await expect(page.locator("[data-prompt]")).not.toContainText(/\(\d+\)/);
  await page.getByRole("button", { name: "Group alike" }).click();
  await expect(page.locator("[data-group]")).toHaveCount(1);
  await expect(page.locator("[data-group] [data-item-id]")).toHaveCount(copies.length);
  await confirm(page);

  expect(await outcome(page, "Resolved")).toEqual(copies);
});

test("Final Judgment asks no question, and the game goes on", SOAK, async ({ page }) => {
  await deal(page, "exile");
  expect((await shownIn(page, "order")).toSorted()).toEqual(["Memnite", "Ornithopter", "Phyrexian Walker"]);
  await expect(question(page)).toHaveCount(0);
  await expect(page.locator("[data-prompt]")).not.toContainText(/library|drawn/i);
  await confirm(page);

  await expectEmptyLibrary(page);
});

test(
  "Ponder under Thrumming Stone: the bottom and the top are each drawn as shown",
  SOAK,
  async ({ page }) => {
    await deal(page, "ripple");
    const [w, x, y, z] = await shownIn(page, "order");
    await move(page, w, "last");
    expect(await shownIn(page, "order")).toEqual([x, y, z, w]);
    await sayWhere(page, "Somewhere else");
    await confirmAndAwaitNext(page);

    const [a, b, c] = await shownIn(page, "order");
    await expect(question(page)).toHaveCount(0);
    await expect(page.getByText("Drawn next", { exact: true }).first()).toBeVisible();
    await move(page, a, "last");
    await confirm(page);

    const drawn = await outcome(page, "Drawn");
    expect(drawn.slice(0, 3)).toEqual([b, c, a]);
    expect(drawn.slice(-4)).toEqual([x, y, z, w]);
    await expectEmptyLibrary(page);
  },
);
