import type { Page } from "@playwright/test";
import { numbered, recording, scryPrompt, uneven } from "../support/prompts.ts";
import { expect, test } from "./support/test.ts";

/** Replaces every text node, now and as it appears, as a browser's translator does. */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    function wrap(): void {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts.filter(
        ({ data, parentElement }) => data.trim() && parentElement!.localName !== "font",
      ))
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
    wrap();
    new MutationObserver(wrap).observe(document.body, { childList: true, subtree: true });
  });
}

test.use({ viewport: { width: 360, height: 480 } });

for (const layout of ["auto", "list"] as const) {
  test(`translated cards are scrolled, moved and confirmed, laid out as ${layout}`, async ({
    game,
    player,
    page,
  }) => {
    const names = numbered(15);
    await game.open(scryPrompt(uneven(names)), { layout });
    await translate(page);
    await player.item("Card 15").scrollIntoViewIfNeeded();
    await player.grip("Card 15").press("Space");
    await player.press("Home", "Space");
    await expect(player.grip("Card 15")).toHaveText("1");
    await expect(player.grip("Card 1")).toHaveText("2");
    await player.click("Move Card 1 to Bottom of library", "Confirm");
    await game.expectAnswers([["Card 15", ...names.slice(1, -1)], ["Card 1"]]);
    await expect(player.prompt).toContainText("Answer sent");
  });
}

test("translated triggers are grouped, taken apart and confirmed", async ({ game, player, page }) => {
  await game.open(recording("triggers-50"));
  await translate(page);
  await player.click("Group alike", /^Details of Soul Warden/, /^Take one out of Soul Warden/);
  await player.press("Home", "Space");
  await expect(player.prompt.locator("[data-group]").nth(1)).toContainText("17-45Soul Wardenx29");
  await player.click("Confirm");
  expect((await game.answers())[0]?.[0]?.slice(0, 2)).toEqual(["sa-1", "sa-0"]);
});
