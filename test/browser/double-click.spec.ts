import { boxOf, contains, pointOn } from "./support/geometry.ts";
import { scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

// With no glide, the next card is under the mouse in time for the second click.
test.use({ reducedMotion: "reduce" });

// Not among the tap tests that Firefox runs: as Playwright drives it, it counts each click as a first one.
for (const layout of ["auto", "list"] as const) {
  for (const [move, piles] of [
    ["to Bottom of library", [["B", "C", "D"], ["A"]]],
    ["down", [["B", "A", "C", "D"], []]],
  ] as const) {
    test(`a double click on "Move A ${move}" does not move the card that slid under it, in layout ${layout}`, async ({
      page,
      host,
      player,
    }) => {
      await host.open(scryPrompt(["A", "B", "C", "D"]), { layout });
      const at = await pointOn(player.button(`Move A ${move}`));
      await page.mouse.dblclick(at.x, at.y);
      await player.expectShown(piles);
      expect(contains(await boxOf(player.button(`Move B ${move}`)), at), "B slid under the mouse").toBe(true);
    });
  }
}
