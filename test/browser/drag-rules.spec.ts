// Drags under the rules of `bins`.
import type { Locator } from "@playwright/test";
import { boxOf, near, pointOn } from "./support/geometry.ts";
import type { Host, Rules } from "./support/host.ts";
import { ghostHint, ghostRank, MARKUP } from "./support/markup.ts";
import type { Player } from "./support/player.ts";
import { scryPrompt } from "./support/prompts.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

const ZONES = ["libraryTop", "hand", "exile"];

const piles = (text: string): string[][] => text.split("|").map((ids) => ids.split(""));
const gapIn = (player: Player, zone: string): Locator => player.bin(zone).locator(MARKUP.gap);

async function open(host: Host, ids: string, rules: Rules, layout: "auto" | "list" = "auto"): Promise<void> {
  await host.open(null, { layout });
  await host.setRules(rules);
  await host.show({ prompt: scryPrompt(ids.split(""), { zones: ZONES }) });
}

async function hover(player: Player, target: Locator, down?: number, across?: number): Promise<void> {
  await player.pointer.moveTo(await pointOn(target, down, across));
}

for (const [name, screen, layout] of [
  ["on a laptop", LAPTOP, "auto"],
  ["on a phone", PHONE, "auto"],
  ["in a list", LAPTOP, "list"],
] as const) {
  test.describe(name, () => {
    test.use(screen);

    test("a bin that refuses the card, or is full, opens no gap, and the player is told why", async ({
      host,
      player,
    }) => {
      await open(host, "ABCD", { hand: { max: 2, refuses: ["D"] } }, layout);
      for (const id of "AB") await player.grip(id).press("2");

      for (const [id, reason] of [
        ["D", "D cannot go to Hand."],
        ["C", "Hand is full."],
      ] as const) {
        await player.lift(id);
        await hover(player, player.item("A"));
        await expect.poll(() => player.ghost.evaluate(ghostHint)).toBe(`"${reason}"`);
        expect(await player.ghost.evaluate(ghostRank)).toBe("none");
        await expect(gapIn(player, "hand")).toHaveCount(0);
        await expect(gapIn(player, "libraryTop")).toBeVisible();
        await expect(player.prompt.locator(`[data-over], ${MARKUP.slidRow}`)).toHaveCount(0);

        await player.drop();
        expect(await player.shown()).toEqual(piles("CD|AB|"));
        await expect(player.prompt.getByRole("status")).toHaveText(reason);
        await expect(player.prompt.getByRole("paragraph").filter({ hasText: reason })).toBeVisible();
      }
    });

    test("over a full bin of one, each card shows where the swap then puts it", async ({ host, player }) => {
      await open(host, "ABCD", { hand: { max: 1 } }, layout);
      await player.grip("A").press("2");
      await player.lift("C");
      await hover(player, player.item("A"));
      const swapped = player.bin("libraryTop").locator(MARKUP.swapped);
      await expect(swapped.locator(MARKUP.name)).toHaveText("A");
      await expect(swapped.locator(MARKUP.rank)).toHaveText("2");
      await expect(player.item("A")).toHaveCSS("opacity", "0");
      const [gap, place] = [await boxOf(player.gap), await boxOf(swapped)];

      await player.drop();
      await player.expectShown(piles("BAD|C|"));
      expect(await boxOf(player.item("C"))).toEqual(near(gap));
      expect(await boxOf(player.item("A"))).toEqual(near(place));
      await expect(swapped).toHaveCount(0);
    });

    test("the gap in a bin with a max is one of its places, and the card lands there", async ({
      host,
      player,
    }) => {
      await open(host, "ABCD", { hand: { max: 2 } }, layout);
      const holes = player.bin("hand").locator('[data-part="hole"]');
      const places = [await boxOf(holes.first()), await boxOf(holes.last())];
      // B leaves a hole in the second place, and A one in the first.
      for (const [id, digit] of ["A2", "B2", "A1", "B1"]) await player.grip(id!).press(digit!);

      for (const [id, { x, y }] of [
        ["B", places[0]!],
        ["C", places[1]!],
      ] as const) {
        const target = await pointOn(holes.last(), 0.8, 0.8);
        // The card that has focus shows more buttons, over the far side of its face.
        await player.lift(await pointOn(player.face(id), 0.5, 0.3));
        await player.pointer.moveTo(target);
        await expect(gapIn(player, "hand")).toBeVisible();
        const corner = { x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) };
        expect(await boxOf(player.gap)).toMatchObject(corner);
        await player.drop();
        expect(await boxOf(player.item(id))).toMatchObject(corner);
      }
      await player.expectShown(piles("DA|BC|"));
    });
  });
}

test("a drag within a bin that has no order shows no rank, and moves nothing", async ({ host, player }) => {
  await open(host, "ABC", { libraryTop: { ordered: false } });
  const home = await boxOf(player.item("A"));
  await player.lift("A");
  await hover(player, player.bin("hand"));
  await expect(gapIn(player, "hand")).toHaveText("1");
  await hover(player, player.item("C"));
  await expect(gapIn(player, "libraryTop")).toHaveText("");
  expect(await boxOf(player.gap)).toEqual(near(home));
  expect(await player.ghost.evaluate(ghostRank)).toBe("none");
  await expect(player.prompt.locator(MARKUP.slidRow)).toHaveCount(0);
  await player.drop();
  expect(await player.shown()).toEqual(piles("ABC||"));
  await expect(player.button("Undo")).toBeDisabled();
});

test("a card that passes through a bin of one leaves it as it was, and no move asks accepts", async ({
  host,
  page,
  player,
}) => {
  await open(host, "ABC", { libraryTop: { max: 1 }, hand: { max: 1, refuses: [] }, exile: { max: 1 } });
  const timesAsked = () => page.evaluate(() => window.host.timesAsked);
  await player.lift("A");
  const before = await timesAsked();
  expect(before).toBeGreaterThan(0);
  for (const zone of ["hand", "libraryTop", "hand", "exile"]) {
    await hover(player, player.bin(zone));
    await expect(gapIn(player, zone)).toBeVisible();
  }
  await expect(player.item("B")).toHaveCSS("opacity", "1");
  expect(await timesAsked()).toBe(before);
  await player.drop();
  await player.expectShown(piles("C|B|A"));
});

test("a drag goes on under the same rules in a new object, and ends when they change", async ({
  host,
  player,
}) => {
  await open(host, "ABC", { hand: { refuses: ["B"] } });
  await player.lift("A");
  await host.setRules({ hand: { refuses: ["B"], label: "Keep" } });
  await hover(player, player.bin("hand"));
  await expect(gapIn(player, "hand")).toBeVisible();
  await host.setRules({ hand: { refuses: ["A"] } });
  await expect(player.ghost).toHaveCount(0);
  await player.drop();
  expect(await player.shown()).toEqual(piles("ABC||"));
});

test("where the bins stand one above another, an arrow down leaves a bin with no order at once", async ({
  host,
  page,
  player,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await open(host, "ABC", { libraryTop: { ordered: false }, hand: { refuses: ["A"] } }, "list");
  await player.grip("A").press("Shift+ArrowDown");
  await player.expectShown(piles("BC||A"));
});
