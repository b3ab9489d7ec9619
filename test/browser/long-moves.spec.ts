// A card that moves far towards the front is drawn anew, so that the cards that it passes can stay in the page.
import { comeToRest } from "./support/geometry.ts";
import { MARKUP } from "./support/markup.ts";
import type { Player } from "./support/player.ts";
import { numbered, reorderPrompt, uneven } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const CARDS = numbered(40);
const LAST = "Card 40";
const LAST_IN_FRONT = [LAST, ...CARDS.slice(0, -1)];

/** The ids of the rows that `act` takes out of the list, even if it puts them back. */
async function rowsTakenOut(player: Player, act: () => Promise<void>): Promise<string[]> {
  const ids = await player.bin("order").evaluateHandle((bin) => {
    const seen: string[] = [];
    new MutationObserver((changes) => {
      const rows = changes.flatMap(({ removedNodes }) => [...removedNodes] as HTMLElement[]);
      seen.push(...rows.map((row) => row.dataset["itemId"]!));
    }).observe(bin.querySelector("ol")!, { childList: true });
    return seen;
  });
  await act();
  return ids.jsonValue();
}

for (const layout of ["list", "auto", "cards"] as const) {
  test.describe(`with layout="${layout}"`, () => {
    test.beforeEach(({ host }) => host.open(reorderPrompt(uneven(CARDS)), { layout }));

    test("a move to the front, its Undo, and Reset leave each other row in the page", async ({ player }) => {
      await player.grip(LAST).focus();
      expect(await rowsTakenOut(player, () => player.press("Shift+Home"))).toEqual([LAST]);
      await player.expectShown([LAST_IN_FRONT]);
      expect(await rowsTakenOut(player, () => player.press("Control+z"))).toEqual([LAST]);
      await player.grip("Card 1").press("Shift+End");
      expect(await rowsTakenOut(player, () => player.click("Reset"))).toEqual(["Card 1"]);
      await player.expectShown([CARDS]);
    });

    test("a held card stays in hand and in view, and its rank keeps focus and its description", async ({
      player,
    }) => {
      await player.grip(LAST).focus();
      await player.press("Space", "Home");
      await player.expectShown([LAST_IN_FRONT]);
      await expect(player.grip(LAST)).toBeFocused();
      await expect(player.grip(LAST)).toHaveAccessibleName(`1. Put down ${LAST}`);
      await expect(player.grip(LAST)).toHaveAccessibleDescription(/Ability 1 of Card 40/);
      await comeToRest(player.item(LAST));
      await player.expectInView(player.item(LAST));
      await player.press("Escape");
      await player.expectShown([CARDS]);
    });

    test("focus stays on the same button through an Undo, and is on it when the page is next read", async ({
      player,
    }) => {
      await player.grip("Card 2").focus();
      const moveLast = player.button("Move Card 2 last");
      await moveLast.press("Enter");
      await player.expectShown([[...CARDS.toSpliced(1, 1), "Card 2"]]);
      const focusAfterChange = await player.bin("order").evaluateHandle((bin) => {
        const names: unknown[] = [];
        const observer = new MutationObserver(() => names.push(document.activeElement?.ariaLabel));
        observer.observe(bin.querySelector("ol")!, { childList: true });
        return names;
      });
      await player.press("Control+z");
      await player.expectShown([CARDS]);
      expect(await focusAfterChange.jsonValue()).toEqual(["Move Card 2 last"]);
      await expect(moveLast).toBeFocused();
    });
  });
}

test("focus stays on Undo when that brings a card back to the front", async ({ host, player }) => {
  await host.open(reorderPrompt(CARDS));
  await player.grip("Card 1").press("Shift+End");
  await player.button("Undo").press("Enter");
  await player.expectShown([CARDS]);
  await expect(player.button("Undo")).toBeFocused();
});

test.describe("where motion is welcome", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a card glides to the front from where it was", async ({ host, player }) => {
    await host.open(reorderPrompt(CARDS));
    await host.restyle(".mpk { --mpk-motion: 1000s }");
    await player.grip(LAST).focus();
    const before = await player.face(LAST).boundingBox();
    await player.grip(LAST).press("Shift+Home");
    const start = await player.item(LAST).evaluate((row, selector) => {
      const face = row.querySelector(selector)!;
      for (const glide of face.getAnimations()) glide.currentTime = 0;
      return { place: [...row.parentElement!.children].indexOf(row), box: face.getBoundingClientRect() };
    }, MARKUP.face);
    expect(start.place).toBe(0);
    expect(start.box.x).toBeCloseTo(before!.x, 0);
    expect(start.box.y).toBeCloseTo(before!.y, 0);
  });
});

test("a move that scrolls the pile starts no glide out of view", async ({ host, player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await host.open(reorderPrompt(numbered(100)), { layout: "list" });
  await host.restyle(".mpk { --mpk-motion: 1000s }");
  const gliding = player.prompt.locator("[data-gliding]");
  await player.grip("Card 1").focus();
  await page.keyboard.press("Shift+End");
  await expect(player.grip("Card 1")).toHaveText("100");
  await expect(gliding).toHaveCount(0);
  await page.keyboard.press("Shift+ArrowUp");
  await expect(gliding).toHaveCount(2);
});
