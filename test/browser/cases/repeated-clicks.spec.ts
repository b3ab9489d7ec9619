import { pointOn } from "../support/geometry.ts";
import { FIVE_ZONES, reorderPrompt, scryPrompt, triggerPrompt } from "../support/prompts.ts";
import { settle } from "./support/gestures.ts";
import { expect, LAPTOP, test } from "./support/test.ts";

const FIVE = ["A", "B", "C", "D", "E"];
const TRIGGERS = FIVE.map((_, index) => `trigger-${index}`);

test.use(LAPTOP);

const PILES = {
  cards: { prompt: reorderPrompt(FIVE), ids: FIVE },
  triggers: {
    prompt: triggerPrompt(FIVE.map((card) => ({ card, oracle: `When ${card} enters, draw.` }))),
    ids: TRIGGERS,
  },
};

for (const [kind, { prompt, ids }] of Object.entries(PILES)) {
  test(`four clicks on "up" with a still mouse raise one of five ${kind} by four`, async ({
    game,
    player,
    page,
  }) => {
    await game.open(prompt);
    const { x, y } = await pointOn(player.button("Move E up"), 0.5, 0.5);
    for (let click = 0; click < 4; click++) {
      await page.mouse.click(x, y);
      await settle(player);
    }
    await player.click("Confirm");
    await game.expectAnswers([[ids[4]!, ...ids.slice(0, 4)]]);
  });

  test(`of four quick clicks on "up" among ${kind}, none undoes the first`, async ({
    game,
    player,
    page,
  }) => {
    await game.open(prompt);
    const { x, y } = await pointOn(player.button("Move E up"), 0.5, 0.5);
    await page.mouse.click(x, y, { clickCount: 4 });
    await player.click("Confirm");
    const order = (await game.answers())[0]![0]!;
    expect(order.indexOf(ids[4]!)).toBeLessThan(4);
    expect(order.filter((id) => id !== ids[4])).toEqual(ids.slice(0, 4));
  });
}

test("with five bins, three clicks on Undo with a still mouse take back three moves", async ({
  game,
  player,
  page,
}) => {
  await game.open(scryPrompt(FIVE, { zones: FIVE_ZONES }), { frame: "dialog" });
  for (const [name, bin] of Object.entries({ A: "3", B: "4", C: "5" })) await player.grip(name).press(bin);
  await player.expectShown([["D", "E"], [], ["A"], ["B"], ["C"]]);
  const { x, y } = await pointOn(player.button("Undo"));
  await page.mouse.click(x, y, { clickCount: 3 });
  await player.click("Confirm");
  await game.expectAnswers([FIVE, [], [], [], []]);
});
