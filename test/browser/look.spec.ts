import type { Locator } from "@playwright/test";
import { boxOf, pointOn } from "./support/geometry.ts";
import { LAYOUT_NAMES, openIn } from "./support/layouts.ts";
import { MARKUP } from "./support/markup.ts";
import { openWithPictures } from "./support/pictures.ts";
import { numbered, recorded, reorderPrompt, scryPrompt, WORDY } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, IN_FIREFOX_TOO, test } from "./support/test.ts";

for (const layout of LAYOUT_NAMES) {
  test(
    `in ${layout}, a click on a face looks and moves nothing, and the look's buttons move the card`,
    IN_FIREFOX_TOO,
    async ({ host, player }) => {
      const cards = await openIn(host, layout, reorderPrompt);
      await player.face("Card 2").getByText("Card 2", { exact: true }).click();
      await player.expectInView(player.look.getByText("Ability 4 of Card 2."));
      await player.expectShown([cards]);
      await player.look.getByRole("button", { name: "Move Card 2 last" }).click();
      await expect(player.look).toHaveCount(0);
      await player.click("Confirm");
      await host.expectAnswers([[...cards.toSpliced(1, 1), "Card 2"]]);
    },
  );
}

test.describe("among pictures that the host serves", () => {
  test.use({ build: "react19" });

  test("a look at a large picture is no smaller than the card, and has its text", async ({
    host,
    player,
  }) => {
    await openWithPictures(host);
    const card = await boxOf(player.item("Delver").locator("img"));
    await player.face("Delver").click();
    await player.expectInView(player.look.getByText("Look at the top card"));
    expect((await boxOf(player.look.locator("img"))).width).toBeGreaterThanOrEqual(card.width);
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
    await openWithPictures(host, { frame: "modal" });
    await player.button("Look at Wide").focus();
    await player.press("Enter");
    await expect(page.getByRole("dialog", { name: "Wide" })).toBeVisible();
    await player.press("Control+Enter", "Escape");
    await expect(page.getByRole("dialog", { name: "Wide" })).toHaveCount(0);
    await expect(player.button("Look at Wide")).toBeFocused();
    expect(await host.keysHeard()).not.toContain("keydown Escape");
    await host.expectAnswers();
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("a closer look by touch fits the screen, and moves nothing", async ({ page, host, player }) => {
      await openWithPictures(host);
      await player.face("Delver").tap();
      await player.expectInView(page.getByRole("dialog").locator("img"));
      await player.expectInView(player.button("Close"));
      await player.button("Close").tap();
      await player.button("Confirm").tap();
      await host.expectAnswers([["Delver", "Wide", "Missing"], []]);
    });
  });
});

/** A picture keeps a card's shape, also in a wider box. */
async function drawnWidthOf(picture: Locator): Promise<number> {
  const { width, height } = await boxOf(picture);
  return Math.min(width, (height * 63) / 88);
}

const DELVER = recorded("Delver of Secrets");

