// What the recipes' stories promise. test/browser/recipes.spec.ts plays the recipes for bins to their answers.
import { expect } from "@playwright/test";
import { emittedIds } from "./exchange.ts";
import { test } from "./test.ts";

test("the mulligan shows seven pictures of at least 72 px on a phone, in either bin", async ({
  touchViewer: { page, show },
}) => {
  await show("recipes--mulligan");
  await page.getByRole("button", { name: "Move Forest to Bottom of library" }).tap();
  await expect(page.locator('[data-pile="libraryBottom"] img')).toHaveCount(1);
  const pictures = page.locator("[data-item-id] img");
  await expect(pictures).toHaveCount(7);
  for (const picture of await pictures.all()) {
    await expect(picture).toBeInViewport({ ratio: 1 });
    expect((await picture.boundingBox())!.width).toBeGreaterThanOrEqual(72);
  }
  await expect(page.getByRole("button", { name: "Confirm" })).toBeInViewport({ ratio: 1 });
});

test("the client's own card is drawn from its own fields, and is sent by the kit's button", async ({
  viewer: { page, show },
}) => {
  await show("recipes--own-card");
  await expect(page.locator("[data-item-id] .game-card")).toHaveText([/value 1$/, /value 5$/, /value 3$/]);
  await page.getByRole("button", { name: "Move Lightning Bolt to Bottom of library" }).click();
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByLabel("Emitted JSON")).toHaveText(
    '{ "top": [ "Serra Angel", "Eternal Witness" ], "bottom": [ "Lightning Bolt" ] }',
  );
});

test("Scryfall's cards give pictures and a back, and the answer has the engine's ids", async ({
  viewer: { page, show },
}) => {
  await show("recipes--scryfall-cards");
  await expect(page.locator("[data-item-id] img")).toHaveCount(3);
  await page.getByRole("button", { name: /^Look at Moor Shepherd/ }).press("Enter");
  await page.getByRole("button", { name: "Turn over" }).click();
  await expect(page.getByRole("dialog").locator("img")).toHaveAttribute("src", /Howler/);
  await expect(page.getByRole("dialog")).toContainText("Other Werewolves you control");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(() => emittedIds(page)).toEqual(["engine-card-4", "engine-card-10", "engine-card-2"]);
});

test("the turn timer keeps the player's card, and takes the last for the one that is missing", async ({
  viewer: { page, show, setArgs, resetArgs },
}) => {
  await show("recipes--turn-timer");
  await page.getByRole("button", { name: "Move Island to Hand" }).click();
  await expect(page.getByRole("button", { name: "Confirm" })).toBeDisabled();
  await setArgs({ seconds: 0.1 });
  await expect(page.getByLabel("Emitted JSON")).toHaveText(
    '{ "bottom": [ "Counterspell", "Opt" ], "hand": [ "Island", "Serra Angel" ] }',
  );
  await resetArgs();
});
