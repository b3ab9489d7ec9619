import { boxOf } from "../support/geometry.ts";
import { recording, scryPrompt } from "../support/prompts.ts";
import { comeToRest } from "../support/scrolling.ts";
import { swipe } from "./support/gestures.ts";
import { WORDY } from "./support/prompts.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.describe("in a panel on a large screen", () => {
  test.use({ viewport: { width: 1600, height: 1000 } });

  test("seven cards fit the panel, and fit it again each time that it changes", async ({
    game,
    player,
    page,
  }) => {
    await game.open(scryPrompt(WORDY), {
      frame: "panel",
      art: "pictures",
      panel: { width: 1200, height: 600 },
    });
    await player.grip("Island").press("2");
    for (const panel of [
      { width: 360, height: 640 },
      { width: 740, height: 360 },
      { width: 740, height: 700 },
    ]) {
      await game.show({ panel });
      await comeToRest(player.button("Confirm"));
      const { width, height } = await boxOf(player.prompt);
      expect(width).toBeLessThanOrEqual(panel.width);
      expect(height).toBeLessThanOrEqual(panel.height);
      expect(await page.evaluate(() => window.game.look())).toMatchObject({ cardsInView: 7, faults: [] });
    }
    await player.click("Confirm");
    await game.expectAnswers([WORDY.slice(0, 6).map(({ name }) => name), ["Island"]]);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const name of ["reorder-recruiter-44", "triggers-50"]) {
    test(`${name} says that it goes on until its end is reached, and keeps its heading`, async ({
      game,
      player,
    }) => {
      await game.open(recording(name), { frame: "dialog" });
      const heading = player.prompt.getByText(/^(Drawn next|Resolves first)$/);
      const before = await boxOf(heading);
      const sign = (): Promise<string> =>
        player.prompt.locator("[data-zone]").evaluate((bin) => getComputedStyle(bin, "::after").content);
      await expect.poll(sign).not.toBe("none");

      await swipe(player, { x: 150, y: 450 }, { x: 150, y: 250 });
      await expect(player.prompt.locator("[data-item-id]").first()).not.toBeInViewport();
      expect(await sign()).not.toBe("none");
      expect(await boxOf(heading)).toEqual(before);

      await player.prompt.locator("[data-item-id]").first().getByRole("button").first().press("End");
      await expect.poll(sign).toBe("none");
      await player.expectInView(player.prompt.locator("[data-item-id]").last());
      await player.expectInView(heading);
    });
  }
});
