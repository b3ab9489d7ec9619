import { expect, test } from "@playwright/test";
import { confirm, move, outcome, play, shownIn } from "./player.ts";
import { STORYBOOK_PORT } from "./playwright.config.ts";
import { SOAK } from "../soak.ts";

test("the Live engine story fetches Forge only when a game starts, and plays it", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const engineFiles = (): string[] => requests.filter((url) => url.includes("forge-wasm"));

  await page.goto(`http://localhost:${STORYBOOK_PORT}/iframe.html?id=live-engine--play`);
  await expect(page.getByRole("heading", { name: "Play against Forge" })).toBeVisible();
  expect(engineFiles()).toEqual([]);

  await play(page, "Preordain");
  expect(engineFiles()).not.toEqual([]);
  const [a, b] = await shownIn(page, "libraryTop");
  await move(page, a, "to Bottom of library");
  await confirm(page);

  const drawn = await outcome(page, "Drawn");
  expect([drawn.at(0), drawn.at(-1)]).toEqual([b, a]);
});

test(
  "opened from the sidebar on a laptop, the story brings its prompt's cards into view",
  SOAK,
  async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`http://localhost:${STORYBOOK_PORT}/`);
    const story = page.frameLocator("#storybook-preview-iframe");
    await expect(story.getByRole("button", { name: "Confirm" })).toBeVisible();
    await page.getByRole("link", { name: "Live engine" }).click();
    await story.getByRole("button", { name: /^Ponder / }).click();

    const cards = story.locator("[data-item-id]");
    await expect(cards).toHaveCount(3);
    await expect(cards.first()).toBeInViewport({ ratio: 0.99, timeout: 10_000 });
    await expect(story.getByRole("button", { name: "Confirm" })).toBeInViewport();
  },
);

test(
  "in a game of Ransack, the hint is in view with the cards, and the toolbar's language applies",
  SOAK,
  async ({ page }) => {
    await page.goto(
      `http://localhost:${STORYBOOK_PORT}/?path=/story/live-engine--play&globals=a11y.manual:!true`,
    );
    const story = page.frameLocator("#storybook-preview-iframe");
    await story.getByRole("button", { name: /^Ransack / }).click();

    const cards = story.locator("[data-item-id]");
    await expect(cards).toHaveCount(2);
    await expect(story.getByText("first two to the bottom, then three on top")).toBeInViewport({
      ratio: 0.99,
    });
    await expect(cards.first()).toBeInViewport({ ratio: 0.99 });
    await expect(story.getByRole("button", { name: "Confirm" })).toBeInViewport();

    await page.getByRole("button", { name: /language of the labels/ }).click();
    await page.getByRole("option", { name: "Deutsch" }).click();
    await expect(story.getByRole("button", { name: "Fertig" })).toBeVisible();
  },
);
