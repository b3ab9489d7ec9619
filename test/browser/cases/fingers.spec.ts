import type { CDPSession } from "@playwright/test";
import { pointOn } from "../support/geometry.ts";
import type { Point } from "../support/pointers.ts";
import { FIVE_ZONES, scryPrompt } from "../support/prompts.ts";
import { swipe } from "./support/gestures.ts";
import { expect, PHONE, PHONE_ON_ITS_SIDE, test } from "./support/test.ts";

/** A start or a move lists all fingers that are down, and an end those that lift. */
function touch(
  devtools: CDPSession,
  type: "touchStart" | "touchMove" | "touchEnd",
  fingers: Record<number, Point>,
): Promise<unknown> {
  const touchPoints = Object.entries(fingers).map(([id, at]) => ({ ...at, id: Number(id) }));
  return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

const scry = scryPrompt(["A", "B"]);

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("a second finger on another bin does not take the dragged card", async ({
    game,
    player,
    devtools,
  }) => {
    await game.open(scryPrompt(["A", "B"], { zones: FIVE_ZONES.slice(0, 3) }));
    const [aimed, resting] = [
      await pointOn(player.bin("libraryBottom")),
      await pointOn(player.bin("graveyard")),
    ];
    const lifted = await player.lift(await pointOn(player.grip("A")));
    await touch(devtools, "touchStart", { 0: lifted, 1: resting });
    await touch(devtools, "touchMove", { 0: aimed, 1: { ...resting, x: resting.x + 4 } });
    await touch(devtools, "touchEnd", { 1: resting });
    await expect(player.ghost).toBeVisible();
    await player.drop();
    await player.click("Confirm");
    await game.expectAnswers([["B"], ["A"], []]);
  });

  test("a finger that rests on the page does not keep another from dragging", async ({
    game,
    player,
    devtools,
  }) => {
    await game.open(scry);
    const resting = { x: 20, y: 630 };
    const [from, to] = [await pointOn(player.grip("A")), await pointOn(player.bin("libraryBottom"))];
    await touch(devtools, "touchStart", { 0: resting });
    await touch(devtools, "touchStart", { 0: resting, 1: from });
    await touch(devtools, "touchMove", { 0: resting, 1: { ...from, x: from.x + 30 } });
    await expect(player.ghost).toBeVisible();
    await touch(devtools, "touchMove", { 0: resting, 1: to });
    await touch(devtools, "touchEnd", { 1: to });
    await player.drop();
    await player.click("Confirm");
    await game.expectAnswers([["B"], ["A"]]);
  });

  test("a drag goes on when the address bar hides", async ({ game, player, page }) => {
    await game.open(scry, { frame: "dialog" });
    await player.lift(await pointOn(player.grip("A")));
    await page.setViewportSize({ width: 360, height: 696 });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await expect(player.ghost).toBeVisible();
    await player.drop(await pointOn(player.bin("libraryBottom")));
    await player.click("Confirm");
    await game.expectAnswers([["B"], ["A"]]);
  });

  test("the hint for a held card names it, and no key", async ({ game, player, gestures }) => {
    await game.open(scry);
    await gestures.tap(player.grip("A"));
    const hint = player.prompt.getByText("Holding A.");
    await player.expectInView(hint);
    await expect(hint).not.toContainText(/arrow|key|space|escape/i);
    await player.expectInView(player.button("Cancel"));
  });
});

test.describe("on a phone on its side", () => {
  test.use(PHONE_ON_ITS_SIDE);

  test("a swipe towards the other bin moves the card, and the browser stays on the page", async ({
    game,
    player,
    page,
  }) => {
    await game.open(scry);
    await page.evaluate(() => history.pushState(null, "", "#game"));
    await swipe(player, await pointOn(player.item("A"), 0.4), await pointOn(player.bin("libraryBottom")));
    await player.recover();
    await player.click("Confirm");
    await game.expectAnswers([["B"], ["A"]]);
    expect(page.url()).toContain("#game");
  });
});
