// A client's own card, preview, sounds and rules, and a replay.
import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import surveil from "../../stories/fixtures/recordings/surveil-3-c.json" with { type: "json" };
import { emittedIds, shownIds } from "./exchange.ts";
import { test } from "./test.ts";
import { LANDSCAPE, PHONE, settle } from "./viewer.ts";

const FLOATING = "components-useprompt--floating-cards";

const source = (file: string): string =>
  readFileSync(new URL(`../../stories/hosts/${file}`, import.meta.url), "utf8");
const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const pile = (page: Page, name: string): Locator => page.getByRole("list", { name }).getByRole("listitem");

/** How far the client's card is from lying in the middle of its box and filling it, in px. */
function misfitOf(face: Locator): Promise<number> {
  return face.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const card = element.querySelector("img")!.getBoundingClientRect();
    return Math.max(
      Math.abs(card.left + card.right - box.left - box.right) / 2,
      Math.abs(card.top + card.bottom - box.top - box.bottom) / 2,
      Math.abs(Math.min(box.width - card.width, box.height - card.height)),
    );
  });
}

test("the floating cards name nothing that is private", () => {
  const [code, css] = [source("OwnClient.tsx"), source("own-client.css")];
  expect(code + css).not.toMatch(/(?<!--)mpk-|--_|!important/);

  const contract = readFileSync(new URL("../../docs/dom.md", import.meta.url), "utf8");
  for (const [attribute] of css.matchAll(/data-[a-z-]+/g)) expect(contract).toContain(`\`${attribute}`);
});

for (const size of [{ width: 1280, height: 650 }, PHONE, LANDSCAPE]) {
  test(`at ${size.width}x${size.height} the client's cards float, each filling its box`, async ({
    viewer,
    touchViewer,
  }) => {
    const { page, show } = size.width > 1000 ? viewer : touchViewer;
    await page.setViewportSize(size);
    await show(FLOATING);
    const faces = page.locator('[data-item-id] [data-part="face"]');
    await expect(faces.getByRole("img")).toHaveCount(3);
    for (const face of await faces.all()) {
      await expect(face).toBeInViewport({ ratio: 0.99 });
      await expect.poll(() => misfitOf(face), { timeout: 3000 }).toBeLessThan(3);
      expect((await face.getByRole("img").boundingBox())?.width).toBeGreaterThanOrEqual(96);
    }
    for (const own of [button(page, "Confirm"), page.getByRole("timer")])
      await expect(own).toBeInViewport({ ratio: 0.99 });
    for (const panel of await page.locator("[data-prompt], [data-zone]").all())
      await expect(panel).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  });
}

test("a click or a tap opens the client's preview and no other, and moves nothing", async ({
  viewer,
  touchViewer,
}) => {
  for (const [{ page, show }, press] of [
    [viewer, "click"],
    [touchViewer, "tap"],
  ] as const) {
    await show(FLOATING);
    await page.locator("[data-item-id]").getByRole("img", { name: "Dismember" })[press]();
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Preview");
    await button(page, "Close Dismember")[press]();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await shownIds(page)).toEqual(surveil.input.cards.map(({ id }) => id));
  }
});

test("a double click opens the preview, and another closes it", async ({ viewer: { page, show } }) => {
  await show(FLOATING);
  const card = page.locator("[data-item-id]").getByRole("img", { name: "Dismember" });
  const { x, y, width, height } = (await card.boundingBox())!;
  for (const previews of [1, 0]) {
    await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 50 });
    await settle(page);
    expect(await page.getByRole("dialog").count()).toBe(previews);
  }
});

test.describe("when the client's time runs out,", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await page.goto(`/iframe.html?id=${FLOATING}&globals=a11y.manual:!true`);
  });

  /** Each second's timer is set by a render, so the clock cannot jump over them all at once. */
  async function runOutOfTime(page: Page): Promise<void> {
    const timer = page.locator('[role="timer"]');
    while ((await timer.textContent()) !== "0") await page.clock.fastForward(1000);
    await expect(page.getByLabel("Emitted JSON")).toContainText("scryDecision");
  }

  test("its preview closes", async ({ page }) => {
    await page.locator("[data-item-id]").getByRole("img", { name: "Dismember" }).click();
    await expect(button(page, "Close Dismember")).toBeVisible();
    await runOutOfTime(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("Answer again starts the timer again", async ({ page }) => {
    await runOutOfTime(page);
    await button(page, "Answer again").click();
    await expect(page.getByRole("timer")).toHaveText(/^8\d$/);
  });
});

test("each act plays one sound", async ({ viewer: { page, show } }) => {
  await show(FLOATING);
  const sounds = page.getByRole("log", { name: "Sounds" });
  await expect(sounds).toBeEmpty();
  await page.locator('[data-control="grip"]').first().press("Space");
  await page.keyboard.press("Escape");
  await expect(sounds).toHaveText("lift · drop");
  await button(page, "Move Dismember to Graveyard").click();
  await button(page, "Undo").click();
  await button(page, "Confirm").click();
  await expect(sounds).toHaveText("slide · tock · gong");
});

test("two cards in hand hold back Confirm and its key, and one does not", async ({
  viewer: { page, show },
}) => {
  await show("hosts--validate");
  await button(page, "Move Island to Hand").click();
  await button(page, "Move Tarmogoyf to Hand").click();
  await expect(page.locator("[data-notice]")).toContainText("Put one card into your hand at most.");
  await expect(button(page, "Confirm")).toBeDisabled();
  await page.keyboard.press("Control+Enter");
  expect(await emittedIds(page)).toEqual([]);

  await button(page, "Move Island to Top of library").click();
  await button(page, "Confirm").click();
  await expect(page.getByLabel("Emitted JSON")).toContainText(
    '[ [ "Island", "Brainstorm" ], [ "Tarmogoyf" ] ]',
  );
});

test("the replay steps through three answers in one prompt, with only the look", async ({
  viewer: { page, show },
}) => {
  await show("hosts--shown-answer");
  const prompt = page.locator("[data-prompt]");
  const mounted = await prompt.elementHandle();
  for (const [step, top, bottom] of [
    [2, [/Ponder/, /Tarmogoyf/], [/Island/]],
    [3, [/Tarmogoyf/, /Ponder/], [/Island/]],
    [1, [/Island/, /Ponder/, /Tarmogoyf/], []],
  ] as const) {
    await button(page, `Step ${step}`).click();
    await expect(pile(page, "Top of library")).toHaveText(top);
    await expect(pile(page, "Bottom of library")).toHaveText(bottom);
    await expect(prompt.locator('button:not([data-control="look"])')).toHaveCount(0);
  }
  expect(await mounted.evaluate(({ isConnected }) => isConnected)).toBe(true);
});
