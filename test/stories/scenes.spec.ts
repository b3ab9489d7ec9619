// Stories that promise more than a prompt do what their captions say.
import { expect, type Page } from "@playwright/test";
import { emittedIds, shownIds } from "./exchange.ts";
import { test } from "./test.ts";

async function reload(page: Page): Promise<void> {
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Reload the page" }).click(),
  ]);
}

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
  await page.getByRole("textbox").fill('{ "payload": { "items": [{ "id": "a", "title": "Opt" }] } }');
  await expect(page.getByRole("alert")).toContainText('input.items[0] has no "card"');
  await expect(page.locator("[data-item-id]")).toContainText("Unknown card");
});

test("the playground answers under the id that was pasted", async ({ viewer: { page, show } }) => {
  await show("start--playground");
  const data = { promptId: 7, cards: [{ id: "a", name: "Opt" }], zones: ["hand"] };
  await page.getByRole("textbox").fill(JSON.stringify({ action: "prompt", data: { ...data, type: "scry" } }));
  await page.getByRole("button", { name: "Confirm" }).press("Enter");
  await expect(page.getByLabel("Emitted JSON")).toContainText('"promptId": 7');
});

test("a rejected answer can be sent again, and is then taken", async ({ viewer: { page, show } }) => {
  await show("failures--rejected");
  await expect(page.getByRole("alert")).toContainText("The game was paused.");
  await page.getByRole("button", { name: "Confirm" }).press("Enter");
  await expect(page.locator("[data-notice]")).toHaveAttribute("data-notice", "sent");
});

test("the second turn comes up in the first turn's order", async ({ viewer: { page, show } }) => {
  await show("players--remembered-order");
  await expect(page.getByRole("heading", { name: "Turn 2" })).toBeVisible();
  await expect(page.locator("[data-item-id]").first()).toContainText("Soul's Attendant");
});

test("slow pictures arrive with no shift", async ({ viewer: { page, show } }) => {
  await show("pictures--slow");
  const card = page.locator("[data-item-id]").last();
  const [pictures, box] = await Promise.all([card.locator("img").count(), card.boundingBox()]);
  expect(pictures).toBe(0);
  await expect(card.locator("img")).toBeVisible();
  expect(await card.boundingBox()).toEqual(box);
});

test("a failed picture leaves its text card", async ({ viewer: { page, show } }) => {
  await show("pictures--failing");
  await expect(page.locator("[data-item-id] img")).toHaveCount(1);
  await expect(page.locator('[data-item-id="Goblin Matron"]')).toContainText("search your library");
});

