import { pointOn } from "./support/geometry.ts";
import type { Host } from "./support/host.ts";
import type { Player } from "./support/player.ts";
import { recording } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

const triggers = recording("triggers-50");
const TAKE_ONE = /^Take one out of Soul Warden/;

async function expectOneWardenFirst(host: Host, player: Player, id: string): Promise<void> {
  await expect(player.prompt.locator("[data-pile] > li")).toHaveText([
    /^1Soul Warden/,
    /^2-16Ajani's Welcomex15/,
    /^17-45Soul Wardenx29/,
    /^46-50Cathars' Crusadex5/,
  ]);
  await player.click("Confirm");
  const [[order] = []] = await host.answers();
  expect(order?.slice(0, 2)).toEqual([id, "sa-0"]);
}

for (const [pointer, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test.describe(`with a ${pointer}, one trigger leaves its group and the rest stay folded`, () => {
    test.use(device);
    test.beforeEach(async ({ host, player, gestures }) => {
      await host.open(triggers);
      await gestures.tap(player.button("Group alike"));
      await player.settle();
    });

    test("by taps, in at most six with Confirm", async ({ host, player, gestures }) => {
      await gestures.tap(player.button(TAKE_ONE), player.button(/in the place of Ajani's Welcome/));
      await expectOneWardenFirst(host, player, "sa-1");
      expect(gestures.count + 1).toBeLessThanOrEqual(6);
    });

    test("by a drag of a chosen member, out of the details", async ({ host, player, gestures }) => {
      const front = await pointOn(player.prompt.locator("[data-group]").first(), 0.1);
      await gestures.tap(player.button(/^Details of Soul Warden/));
      await gestures.drag(player.item("sa-3").getByRole("button"), front);
      await expectOneWardenFirst(host, player, "sa-3");
    });
  });
}

test("by keys, one trigger leaves its group and the rest stay folded", async ({ host, player }) => {
  await host.open(triggers);
  await player.button("Group alike").press("Enter");
  await player.button(/Pick up Ajani's Welcome/).press("ArrowDown");
  await player.press("Tab");
  await expect(player.button(TAKE_ONE)).toBeFocused();
  await player.press("Enter", "Home", "Space");
  await expectOneWardenFirst(host, player, "sa-1");
});

test.describe("on a phone on its side", () => {
  test.use(PHONE_ON_ITS_SIDE);

  test("the details of the last group come into view", async ({ host, player, gestures }) => {
    await host.open(triggers, { frame: "dialog" });
    await gestures.tap(player.button("Group alike"));
    await player.button(TAKE_ONE).press("Enter");
    await player.press("Home", "Enter");
    await player.settle();
    await gestures.tap(player.button(/^Details of Cathars' Crusade/));
    await player.expectInView(player.button(/^Take out Cathars/).first());
  });
});
