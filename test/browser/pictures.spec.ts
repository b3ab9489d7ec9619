import type { Locator } from "@playwright/test";
import type { Scene } from "./host/Client.tsx";
import { boxOf, pointOn } from "./support/geometry.ts";
import type { Host } from "./support/host.ts";
import { test as onPhone } from "./support/phone.ts";
import { scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const prompt = scryPrompt([
  { name: "Delver", isDoubleFaced: true, text: "Look at the top card of your library." },
  { name: "Wide" },
  { name: "Missing", text: "Draw a card." },
]);

/** Serves card-shaped pictures, but for a wide one and a broken one, once `arrival` has resolved. */
async function openWithPictures(
  host: Host,
  { arrival, ...scene }: Scene & { arrival?: Promise<void> } = {},
): Promise<void> {
  const { page } = host;
  await host.open(prompt, scene);
  await page.route("**/pictures/**", async (route) => {
    await arrival;
    const address = route.request().url();
    const size = address.includes("Wide") ? 'width="680" height="488"' : 'width="488" height="680"';
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" ${size} style="background: teal" />`;
    await route.fulfill({
      contentType: "image/svg+xml",
      body: address.includes("Missing") ? "broken" : picture,
    });
  });
  await page.evaluate(() => window.host.show({ cardImage: ({ id }, face) => `/pictures/${id}/${face}` }));
}

const expectLoaded = (picture: Locator): Promise<void> =>
  expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);

test("nothing shifts when pictures arrive or fail, and the text is there until its picture is", async ({
  host,
  player,
}) => {
  let arrive!: () => void;
  await openWithPictures(host, { arrival: new Promise((resolve) => (arrive = resolve)) });
  const [replaced, kept] = [
    player.prompt.getByText("Look at the top card"),
    player.prompt.getByText("Draw a card."),
  ];
  const layout = () =>
    Promise.all([replaced, kept, player.item("Wide"), player.button("Confirm")].map(boxOf));
  for (const text of [replaced, kept]) await player.expectInView(text);
  const loading = await layout();

  arrive();
  await expectLoaded(player.item("Delver").locator("img"));
  await expectLoaded(player.item("Wide").locator("img"));
  await expect(player.item("Missing").locator("img")).toHaveCount(0);
  expect(await layout()).toEqual(loading);
  await player.expectInView(player.item("Delver").locator("img"));
  await player.expectInView(kept);
  await expect(player.grip("Delver")).toHaveAccessibleDescription(/Look at the top card/);
});

test("in rows, nothing shifts when pictures arrive or fail, and the text is there throughout", async ({
  host,
  player,
}) => {
  let arrive!: () => void;
  await openWithPictures(host, { layout: "list", arrival: new Promise((resolve) => (arrive = resolve)) });
  const texts = [player.prompt.getByText("Look at the top card"), player.prompt.getByText("Draw a card.")];
  const layout = () => Promise.all([...texts, player.item("Wide"), player.button("Confirm")].map(boxOf));
  for (const text of texts) await player.expectInView(text);
  const loading = await layout();

  arrive();
  await expectLoaded(player.item("Delver").locator("img"));
  await expectLoaded(player.item("Wide").locator("img"));
  await expect(player.item("Missing").locator("img")).toHaveCount(0);
  expect(await layout()).toEqual(loading);
  for (const text of texts) await player.expectInView(text);
});

test("a look at a large picture is no smaller than the card, and has its text", async ({ host, player }) => {
  await openWithPictures(host);
  const card = await boxOf(player.item("Delver").locator("img"));
  await player.face("Delver").click();
  await player.expectInView(player.look.getByText("Look at the top card"));
  expect((await boxOf(player.look.locator("img"))).width).toBeGreaterThanOrEqual(card.width);
});

test("a picture of any shape is whole and unstretched, and drags its card", async ({ host, player }) => {
  await openWithPictures(host);
  const picture = player.item("Wide").locator("img");
  await expectLoaded(picture);
  await expect(picture).toHaveCSS("object-fit", "contain");
  await player.expectInView(picture);
  await player.drag(await pointOn(picture), player.bin("libraryBottom"));
  await player.expectShown([["Delver", "Missing"], ["Wide"]]);
});

test("a closer look by mouse is large, shows the back face, and closes on a click beside it", async ({
  page,
  host,
  player,
}) => {
  await openWithPictures(host, { layout: "list" });
  const small = await boxOf(player.item("Delver").locator("img"));
  await player.face("Delver").locator("img").click();
  const picture = page.getByRole("dialog", { name: "Delver" }).locator("img");
  await expect(picture).toHaveAttribute("src", "/pictures/Delver/front");
  expect((await boxOf(picture)).width).toBeGreaterThan(small.width * 2);
  await player.click("Turn over");
  await expect(picture).toHaveAttribute("src", "/pictures/Delver/back");
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await player.face("Wide").locator("img").click();
  await expect(player.button("Close")).toBeVisible();
  await expect(player.button("Turn over")).toHaveCount(0);
});

test("a closer look by keyboard closes alone on Escape, and gives focus back", async ({
  page,
  host,
  player,
}) => {
  await openWithPictures(host, { within: "modal" });
  await player.button("Look at Wide").focus();
  await player.press("Enter");
  await expect(page.getByRole("dialog", { name: "Wide" })).toBeVisible();
  await player.press("Control+Enter", "Escape");
  await expect(page.getByRole("dialog", { name: "Wide" })).toHaveCount(0);
  await expect(player.button("Look at Wide")).toBeFocused();
  expect(await host.keysHeard()).not.toContain("keydown Escape");
  await host.expectAnswers();
});

onPhone("a closer look by touch fits the screen, and moves nothing", async ({ page, host, player }) => {
  await openWithPictures(host);
  await player.button("Look at Delver").tap();
  await player.expectInView(page.getByRole("dialog").locator("img"));
  await player.expectInView(player.button("Close"));
  await player.button("Close").tap();
  await player.button("Confirm").tap();
  await host.expectAnswers([["Delver", "Wide", "Missing"], []]);
});