for (const [screen, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test.describe(`on a phone ${screen}`, () => {
    test.use(device);

    test("a tap on one picture and then on another looks at each", async ({ host, player, gestures }) => {
      await host.open(scryPrompt(["A", "B", "C"]), { art: "pictures" });
      for (const name of ["A", "C"]) {
        await gestures.tapAt(await pointOn(player.item(name), 0.4, 0.5));
        await expect(player.prompt.getByRole("dialog", { name, exact: true })).toBeVisible();
      }
      await gestures.tap(player.button("Confirm"));
      await host.expectAnswers([["A", "B", "C"], []]);
    });

    test("a tap on a card, a scroll and a tap on another move nothing", async ({
      host,
      player,
      gestures,
    }) => {
      const names = numbered(60);
      await host.open(reorderPrompt(names));
      await gestures.tap(player.item("Card 2"));
      await expect(player.prompt.getByRole("dialog", { name: "Card 2" })).toBeVisible();
      await gestures.tap(player.item("Card 55"));
      await expect(player.prompt.getByRole("dialog", { name: "Card 55" })).toBeVisible();
      await gestures.tap(player.button("Confirm"));
      await host.expectAnswers([names]);
    });

    test("the look at a card whose picture failed has its text in view", async ({
      host,
      player,
      gestures,
    }) => {
      await host.open(scryPrompt([DELVER, "B", "C"]), { art: "broken" });
      await gestures.tapAt(await pointOn(player.item(DELVER.name), 0.4, 0.5));
      const look = player.prompt.getByRole("dialog");
      await player.expectInView(look.getByText(/^At the beginning of your upkeep/));
      await player.expectInView(look.getByText(DELVER.name, { exact: true }));
      await player.expectInView(player.button("Close"));
    });
  });
}

for (const [pointer, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test.describe(`with a ${pointer}`, () => {
    test.use(device);

    test("while picking in order, a long press looks and picks nothing", async ({
      host,
      player,
      gestures,
    }) => {
      const [first, second, third, fourth, fifth] = WORDY.map(({ name }) => name);
      await host.open(reorderPrompt(WORDY.slice(0, 5)));
      await gestures.tap(player.button("Pick in order"));
      await player.pointer.press(await pointOn(player.item(third!), 0.5, 0.5));
      const look = player.prompt.getByRole("dialog", { name: third });
      await expect(look).toContainText("Counter target spell");
      await player.pointer.release();
      await expect(look).toBeVisible();

      await gestures.tap(player.button("Close"), player.grip(fifth!), player.button("Confirm"));
      await host.expectAnswers([[fifth!, first!, second!, third!, fourth!]]);
    });

    for (const art of ["text", "pictures"] as const) {
      test(`a double-faced card, as ${art}, has a sign of its back`, async ({ host, player, gestures }) => {
        await host.open(scryPrompt([DELVER, "Island"]), { art });
        const sign = player.item(DELVER.name).locator(MARKUP.backSign);
        await expect(sign).toBeInViewport({ ratio: 1 });
        if (art === "pictures") await player.expectInView(sign);
        expect((await boxOf(sign)).width).toBeGreaterThan(10);
        await expect(player.item("Island").locator(MARKUP.backSign)).toHaveCount(0);

        await gestures.tapAt(await pointOn(player.item(DELVER.name), 0.4, 0.5));
        const look = player.prompt.getByRole("dialog");
        if (art === "pictures") {
          const front = await look.locator("img").getAttribute("src");
          await player.expectInView(look.getByText("Front face"));
          await gestures.tap(player.button("Turn over"));
          await expect(look.locator("img")).not.toHaveAttribute("src", front!);
          await expect(look.getByText("Front face")).toBeHidden();
        } else await player.expectInView(look.getByText("Front face"));
      });
    }
  });
}

test("the look shows its card's rank, also after a step", async ({ host, player }) => {
  await host.open(reorderPrompt(["A", "B", "C"]));
  const place = () => player.look.evaluate((look) => getComputedStyle(look, "::before").content);
  await player.face("A").getByText("A", { exact: true }).click();
  expect(await place()).toBe('"1"');
  await player.look.getByRole("button", { name: "Move A down" }).click();
  expect(await place()).toBe('"2"');
});

for (const [screen, device] of Object.entries({ "a phone": PHONE, "a laptop": LAPTOP })) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    test("a look's picture is no smaller than its card, even if it comes late, and its rank is on the screen", async ({
      host,
      player,
    }) => {
      await host.load();
      const longText = { ...DELVER, text: "Look at the top card of your library. ".repeat(16) };
      for (const cards of [[DELVER], [DELVER, "B"], [longText], [longText, "B"]]) {
        for (const art of ["pictures", "text"] as const) {
          await host.start({ prompt: scryPrompt(cards), art, layout: "cards" });
          await player.button(`Look at ${DELVER.name}`).press("Enter");
          await host.show({ art: "pictures" });
          const [card, picture] = [player.item(DELVER.name).locator("img"), player.look.locator("img")];
          const scene = `${cards.length} cards that came as ${art}`;
          expect.soft((await boxOf(picture)).width, scene).toBeGreaterThanOrEqual(await drawnWidthOf(card));
          await player.expectInView(player.button("Close"));
          const rankTop = await player.look.evaluate(
            (look) =>
              look.getBoundingClientRect().top + (parseFloat(getComputedStyle(look, "::before").top) || 0),
          );
          expect.soft(rankTop, scene).toBeGreaterThanOrEqual(0);
        }
      }
    });

    test("a double-faced card with no pictures is turned over, and no button moves", async ({
      host,
      player,
    }) => {
      const card_faces = [
        { name: "Day", oracle_text: "Vigilance" },
        {
          name: "Night",
          type_line: "Legendary Enchantment Creature — Human Werewolf Shaman",
          oracle_text: "Trample",
        },
      ];
      await host.open(scryPrompt([{ name: "Day", isDoubleFaced: true, card_faces }]));
      await player.button("Look at Day").press("Enter");
      const before = await boxOf(player.button("Turn over"));
      await player.click("Turn over");
      await player.expectInView(player.look.getByText("Night", { exact: true }));
      expect(await boxOf(player.button("Turn over"))).toEqual(before);
    });
  });
}
