// The static build has no engine, so this story is tried on the development server.
import { expect, test } from "@playwright/test";
import { DEV_PORT } from "./playwright.config.ts";

test("in a game of Ransack, the hint is in view with the cards, and the toolbar's language applies", async ({
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`http://localhost:${DEV_PORT}/?path=/story/live-engine--play&globals=a11y.manual:!true`);
  const story = page.frameLocator("#storybook-preview-iframe");
  await story.getByRole("button", { name: /^Ransack / }).click({ timeout: 90_000 });

  const cards = story.locator("[data-item-id]");
  await expect(cards).toHaveCount(2, { timeout: 90_000 });
  await expect(story.getByText("first two to the bottom, then three on top")).toBeInViewport({ ratio: 0.99 });
  await expect(cards.first()).toBeInViewport({ ratio: 0.99 });
  await expect(story.getByRole("button", { name: "Confirm" })).toBeInViewport();

  await page.getByRole("button", { name: /language of the labels/ }).click();
  await page.getByRole("option", { name: "Deutsch" }).click();
  await expect(story.getByRole("button", { name: "Fertig" })).toBeVisible();
});
