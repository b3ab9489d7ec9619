import type { CDPSession } from "@playwright/test";
import { boxOf, pointOn } from "./support/geometry.ts";
import { swipe } from "./support/gestures.ts";
import type { Point } from "./support/pointers.ts";
import { FIVE_ZONES, numbered, reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

test.use(PHONE);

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

for (const [drawnAs, layout, count] of [
  ["rows", "list", 20],
  ["names", "auto", 44],
  ["cards", "cards", 44],
] as const) {
  test(`among ${drawnAs}, a swipe over a card scrolls, and moves nothing`, async ({ page, host, player }) => {
    const cards = numbered(count);
    await page.clock.install();
    await host.open(scryPrompt(cards), { layout });
    // The page's clock stands still during the swipe, so that a slow machine cannot turn it into a hold.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const { x, y } = await pointOn(player.item(drawnAs === "cards" ? "Card 2" : "Card 7"), 0.3);
    await player.pointer.press({ x, y });
    for (let step = 1; step <= 6; step++) await player.pointer.moveTo({ x, y: y - (step * y) / 7 });
    await page.clock.runFor(1000);
    await expect(player.ghost).toHaveCount(0);
    await player.pointer.release();
    await page.clock.resume();
    await expect(player.item("Card 1")).not.toBeInViewport();
    await player.expectShown([cards, []]);
    await expect(player.button(/Put down/)).toHaveCount(0);
    await expect(player.look).toHaveCount(0);
  });

  test(`among ${drawnAs}, a hold lifts a card, which then drags without scrolling`, async ({
    host,
    player,
  }) => {
    const cards = numbered(count);
    await host.open(reorderPrompt(cards), { layout });
    const resting = await boxOf(player.item("Card 1"));
    const to = await pointOn(player.item("Card 2"));
    await player.pointer.press(await pointOn(player.item("Card 3"), 0.3));
    await expect(player.ghost).toBeVisible();
    await player.pointer.moveTo({ x: to.x, y: to.y + 30 });
    await player.drop(to);
    expect(await boxOf(player.item("Card 1"))).toEqual(resting);
    await player.button("Confirm").tap();
    await host.expectAnswers([["Card 1", "Card 3", "Card 2", ...cards.slice(3)]]);
  });
}

test("the grip drags at once, into a bin below", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.drag(await pointOn(player.grip("A")), player.bin("libraryBottom"));
  await player.button("Confirm").tap();
  await host.expectAnswers([["B"], ["A"]]);
});

test("a finger at the edge scrolls a long pile, and the bin below it takes the card", async ({
  host,
  player,
}) => {
  const cards = numbered(20);
  await host.open(scryPrompt(cards), { layout: "list" });
  await expect(player.item("Card 20")).not.toBeInViewport();
  await player.lift(await pointOn(player.grip("Card 1")));
  await player.pointer.moveTo(await pointOn(player.bin("libraryTop"), 0.98));
  await expect(player.item("Card 20")).toBeInViewport({ ratio: 1 });
  await expect(player.bin("libraryBottom")).toBeInViewport({ ratio: 1 });
  await player.drop(await pointOn(player.bin("libraryBottom")));
  await player.expectShown([cards.slice(1), ["Card 1"]]);
});

test("a touch that the system takes away cancels the drag", async ({ host, player, devtools }) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.lift(await pointOn(player.grip("A")));
  await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await expect(player.ghost).toHaveCount(0);
  await player.expectShown([["A", "B"], []]);
});

test("a tap on a card and then a tap on a button both work", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  await player.item("B").getByText("B", { exact: true }).tap();
  await expect(player.look).toHaveAccessibleName("B");
  await player.button("Move B to Bottom of library").tap();
  await player.expectShown([["A", "C"], ["B"]]);
  await player.grip("C").tap();
  await player.item("A").getByText("A", { exact: true }).tap();
  await player.button("Confirm").tap();
  await host.expectAnswers([["C", "A"], ["B"]]);
});

