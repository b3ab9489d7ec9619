// What `bins` does to a real page: nothing moves under the hand, and the cards stay large enough.
import { pointOn } from "./support/geometry.ts";
import { MARKUP } from "./support/markup.ts";
import { numbered, scryPrompt, uneven } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { placesOn, QuickHand, shifts } from "./support/stillness.ts";
import { expect, test } from "./support/test.ts";

const seven = uneven(numbered(7));
const dig = scryPrompt(seven, { zones: ["libraryBottom", "hand"] });
const ids = dig.input.cards.map(({ id }) => id!);
const bins = { hand: { min: 2, max: 2, ordered: false } };

test("with a card in hand, only the places that would take it are outlined", async ({ host, player }) => {
  await host.open(dig, { bins });
  await player.click(`Move ${ids[0]} to Hand`, `Move ${ids[1]} to Hand`);
  await player.grip(ids[2]!).click();
  await expect(player.face(ids[3]!)).toHaveCSS("outline-style", "dashed");
  await expect(player.face(ids[0]!)).toHaveCSS("outline-style", "none");
});

for (const [name, device] of Object.entries({
  "a laptop": LAPTOP,
  "an upright phone": PHONE,
  "a phone on its side": PHONE_ON_ITS_SIDE,
})) {
  test.describe(`on ${name}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    for (const art of ["text", "pictures"] as const) {
      test(`with ${art}, filling a bin moves no other card or button, and Confirm stays in view`, async ({
        host,
        player,
        page,
      }) => {
        await host.open(dig, { bins, art, frame: "dialog" });
        for (const id of [ids[1]!, ids[4]!]) {
          const before = await placesOn(page);
          await player.click(`Move ${id} to Hand`);
          expect(shifts(before, await placesOn(page), [id])).toEqual([]);
          await player.expectInView(player.item(id));
          await player.expectInView(player.button("Confirm"));
        }
        await player.click("Confirm");
        await host.expectAnswers([ids.filter((_, index) => index !== 1 && index !== 4), [ids[1]!, ids[4]!]]);
      });
    }

    test("the count, the empty places and what is missing can be seen from the start", async ({
      host,
      player,
    }) => {
      await host.open(dig, { bins, frame: "dialog" });
      const holes = await player.prompt.locator('[data-part="hole"]').all();
      expect(holes).toHaveLength(2);
      for (const hole of holes) await expect(hole).toBeInViewport({ ratio: 1 });
      await expect(player.prompt.locator('[data-part="count"]')).toBeInViewport({ ratio: 1 });
      await player.expectInView(player.prompt.getByText("Choose 2 cards for Hand."));
    });

    test("quick taps on three cards take the first two, and a double tap takes one", async ({
      host,
      player,
      devtools,
      hasTouch,
    }) => {
      await host.open(dig, { bins, frame: "dialog" });
      const [first, second, third] = await Promise.all(
        ids.slice(0, 3).map((id) => pointOn(player.button(`Move ${id} to Hand`))),
      );
      const hand = new QuickHand(devtools, hasTouch);
      await hand.tap(first!);
      await hand.tapSoon(first!, 2);
      await player.expectShown([ids.slice(1), ids.slice(0, 1)]);
      await hand.tapSoon(second!);
      await hand.tapSoon(third!);
      await expect(player.prompt.locator(MARKUP.hint)).toHaveText("Hand is full.");
      await player.expectShown([ids.slice(2), ids.slice(0, 2)]);
    });
  });
}
