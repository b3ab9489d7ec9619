import type { Locator } from "@playwright/test";
import { boxOf, pointOn } from "./support/geometry.ts";
import { ghostHint, MARKUP } from "./support/markup.ts";
import { numbered, reorderPrompt, scryPrompt, triggerPrompt, WORDY } from "./support/prompts.ts";
import { LAPTOP } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use(LAPTOP);
const panel = { width: 420, height: 400 };

test("a card dragged past the top of a long pile, and released above the panel, lands first", async ({
  host,
  player,
}) => {
  const names = numbered(40);
  await host.open(reorderPrompt(names), { frame: "panel", panel });
  await player.item("Card 40").scrollIntoViewIfNeeded();
  const { x } = await player.lift("Card 40");
  await player.pointer.moveTo({ x: x - 200, y: 60 });
  await expect(player.gap).toHaveText("1");
  await player.drop();
  await player.click("Confirm");
  await host.expectAnswers([["Card 40", ...names.slice(0, -1)]]);
});

test("a card dragged off a short pile says that a release cancels", async ({ host, player }) => {
  await host.open(reorderPrompt(["A", "B"]), { frame: "panel", panel });
  const { x } = await player.lift("B");
  await player.pointer.moveTo({ x, y: 60 });
  await expect.poll(() => player.ghost.evaluate(ghostHint)).toBe('"Release to cancel"');
  await player.drop();
  await player.click("Confirm");
  await host.expectAnswers([["A", "B"]]);
});

test("a card dragged out of a narrow bin keeps its size and its lines", async ({ host, player }) => {
  const { name } = WORDY[0]!;
  await host.open(scryPrompt(WORDY.slice(0, 5)));
  await player.grip(name).press("2");
  await player.settle();
  const parts = [MARKUP.face, MARKUP.name, MARKUP.text];
  const sizesIn = (card: typeof player.ghost): Promise<number[][]> =>
    Promise.all(
      parts.map((part) =>
        boxOf(card.locator(part)).then(({ width, height }) => [width, height].map(Math.round)),
      ),
    );
  const atRest = await sizesIn(player.item(name));
  await player.lift(name);
  await player.pointer.moveTo(await pointOn(player.bin("libraryTop")));
  expect(await sizesIn(player.ghost)).toEqual(atRest);
  await player.drop();
});

test("a dragged card that the host drew on a canvas is not blank", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]), { art: "canvas" });
  await player.lift("A");
  const pixel = await player.ghost
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext("2d")!.getImageData(30, 40, 1, 1).data]);
  expect(pixel).toEqual([255, 0, 0, 255]);
  await player.drop();
});

test("a dragged trigger keeps its name beside its text", async ({ host, player }) => {
  await host.open(
    triggerPrompt(["A", "B"].map((card) => ({ card, oracle: "Whenever you attack, draw a card." }))),
  );
  const placeOfText = async (card: Locator): Promise<number[]> => {
    const [whole, text] = [await boxOf(card), await boxOf(card.getByText("Whenever you attack"))];
    return [text.x - whole.x, text.y - whole.y].map(Math.round);
  };
  const atRest = await placeOfText(player.face("trigger-0"));
  await player.lift("trigger-0");
  expect(await placeOfText(player.ghost)).toEqual(atRest);
  await player.drop();
});
