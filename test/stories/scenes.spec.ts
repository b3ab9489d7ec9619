// Stories that promise more than a prompt do what their captions say.
import { expect } from "@playwright/test";
import { test } from "./test.ts";

test("the playground shows a pasted prompt, or why it cannot", async ({ viewer: { page, show } }) => {
  await show("start--playground");
  await page.getByRole("textbox").fill('{ "cards": [{ "id": "a", "name": "Opt" }], "zones": ["hand"] }');
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByLabel("Emitted JSON")).toContainText('"zoneCardIds": [ [ "a" ] ]');

  await page.getByRole("textbox").fill('{ "cards": [');
  await expect(page.getByRole("alert")).toContainText("This is not JSON");
  await expect(page.locator("[data-prompt]")).toHaveCount(0);
});

test("the playground says why a card is unknown, and still shows the prompt", async ({
  viewer: { page, show },
}) => {
  await show("start--playground");
  await page.getByRole("textbox").fill('{ "payload": { "items": [{ "id": "a", "name": "Opt" }] } }');
  await expect(page.getByRole("alert")).toContainText('input.items[0] has no "card"');
  await expect(page.locator("[data-item-id]")).toContainText("Unknown card");
});

test("the second turn comes up in the first turn's order", async ({ viewer: { page, show } }) => {
  await show("players--remembered-order");
  await expect(page.getByRole("heading", { name: "Turn 2" })).toBeVisible();
  await expect(page.locator("[data-item-id]").first()).toContainText("Soul's Attendant");
});

test("slow pictures arrive with no shift", async ({ viewer: { page, show } }) => {
  await show("pictures--slow");
  const picture = page.locator("[data-item-id] img").last();
  const [blank, box] = await Promise.all([picture.getAttribute("src"), picture.boundingBox()]);
  await expect(picture).not.toHaveAttribute("src", blank!);
  expect(await picture.boundingBox()).toEqual(box);
});

test("a failed picture leaves its text card", async ({ viewer: { page, show } }) => {
  await show("pictures--failing");
  await expect(page.locator("[data-item-id] img")).toHaveCount(1);
  await expect(page.locator('[data-item-id="Goblin Matron"]')).toContainText("search your library");
});

test("the double-faced card turns over", async ({ viewer: { page, show } }) => {
  await show("pictures--double-faced");
  await page.getByRole("button", { name: "Look at Delver of Secrets" }).click();
  const picture = page.getByRole("dialog").locator("img");
  const front = await picture.getAttribute("src");
  await page.getByRole("button", { name: "Turn over" }).click();
  await expect(picture).not.toHaveAttribute("src", front!);
});

test("the board marks the source of the trigger under the pointer", async ({ viewer: { page, show } }) => {
  await show("hosts--on-highlight");
  await page.locator("[data-item-id]", { hasText: "Soul Warden" }).hover();
  await expect(page.locator('[data-marked="true"]')).toHaveAttribute("alt", "Soul Warden");
});

test("the turn timer sends the answer as it stands", async ({ viewer: { page, show } }) => {
  await show("hosts--on-change");
  await page.getByRole("button", { name: "Move Island to Bottom of library" }).click();
  await page.getByRole("button", { name: "Run out of time" }).click();
  await expect(page.getByLabel("Emitted JSON")).toContainText('[ [ "Brainstorm" ], [ "Island" ] ]');
});

test("Tailwind's preflight moves nothing in the prompt", async ({ viewer: { page, show } }) => {
  await show("looks--tailwind-preflight");
  const boxes = (): Promise<string[]> =>
    page.locator(".mpk, .mpk *").evaluateAll((all) =>
      all.map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return `${each.getAttribute("class") ?? each.localName} ${[x, y, width, height].join(" ")}`;
      }),
    );
  const askAgain = page.getByText("Ask again");
  await expect(askAgain).toHaveCSS("padding-top", "0px");
  const underReset = await boxes();

  await page.locator(".stage > style").evaluate((reset: HTMLStyleElement) => (reset.disabled = true));
  await expect(askAgain).not.toHaveCSS("padding-top", "0px");
  expect(await boxes()).toEqual(underReset);
});
