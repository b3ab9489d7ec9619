import { reorderPrompt } from "../support/prompts.ts";
import { expect, test } from "./test.ts";

const prompt = reorderPrompt(["A", "B", "C"]);

for (const shell of ["shadcn", "vaul", "mui"] as const) {
  test.describe(`in ${shell}`, () => {
    test.beforeEach(({ stack }) => stack.open({ shell, prompt }));

    test("Escape puts a held card back, and only the next one closes the host", async ({ stack, player }) => {
      await player.grip("A").focus();
      await player.press("Space", "ArrowDown");
      await player.expectShown([["B", "A", "C"]]);
      await player.press("Escape");
      expect(await stack.dismissals()).toBe(0);
      await player.expectShown([["A", "B", "C"]]);

      await player.press("Escape");
      expect(await stack.dismissals()).toBe(1);
    });

    test("Escape closes the look at a card, and not the host", async ({ stack, player }) => {
      await player.button("Look at B").press("Enter");
      await expect(player.button("Close")).toBeVisible();
      await player.press("Escape");
      expect(await stack.dismissals()).toBe(0);
      await expect(player.button("Close")).toBeHidden();
    });

    test("Escape ends a drag, and not the host", async ({ stack, player }) => {
      await player.lift("A");
      await player.press("Escape");
      await player.drop();
      expect(await stack.dismissals()).toBe(0);
      await player.click("Confirm");
      await stack.expectAnswers([["A", "B", "C"]]);
    });
  });
}
