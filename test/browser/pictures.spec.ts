import type { Locator } from "@playwright/test";
import { boxOf, pointOn } from "./support/geometry.ts";
import { openWithPictures } from "./support/pictures.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "react19" });

const expectLoaded = (picture: Locator): Promise<void> =>
  expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);

test("nothing shifts when pictures arrive or fail, and the text is there until its picture is", async ({
  host,
  player,
}) => {
  let arrive!: () => void;
  await openWithPictures(host, {
    arrival: new Promise((resolve) => {
      arrive = resolve;
    }),
  });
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
  await openWithPictures(host, {
    layout: "list",
    arrival: new Promise((resolve) => {
      arrive = resolve;
    }),
  });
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

test("a picture of any shape is whole and unstretched, and drags its card", async ({ host, player }) => {
  await openWithPictures(host);
  const picture = player.item("Wide").locator("img");
  await expectLoaded(picture);
  await expect(picture).toHaveCSS("object-fit", "contain");
  await player.expectInView(picture);
  await player.drag(await pointOn(picture), player.bin("libraryBottom"));
  await player.expectShown([["Delver", "Missing"], ["Wide"]]);
});
