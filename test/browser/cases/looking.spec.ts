import { boxOf, pointOn } from "../support/geometry.ts";
import { numbered, reorderPrompt, scryPrompt } from "../support/prompts.ts";
import { recorded, WORDY } from "./support/prompts.ts";
import { expect, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, test } from "./support/test.ts";

const DELVER = recorded("Delver of Secrets");

for (const [screen, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test.describe(`on a phone ${screen}`, () => {
    test.use(device);

    test("a tap on one picture and then on another looks at each", async ({ game, player, gestures }) => {
      await game.open(scryPrompt(["A", "B", "C"]), { art: "pictures" });
      for (const name of ["A", "C"]) {
        await gestures.tapAt(await pointOn(player.item(name), 0.4, 0.5));
        await expect(player.prompt.getByRole("dialog", { name, exact: true })).toBeVisible();
      }
      await gestures.tap(player.button("Confirm"));
      await game.expectAnswers([["A", "B", "C"], []]);
    });

    test("a tap on a card, a scroll and a tap on another move nothing", async ({
      game,
      player,
      gestures,
    }) => {
      const names = numbered(60);
      await game.open(reorderPrompt(names));
      await gestures.tap(player.item("Card 2"));
      await expect(player.prompt.getByRole("dialog", { name: "Card 2" })).toBeVisible();
      await gestures.tap(player.item("Card 55"));
      await expect(player.prompt.getByRole("dialog", { name: "Card 55" })).toBeVisible();
      await gestures.tap(player.button("Confirm"));
      await game.expectAnswers([names]);
    });

    test("the look at a card whose picture failed has its text in view", async ({
      game,
      player,
      gestures,
    }) => {
      await game.open(scryPrompt([DELVER, "B", "C"]), { art: "broken" });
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
      game,
      player,
      gestures,
    }) => {
      const [first, second, third, fourth, fifth] = WORDY.map(({ name }) => name);
      await game.open(reorderPrompt(WORDY.slice(0, 5)));
      await gestures.tap(player.button("Pick in order"));
      await player.pointer.press(await pointOn(player.item(third!), 0.5, 0.5));
      const look = player.prompt.getByRole("dialog", { name: third });
      await expect(look).toContainText("Counter target spell");
      await player.pointer.release();
      await expect(look).toBeVisible();

      await gestures.tap(player.button("Close"), player.grip(fifth!), player.button("Confirm"));
      await game.expectAnswers([[fifth!, first!, second!, third!, fourth!]]);
    });

    for (const art of ["text", "pictures"] as const) {
      test(`a double-faced card, as ${art}, has a sign of its back`, async ({ game, player, gestures }) => {
        await game.open(scryPrompt([DELVER, "Island"]), { art });
        const sign = player.item(DELVER.name).locator(".mpk-side");
        await expect(sign).toBeInViewport({ ratio: 1 });
        if (art === "pictures") await player.expectInView(sign);
        expect((await boxOf(sign)).width).toBeGreaterThan(10);
        await expect(player.item("Island").locator(".mpk-side")).toHaveCount(0);

        await gestures.tapAt(await pointOn(player.item(DELVER.name), 0.4, 0.5));
        const look = player.prompt.getByRole("dialog");
        if (art === "pictures") {
          const front = await look.locator("img").getAttribute("src");
          await gestures.tap(player.button("Turn over"));
          await expect(look.locator("img")).not.toHaveAttribute("src", front!);
        }
        await player.expectInView(look.getByText("Front face"));
      });
    }
  });
}
