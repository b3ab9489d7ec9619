// The prompt that is drawn on a canvas, with the headless entry alone.
import { expect, type Locator } from "@playwright/test";
import surveil from "../../stories/fixtures/recordings/surveil-3-c.json" with { type: "json" };
import { emittedIds } from "./exchange.ts";
import { test } from "./test.ts";
import { LANDSCAPE, LANDSCAPE_FRAME, PHONE } from "./viewer.ts";

const SURVEIL = "components-useprompt--on-a-canvas";
const FIRST_CARD = { position: { x: 80, y: 120 } };

/** Whether anything pale is painted in the upright canvas's line for messages. */
function isNoticePainted(canvas: Locator): Promise<boolean> {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(800, 80).getContext("2d")!;
    copy.drawImage(element, -20, -1012);
    return copy.getImageData(0, 0, 800, 80).data.some((value, index) => index % 4 === 0 && value > 150);
  });
}

test("the canvas is painted, and answers to a tap and to keys", async ({ viewer: { page, show } }) => {
  await show(SURVEIL);
  const canvas = page.locator("canvas");
  const isCardInGraveyard = (): Promise<boolean> =>
    canvas.evaluate((element: HTMLCanvasElement) => {
      // A card's type line is pale, and the table is dark.
      const copy = new OffscreenCanvas(1, 1).getContext("2d")!;
      copy.drawImage(element, -250, -774);
      return copy.getImageData(0, 0, 1, 1).data[0]! > 150;
    });
  expect(await isCardInGraveyard()).toBe(false);
  await canvas.click(FIRST_CARD);
  await expect.poll(isCardInGraveyard).toBe(true);
  // Playwright takes a canvas's children for hidden, and finds no role among them.
  await canvas.getByText("Move Cryptic Command earlier").press("Enter");
  await canvas.getByText("Confirm").press("Enter");
  const [first, second, third] = surveil.input.cards.map(({ id }) => id);
  await expect(page.getByLabel("Emitted JSON")).toContainText(
    `[ [ "${third}", "${second}" ], [ "${first}" ] ]`,
  );
});

test("the canvas can answer again after silence", async ({ viewer: { page, show } }) => {
  await show(SURVEIL);
  const canvas = page.locator("canvas");
  const [first, second, third] = surveil.input.cards.map(({ id }) => id);
  await canvas.getByText("Confirm").press("Enter");
  await expect.poll(() => emittedIds(page)).toEqual([first, second, third]);

  await canvas.click({ position: { x: 180, y: 577 } });
  await canvas.getByText("Move Cryptic Command earlier").press("Enter");
  await canvas.getByText("Confirm").press("Enter");
  await expect.poll(() => emittedIds(page)).toEqual([first, third, second]);
});

test("a double click sends one card", async ({ viewer: { page, show } }) => {
  await show(SURVEIL);
  const canvas = page.locator("canvas");
  await canvas.dblclick(FIRST_CARD);
  await expect(canvas.getByText(/to Top of library$/)).toHaveCount(1);
});

test("the whole canvas is in view on a phone, upright and on its side", async ({
  touchViewer: { page, show },
}) => {
  const canvas = page.locator("canvas");
  for (const size of [PHONE, LANDSCAPE, LANDSCAPE_FRAME]) {
    await page.setViewportSize(size);
    await show(SURVEIL);
    await expect(canvas).toBeInViewport({ ratio: 1 });
    expect((await canvas.boundingBox())!.width).toBeGreaterThan(size.width * 0.9);
    await canvas.click({ position: { x: 50, y: 70 } });
    await expect(canvas.getByText(/to Top of library$/)).toHaveCount(1);
  }
});

test("the canvas draws an objection, and Confirm waits", async ({ viewer: { page, show } }) => {
  await show(SURVEIL);
  const canvas = page.locator("canvas");
  expect(await isNoticePainted(canvas)).toBe(false);
  for (let sent = 0; sent < 3; sent++) await canvas.click(FIRST_CARD);
  await expect(canvas.locator("output")).toHaveText("Keep at least one card on top.");
  await expect.poll(() => isNoticePainted(canvas)).toBe(true);
  await expect(canvas.getByText("Confirm")).toHaveAttribute("aria-disabled", "true");
});

test("the canvas draws a failure", async ({ viewer: { page, show, setArgs, resetArgs } }) => {
  await show(SURVEIL);
  const canvas = page.locator("canvas");
  await canvas.getByText("Confirm").press("Enter");
  await setArgs({ error: "Not your turn." });
  await expect(canvas.locator("output")).toHaveText("Not accepted: Not your turn.");
  await expect.poll(() => isNoticePainted(canvas)).toBe(true);
  await resetArgs();
});

test("the canvas asks where the cards go, and each answer gives its order", async ({
  viewer: { page, show },
}) => {
  const canvas = page.locator("canvas");
  const shown = ["Tarmogoyf", "Island", "Dismember"];
  for (const [y, ids] of [
    [320, shown.toReversed()],
    [376, shown],
  ] as const) {
    await show("components-useprompt--question-on-a-canvas");
    await expect(canvas.getByText("Where do these cards go?")).toBeAttached();
    await expect(canvas.getByText("Confirm")).toHaveAttribute("aria-disabled", "true");
    await canvas.click({ position: { x: 200, y } });
    await canvas.getByText("Confirm").press("Enter");
    await expect.poll(() => emittedIds(page)).toEqual(ids);
  }
});

test("the canvas draws a countdown, which Stop ends", async ({ page }) => {
  await page.clock.install();
  await page.goto("/iframe.html?id=components-useprompt--countdown-on-a-canvas&globals=a11y.manual:!true");
  const canvas = page.locator("canvas");
  await canvas.getByText("Always use this order: off").press("Enter");
  await canvas.getByText("Confirm").press("Enter");
  // The countdown is short, and a loaded machine could miss it.
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByRole("button", { name: "Ask again" }).click();
  await expect(canvas.locator("output")).toHaveText("This order is about to be sent.");
  await expect.poll(() => isNoticePainted(canvas)).toBe(true);

  await canvas.getByText("Stop").press("Enter");
  await page.clock.runFor(10_000);
  await expect(canvas.locator("output")).toHaveText("");
  expect(await emittedIds(page)).toEqual([]);
});
