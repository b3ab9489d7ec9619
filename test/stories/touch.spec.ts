// Storybook on a phone.
import { expect, type FrameLocator, type Page } from "@playwright/test";
import { stories } from "./catalogue.ts";
import { test, TOUCH } from "./test.ts";
import { LANDSCAPE, LANDSCAPE_FRAME, PHONE } from "./viewer.ts";

/** The least of a card that shows its name. */
const READABLE = 32;

/** The most pixels of any card's height that are in view, and not clipped by its pile. */
function cardHeightInView(story: Page | FrameLocator): Promise<number> {
  return story.locator("[data-item-id], [data-group]").evaluateAll(
    (cards) =>
      new Promise((resolve) => {
        if (cards.length === 0) resolve(0);
        const observer = new IntersectionObserver((entries) => {
          observer.disconnect();
          resolve(Math.max(...entries.map(({ intersectionRect }) => intersectionRect.height)));
        });
        for (const card of cards) observer.observe(card);
      }),
  );
}

test("the touch screen is one that the kit takes for such", async ({ touchViewer: { page } }) => {
  expect(await page.evaluate(() => matchMedia("(hover: none) and (pointer: coarse)").matches)).toBe(true);
});

for (const { id } of stories.filter(({ tags }) => tags.includes("play-fn"))) {
  test(`the opening script of ${id} plays on an upright phone`, ({ touchViewer }) => touchViewer.show(id));
}

for (const { id, tags } of stories) {
  test(`${id} plays, and shows its cards, on a phone on its side`, async ({
    touchViewer: { page, show },
  }) => {
    await page.setViewportSize(LANDSCAPE_FRAME);
    await show(id);
    const hasNoCards = tags.includes("no-answer") && (await page.locator("[data-item-id]").count()) === 0;
    if (hasNoCards || tags.includes("no-markup")) return;
    // An answer scrolls the page to its JSON, and the playground starts with its text box.
    if (tags.includes("play-fn") || id === "start--playground")
      await page.locator("[data-prompt]").evaluate((prompt) => prompt.scrollIntoView());
    await expect.poll(() => cardHeightInView(page), { timeout: 3000 }).toBeGreaterThanOrEqual(READABLE);
  });
}

test.describe("the whole Storybook, on a phone on its side,", () => {
  test.use({ ...TOUCH, viewport: LANDSCAPE });
  const ADDRESS = "/?path=/story/layouts--cards&globals=a11y.manual:!true";

  async function expectRoom(page: Page): Promise<void> {
    const story = page.frameLocator("#storybook-preview-iframe");
    await expect
      .poll(() => story.locator("html").evaluate(() => ({ width: innerWidth, height: innerHeight })))
      .toEqual(LANDSCAPE_FRAME);
    await expect.poll(() => cardHeightInView(story)).toBeGreaterThanOrEqual(READABLE);
    await expect(story.getByRole("button", { name: "Confirm" })).toBeInViewport();
  }

  test("leaves the story its height, until the panel is asked for", async ({ page }) => {
    await page.goto(ADDRESS);
    await expectRoom(page);
    await page.getByRole("button", { name: /Show addon panel/ }).tap();
    await expect(page.getByRole("tab", { name: /Controls/ })).toBeInViewport();
  });

  test("does so too when it was opened upright", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(ADDRESS);
    await page.frameLocator("#storybook-preview-iframe").locator("[data-prompt]").waitFor();
    await page.setViewportSize(LANDSCAPE);
    await expectRoom(page);
  });
});