test("the double-faced card turns over", async ({ viewer: { page, show } }) => {
  await show("pictures--double-faced");
  await page.getByRole("button", { name: "Look at Delver of Secrets" }).press("Enter");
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

test("an answer that could not be sent is not printed as emitted", async ({ viewer: { page, show } }) => {
  await show("failures--send-fails");
  await expect(page.getByRole("alert")).toContainText("The connection is closed.");
  await expect(page.getByLabel("Emitted JSON")).toHaveText("Nothing emitted yet");
});

test("two Islands are told apart by name, as the caption says", async ({ viewer: { page, show } }) => {
  await show("recordings--scry-2-same-name");
  for (const name of ["Island (A)", "Island (B)"]) {
    await expect(page.getByRole("button", { name: `Move ${name} to Bottom of library` })).toBeVisible();
    await expect(page.locator(".caption")).toContainText(name);
  }
});

test("Brainstorm's two cards differ, so that a swap shows", async ({ viewer: { page, show } }) => {
  await show("recordings--reorder-brainstorm");
  await expect(page.locator("[data-item-id]")).toHaveText([/Birds of Paradise/, /Counterspell/]);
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

  await page.locator(".stage > style").evaluate((reset: HTMLStyleElement) => {
    reset.disabled = true;
  });
  await expect(askAgain).not.toHaveCSS("padding-top", "0px");
  expect(await boxes()).toEqual(underReset);
});

test("two goblins are picked, and a tap picks the third where it lies", async ({
  viewer: { page, show },
}) => {
  await show("players--pick-in-order");
  const before = await shownIds(page);
  await page.locator("[data-item-id]", { hasText: "Krenko" }).first().click();
  await expect(page.locator("[data-picked]")).toHaveCount(3);
  for (const [index, name] of ["Muxus", "Kiki-Jiki", "Krenko"].entries()) {
    const rank = page.locator("[data-picked]", { hasText: name }).locator('[data-part="rank"]');
    await expect(rank).toHaveText(String(index + 1));
  }
  expect(await shownIds(page)).toEqual(before);
});

test("one Soul Warden is first, and the others stay folded", async ({ viewer: { page, show } }) => {
  await show("players--take-one");
  await expect(page.locator("[data-pile] > li").first()).toHaveAttribute("data-item-id");
  await expect(page.locator("[data-pile] > li").first()).toContainText("Soul Warden");
  await expect(page.getByRole("button", { name: "Ungroup Soul Warden x29" })).toBeAttached();
});

test("a card that is sent back takes its own hole", async ({ viewer: { page, show } }) => {
  await show("layouts--holes");
  const holes = page.locator('[data-zone="libraryTop"] [data-part="hole"]');
  await expect(holes).toHaveCount(1);
  const hole = await holes.boundingBox();
  await page.getByRole("button", { name: "Move Ponder to Top of library" }).click();
  await expect(holes).toHaveCount(0);
  expect((await page.locator('[data-item-id="Ponder"]').boundingBox())?.x).toBeCloseTo(hole!.x, 0);
});

test("the cards of a fan overlap, and leave each name uncovered", async ({ viewer: { page, show } }) => {
  await show("layouts--fan");
  const faces = page.locator('[data-pile="libraryBottom"] [data-part="face"]');
  await expect(faces.locator("img")).toHaveCount(2);
  const [first, second] = await Promise.all([faces.nth(0).boundingBox(), faces.nth(1).boundingBox()]);
  expect(second!.y - first!.y).toBeGreaterThan(first!.height / 8);
  expect(second!.y - first!.y).toBeLessThan(first!.height);
});

test("a standing order answers after a reload, until it is forgotten", async ({ page }) => {
  await page.goto("/iframe.html?id=players--standing-order&globals=a11y.manual:!true");
  const always = page.getByRole("checkbox", { name: "Always use this order" });
  await page.locator('[data-control="grip"]').last().press("Shift+Home");
  await always.check();
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(() => emittedIds(page)).toEqual(["sa-2", "sa-0", "sa-1"]);

  await reload(page);
  await expect.poll(() => emittedIds(page)).toEqual(["sa-2", "sa-0", "sa-1"]);

  await page.getByText("Forget all orders").click();
  await expect(always).not.toBeChecked();
  expect(await shownIds(page)).toEqual(["sa-0", "sa-1", "sa-2"]);
});

test("a standing order answers each time that the engine asks again", async ({ viewer: { page, show } }) => {
  await show("players--standing-order");
  await page.locator("[data-item-id]").last().getByRole("button").first().press("Shift+Home");
  await page.getByRole("checkbox", { name: "Always use this order" }).press("Space");
  await page.getByRole("button", { name: "Confirm" }).press("Enter");
  for (const round of ["second", "third"]) {
    await page.getByRole("button", { name: "Ask again" }).click();
    await expect(page.getByLabel("Emitted JSON")).toHaveText("Nothing emitted yet");
    await expect(page.getByLabel("Emitted JSON"), round).toContainText('[ "sa-2", "sa-0", "sa-1" ]');
  }
  // The story's memory lasts as long as the page.
  await page.getByRole("button", { name: "Forget all orders" }).click();
});

test("work survives an unmount, and a reload before or after Confirm", async ({ page }) => {
  await page.goto("/iframe.html?id=hosts--default-answer&globals=a11y.manual:!true");
  const bottom = page.getByRole("list", { name: "Bottom of library" }).getByRole("listitem");
  await page.getByRole("button", { name: "Move Island to Bottom of library" }).click();
  await page.getByRole("button", { name: "Unmount" }).click();
  await expect(page.locator("[data-prompt]")).toHaveCount(0);
  await page.getByRole("button", { name: "Mount again" }).click();
  await expect(bottom).toHaveText([/Island/]);
  await reload(page);
  await expect(bottom).toHaveText([/Island/]);

  await page.getByRole("button", { name: "Confirm" }).press("Enter");
  await page.getByRole("button", { name: "Answer again" }).click();
  await reload(page);
  await expect(bottom).toHaveText([/Island/]);
});

test("a client's timer answers a prompt that Confirm would not", async ({ viewer }) => {
  const { page } = viewer;
  await viewer.show("components-useprompt--timer-and-question");
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByRole("radiogroup")).toHaveAttribute("aria-invalid", "true");
  expect(await emittedIds(page)).toEqual([]);
  await viewer.setArgs({ seconds: 1 });
  await expect.poll(() => emittedIds(page)).toEqual(["Dismember", "Island", "Tarmogoyf"]);
  await viewer.resetArgs();
});

test("displayCard translates the cards, and the answer keeps the engine's ids", async ({
  viewer: { page, show },
}) => {
  await show("hosts--display-card");
  await page.getByRole("button", { name: "Insel verschieben: Bibliothek, unten" }).click();
  await page.getByRole("button", { name: "Fertig" }).click();
  await expect.poll(() => emittedIds(page)).toEqual(["Soul Warden", "Island"]);
});