test("a finger finds a name's step buttons in its look, which stays open from step to step", async ({
  host,
  player,
}) => {
  const cards = numbered(44);
  await host.open(reorderPrompt(cards));
  await player.face("Card 4").tap();
  await player.expectShown([cards]);
  for (let step = 0; step < 2; step++)
    await player.look.getByRole("button", { name: "Move Card 4 up" }).tap();
  await player.button("Confirm").tap();
  await host.expectAnswers([cards.toSpliced(3, 1).toSpliced(1, 0, "Card 4")]);
});

test("the tap that follows a flick of the grip counts", async ({ host, player, devtools }) => {
  await host.open(scryPrompt(["A", "B"]));
  const from = await pointOn(player.grip("A"));
  const to = await pointOn(player.bin("libraryBottom"));
  // The browser works a finger's speed out from these timestamps.
  const start = Date.now() / 1000;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", step: number) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [{ x: from.x, y: from.y + ((to.y - from.y) * step) / 6 }],
      timestamp: start + step * 0.01,
    });
  await touch("touchStart", 0);
  for (let step = 1; step <= 6; step++) await touch("touchMove", step);
  await touch("touchEnd", 6);
  await player.recover();
  await player.button("Confirm").tap();
  await host.expectAnswers([["B"], ["A"]]);
});

test("a second finger on another bin does not take the dragged card", async ({ host, player, devtools }) => {
  await host.open(scryPrompt(["A", "B"], { zones: FIVE_ZONES.slice(0, 3) }));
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
  await host.expectAnswers([["B"], ["A"], []]);
});

test("a finger that rests on the page does not keep another from dragging", async ({
  host,
  player,
  devtools,
}) => {
  await host.open(scry);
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
  await host.expectAnswers([["B"], ["A"]]);
});

test("a drag goes on when the address bar hides", async ({ host, player, page }) => {
  await host.open(scry, { frame: "dialog" });
  await player.lift(await pointOn(player.grip("A")));
  await page.setViewportSize({ width: 360, height: 696 });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(player.ghost).toBeVisible();
  await player.drop(await pointOn(player.bin("libraryBottom")));
  await player.click("Confirm");
  await host.expectAnswers([["B"], ["A"]]);
});

test("the hint for a held card names it, and no key", async ({ host, player, gestures }) => {
  await host.open(scry);
  await gestures.tap(player.grip("A"));
  const hint = player.prompt.getByText("Holding A.");
  await player.expectInView(hint);
  await expect(hint).not.toContainText(/arrow|key|space|escape/i);
  await player.expectInView(player.button("Cancel"));
});

test.describe("on a phone on its side", () => {
  test.use(PHONE_ON_ITS_SIDE);

  test("a swipe towards the other bin moves the card, and the browser stays on the page", async ({
    host,
    player,
    page,
  }) => {
    await host.open(scry);
    await page.evaluate(() => history.pushState(null, "", "#game"));
    await swipe(player, await pointOn(player.item("A"), 0.4), await pointOn(player.bin("libraryBottom")));
    await player.recover();
    await player.click("Confirm");
    await host.expectAnswers([["B"], ["A"]]);
    expect(page.url()).toContain("#game");
  });
});

test("on a phone on its side, a Ponder's pictures show their steps at rest", async ({
  host,
  page,
  player,
}) => {
  await page.setViewportSize(PHONE_ON_ITS_SIDE.viewport);
  for (const frame of ["page", "dialog"] as const) {
    await host.open(reorderPrompt(["A", "B", "C"]), { frame, art: "pictures" });
    await player.button("Move A down").tap();
    await player.expectShown([["B", "A", "C"]]);
  }
});

test("with a card held, a tap where Move all was places that card alone", async ({
  host,
  player,
  gestures,
}) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  const moveAll = await pointOn(player.button("Move all to Bottom of library"), 0.5, 0.5);
  await gestures.tap(player.grip("B"));
  await gestures.tapAt(moveAll);
  await player.expectShown([["A", "C"], ["B"]]);
});
