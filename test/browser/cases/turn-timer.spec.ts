import { pointOn } from "../support/geometry.ts";
import { scryPrompt } from "../support/prompts.ts";
import { expect, test } from "./support/test.ts";

const RECIPES = { readyMade: "sends what onChange gave", fromParts: "forces a confirm" } as const;

for (const build of ["readyMade", "fromParts"] as const) {
  test.describe(`a timer that ${RECIPES[build]}`, () => {
    test.beforeEach(async ({ game, player }) => {
      await game.open(scryPrompt(["A", "B", "C"]), { build });
      await player.grip("C").press("2");
    });

    test("in mid-drag gives one answer, which the screen shows", async ({ game, player }) => {
      await player.lift("A");
      await player.pointer.moveTo(await pointOn(player.item("B"), 0.3));
      await expect(player.gap).toHaveText("2");
      await game.show({ timeIsUp: true });
      await expect(player.ghost).toBeHidden();
      await player.drop();

      await player.button("Confirm").click({ force: true });
      await game.expectAnswers([["A", "B"], ["C"]]);
      await player.expectShown([["A", "B"], ["C"]]);
      await expect(player.grip("A")).toHaveText("1");
    });

    test("while a card is held gives one answer, which the screen shows", async ({ game, player }) => {
      await player.grip("A").press("Space");
      await player.press("ArrowDown");
      await game.show({ timeIsUp: true });
      await player.press("Escape", "Control+Enter");
      await game.expectAnswers([["B", "A"], ["C"]]);
      await player.expectShown([["B", "A"], ["C"]]);
    });
  });
}
