// A finger repeats a tap within 24 px and 0.7 s, whatever the browser counts. That counts only on the same button.
import { pointOn } from "./support/geometry.ts";
import { numbered, scryPrompt } from "./support/prompts.ts";
import { PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { countClicksAs } from "./support/taps.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

/** By then Confirm has armed, and no tap is a repeat. */
const A_MOMENT = 1000;

const surveil = (cards: string[]): ReturnType<typeof scryPrompt> =>
  scryPrompt(cards, { zones: ["libraryTop", "graveyard"] });

// With no glide, the next card is under the finger in time for the second tap.
test.use({ ...PHONE, reducedMotion: "reduce" });

test.beforeEach(async ({ host, page }) => {
  await host.loadWithClockStopped();
  await countClicksAs(page, 1);
});

test("a second tap within 0.6 s does not send the card that slid under it, and a later one does", async ({
  host,
  page,
  player,
  gestures,
}) => {
  for (const apart of [50, 300, 600]) {
    await host.start({ prompt: surveil(["A", "B", "C"]), layout: "list" });
    await page.clock.runFor(A_MOMENT);
    const { x, y } = await pointOn(player.button("Move A to Graveyard"), 0.5, 0.5);
    await gestures.tapAt({ x, y });
    await page.clock.runFor(apart);
    await gestures.tapAt({ x: x + 6, y: y + 6 });
    expect(await player.shown(), `${apart} ms apart`).toEqual([["B", "C"], ["A"]]);

    await page.clock.runFor(A_MOMENT);
    await gestures.tapAt({ x, y });
    await player.expectShown([["C"], ["A", "B"]]);
  }
});

for (const detail of [1, 2]) {
  test(`a tap at another spot counts at once, when the browser counts it as ${detail}`, async ({
    host,
    page,
    player,
    gestures,
  }) => {
    await host.show({ prompt: surveil(["A", "B", "C", "D"]), layout: "list" });
    await page.clock.runFor(A_MOMENT);
    await gestures.tap(player.button("Move D to Graveyard"));
    await countClicksAs(page, detail);
    await gestures.tap(player.button("Move A to Graveyard"), player.button("Confirm"));
    const [[top, graveyard] = []] = await host.answers();
    expect([top, graveyard?.toSorted()]).toEqual([
      ["B", "C"],
      ["A", "D"],
    ]);
  });
}

test("three quick taps on Undo take back three moves", async ({ host, page, player, gestures }) => {
  await host.show({ prompt: surveil(["A", "B", "C", "D"]) });
  for (const id of ["A", "B", "C", "D"]) await player.grip(id).press("2");
  await page.clock.runFor(A_MOMENT);
  const at = await pointOn(player.button("Undo"));
  for (let tap = 0; tap < 3; tap++) {
    await gestures.tapAt(at);
    await page.clock.runFor(150);
  }
  await gestures.tap(player.button("Confirm"));
  await host.expectAnswers([["B", "C", "D"], ["A"]]);
});

test("a double tap on a face leaves its look open, and a later tap closes it", async ({
  host,
  page,
  player,
  gestures,
}) => {
  await host.show({ prompt: surveil(["A", "B", "C"]) });
  await page.clock.runFor(A_MOMENT);
  const at = await pointOn(player.face("A"), 0.5, 0.5);
  await gestures.tapAt(at);
  await page.clock.runFor(120);
  await gestures.tapAt(at);
  expect(await player.look.count()).toBe(1);
  await page.clock.runFor(A_MOMENT);
  await gestures.tapAt(at);
  expect(await player.look.count()).toBe(0);
});

test.describe("on a phone on its side", () => {
  test.use(PHONE_ON_ITS_SIDE);

  for (const art of ["text", "pictures"] as const) {
    test(`with ${art}, two taps on a look's "Graveyard", 0.55 s apart, move one card`, async ({
      host,
      page,
      player,
      gestures,
    }) => {
      const cards = numbered(7);
      for (const id of cards.slice(0, 3)) {
        await host.start({ prompt: surveil(cards), frame: "dialog", art });
        await page.clock.runFor(A_MOMENT);
        await gestures.tapAt(await pointOn(player.item(id), 0.4, 0.5));
        await page.clock.runFor(A_MOMENT);
        const at = await pointOn(
          player.look.getByRole("button", { name: `Move ${id} to Graveyard` }),
          0.5,
          0.5,
        );
        await gestures.tapAt(at);
        await page.clock.runFor(550);
        await gestures.tapAt(at);
        expect(await player.shown()).toEqual([cards.filter((other) => other !== id), [id]]);
        expect.soft(await player.look.count(), "no other look opens").toBe(0);
      }
      await host.expectAnswers();
    });
  }
});
