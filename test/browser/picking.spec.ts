import type { Page } from "@playwright/test";
import { boxOf, near, pointOn } from "./support/geometry.ts";
import { pilesOf } from "./support/host.ts";
import { numbered, reorderPrompt } from "./support/prompts.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { placesOn, QuickHand, shifts } from "./support/stillness.ts";
import { expect, test } from "./support/test.ts";

const CARDS = ["A", "B", "C", "D", "E", "F"];

/** The order that `onChange` last gave. */
const pending = async (page: Page): Promise<string> =>
  pilesOf((await page.evaluate(() => window.host.pending))!)[0]!.join("");

for (const [pointer, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test.describe(`picking in order with a ${pointer}`, () => {
    test.use(device);

    test("quick taps number the cards where they lie, and the answer follows at once", async ({
      page,
      host,
      player,
      devtools,
      hasTouch,
    }) => {
      const hand = new QuickHand(devtools, hasTouch);
      for (const [cards, layout] of [
        [numbered(6), "auto"],
        [numbered(16), "auto"],
        [numbered(6), "list"],
      ] as const) {
        const picks = ["Card 4", "Card 2", "Card 5"];
        const rest = cards.filter((card) => !picks.includes(card));
        await host.open(reorderPrompt(cards), { layout });
        const before = await placesOn(page);
        const spots = await Promise.all(picks.map((card) => pointOn(player.face(card), 0.5, 0.5)));
        await hand.tap(await pointOn(player.button("Pick in order")));
        for (const spot of spots) await hand.tapSoon(spot);

        expect(shifts(before, await placesOn(page))).toEqual([]);
        expect(await player.shown()).toEqual([cards]);
        expect(await player.ranks([...picks, ...rest])).toEqual(["1", "2", "3", ...rest.map(() => "")]);
        expect(await pending(page)).toBe([...picks, ...rest].join(""));
        await player.click("Confirm");
        await host.expectAnswers([[...picks, ...rest]]);
        await player.expectShown([[...picks, ...rest]]);
      }
    });

    test("a double tap picks one card, and a later tap takes a pick back", async ({
      page,
      host,
      player,
      devtools,
      hasTouch,
    }) => {
      const hand = new QuickHand(devtools, hasTouch);
      await host.open(reorderPrompt(CARDS));
      const [c, e, b] = await Promise.all(["C", "E", "B"].map((id) => pointOn(player.face(id), 0.5, 0.5)));
      await hand.tap(await pointOn(player.button("Pick in order")));
      await hand.tap(c!);
      await hand.tapSoon(c!, 2);
      await expect(player.prompt.locator("[data-picked]")).toHaveCount(1);
      expect(await pending(page)).toBe("CABDEF");

      for (const spot of [e!, b!, c!]) await hand.tap(spot);
      expect(await player.ranks(CARDS)).toEqual(["", "2", "", "", "1", ""]);
      await player.click("Confirm");
      await host.expectAnswers([["E", "B", "A", "C", "D", "F"]]);
    });
  });
}

test("the cards go into order when picking ends: by its button, by Escape, or under `disabled`", async ({
  page,
  host,
  player,
}) => {
  for (const end of [
    () => player.click("Pick in order"),
    () => player.press("Escape"),
    () => host.show({ disabled: true }),
  ]) {
    await host.open(reorderPrompt(CARDS));
    const first = await boxOf(player.item("A"));
    await player.click("Pick in order");
    for (const card of ["D", "B"]) await player.grip(card).press("Space");
    expect(await player.shown()).toEqual([CARDS]);
    await end();
    await player.expectShown([["D", "B", "A", "C", "E", "F"]]);
    expect(await player.ranks(CARDS)).toEqual(["3", "2", "4", "1", "5", "6"]);
    expect(await boxOf(player.item("D"))).toEqual(near(first));
    expect(await pending(page)).toBe("DBACEF");
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long press that opens a picture under the finger brings no menu of the browser's", async ({
    host,
    player,
    gestures,
  }) => {
    await host.open(reorderPrompt(CARDS), { art: "pictures" });
    await gestures.tap(player.button("Pick in order"));
    await player.pointer.press(await pointOn(player.face("B"), 0.5, 0.5));
    // A phone sends this to whatever is under the finger by then. Emulation sends none.
    const opensMenu = await player.look
      .locator("img")
      .evaluate((picture) =>
        picture.dispatchEvent(
          new PointerEvent("contextmenu", { bubbles: true, cancelable: true, pointerType: "touch" }),
        ),
      );
    await player.pointer.release();
    expect(opensMenu).toBe(false);
    await expect(player.prompt.locator("[data-picked]")).toHaveCount(0);
  });
});

test("Enter on Pick in order puts focus on a card, which the next Enter picks", async ({ host, player }) => {
  await host.open(reorderPrompt(CARDS));
  await player.button("Pick in order").press("Enter");
  await player.press("Enter");
  expect(await player.item("A").getAttribute("data-picked")).toBe("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("five picks from deep in 44 come into view when picking ends", async ({ host, player }) => {
    const cards = numbered(44);
    const picks = cards.slice(-5);
    await host.open(reorderPrompt(cards));
    await player.button("Pick in order").tap();
    for (const id of picks) await player.grip(id).tap();
    await player.button("Pick in order").tap();
    for (const id of picks) await player.expectInView(player.item(id));
  });
});

test("a picked card's hidden step buttons follow its number, and not where it lies", async ({
  host,
  player,
}) => {
  await host.open(reorderPrompt(numbered(44)));
  await player.button("Pick in order").click();
  await player.grip("Card 44").click();
  await expect(player.button("Move Card 44 up")).toBeDisabled();
  await expect(player.button("Move Card 44 down")).toBeEnabled();
  await expect(player.button("Move Card 1 up")).toBeEnabled();
  await expect(player.button("Move Card 43 down")).toBeDisabled();
});
