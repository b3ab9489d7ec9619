import { expect, test } from "@playwright/test";
import {
  cardNamed,
  confirm,
  confirmAndAwaitNext,
  dragFirstToLast,
  expectEmptyLibrary,
  move,
  outcome,
  play,
  sayWhere,
  shownIn,
} from "./player.ts";
import { SOAK } from "../soak.ts";

// The deck is shuffled, so each test reads the names from the prompt and moves cards by position.

test.use({ viewport: { width: 1280, height: 1200 } });

test.describe("through a plain Prompt, in the first example of 0.1.0", () => {
  test.beforeEach(({ page }) => page.goto("/page/?seat=Seat"));

  test("Brainstorm, ordered by keyboard: drawn in the order shown", SOAK, async ({ page }) => {
    await play(page, "Brainstorm");
    const [a, b] = await shownIn(page, "order");
    await cardNamed(page, a).focus();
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

  test(
    "Doomsday: after an order for exile, the five cards are drawn in the order shown",
    SOAK,
    async ({ page }) => {
      await play(page, "Doomsday");
      const exiled = await shownIn(page, "order");
      await confirmAndAwaitNext(page);

      const [a, b, c, d, e] = await shownIn(page, "order");
      expect(exiled).not.toContain(a);
      await move(page, a, "last");
      expect(await shownIn(page, "order")).toEqual([b, c, d, e, a]);
      await confirm(page);

      expect(await outcome(page, "Drawn")).toEqual([b, c, d, e, a]);
    },
  );

  // The two prompts look the same, so the player is asked each time.
  test("Ransack: the bottom and then the top are each drawn in the order shown", async ({ page }) => {
    await play(page, "Ransack");
    const [x, y] = await shownIn(page, "order");
    await move(page, x, "down");
    expect(await shownIn(page, "order")).toEqual([y, x]);
    await sayWhere(page, "Somewhere else");
    await confirmAndAwaitNext(page);

    const [a, b, c] = await shownIn(page, "order");
    await move(page, a, "last");
    expect(await shownIn(page, "order")).toEqual([b, c, a]);
    await sayWhere(page, "Top of library");
    await confirm(page);

    const drawn = await outcome(page, "Drawn");
    expect(drawn.slice(0, 3)).toEqual([b, c, a]);
    expect(drawn.slice(-2)).toEqual([y, x]);
    await expectEmptyLibrary(page);
  });
});

test(
  "through toForgeReply, in the Forge example of 0.1.0, Ponder is drawn as shown",
  SOAK,
  async ({ page }) => {
    await page.goto("/page/?seat=ForgeSeat");
    await play(page, "Ponder");
    const [a, b, c] = await shownIn(page, "order");
    await move(page, a, "last");
    await confirm(page);

    expect(await outcome(page, "Drawn")).toEqual([b, c, a]);
  },
);

// An engine that mends its fault fails this test. The kit must then stop reversing for it.
test('with engine="spec", Ponder comes out reversed', async ({ page }) => {
  await page.goto("/page/");
  await page.getByRole("checkbox", { name: 'engine="spec"' }).check();
  await play(page, "Ponder");
  const [a, b, c] = await shownIn(page, "order");
  await move(page, a, "last");
  expect(await shownIn(page, "order")).toEqual([b, c, a]);
  await confirm(page);

  expect(await outcome(page, "Drawn")).toEqual([a, c, b]);
});
