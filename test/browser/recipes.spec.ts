// Each recipe of the stories, played to its exact answer in each of three ways.
import type { Locator } from "@playwright/test";
import type { RecipeName } from "./host/recipes.tsx";
import { pointOn } from "./support/geometry.ts";
import type { Player } from "./support/player.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

type Step =
  /** Sends a card to the bin with this index. */
  | { send: string; to: number }
  /** Tries to, and the rules forbid it. */
  | { refused: string; to: number }
  /** Moves a card up by one place. */
  | { up: string }
  /** Checks that Confirm cannot be pressed yet. */
  | "waits";

interface Game {
  steps: Step[];
  answer: unknown;
}

const GAMES: Record<RecipeName, Game> = {
  collectedCompany: {
    steps: [
      { refused: "Serra Angel", to: 1 },
      { send: "Wall of Omens", to: 1 },
      { send: "Llanowar Elves", to: 1 },
      { refused: "Eternal Witness", to: 1 },
      { up: "Eternal Witness" },
    ],
    answer: {
      bottom: ["Forest", "Eternal Witness", "Serra Angel", "Lightning Bolt"],
      battlefield: ["Llanowar Elves", "Wall of Omens"],
    },
  },
  digThroughTime: {
    steps: [{ send: "Wrath of God", to: 1 }, "waits", { send: "Counterspell", to: 1 }, { up: "Serra Angel" }],
    answer: {
      bottom: ["Island", "Opt", "Serra Angel", "Sol Ring", "Lightning Bolt"],
      hand: ["Counterspell", "Wrath of God"],
    },
  },
  mulligan: {
    steps: [
      { send: "Craterhoof Behemoth", to: 1 },
      "waits",
      { send: "Counterspell", to: 1 },
      { refused: "Forest", to: 1 },
    ],
    answer: {
      hand: ["Forest", "Island", "Llanowar Elves", "Eternal Witness", "Serra Angel"],
      bottom: ["Craterhoof Behemoth", "Counterspell"],
    },
  },
  tellingTime: {
    steps: [
      { send: "Serra Angel", to: 0 },
      { send: "Counterspell", to: 0 },
    ],
    answer: { hand: ["Counterspell"], top: ["Serra Angel"], bottom: ["Island"] },
  },
  keepOneOnTop: {
    steps: [
      { send: "Forest", to: 0 },
      { send: "Eternal Witness", to: 0 },
    ],
    answer: { top: ["Eternal Witness"], graveyard: ["Forest", "Lightning Bolt"] },
  },
  factOrFiction: {
    steps: [
      { send: "Serra Angel", to: 1 },
      { send: "Island", to: 1 },
    ],
    answer: { first: ["Counterspell", "Wrath of God", "Opt"], second: ["Island", "Serra Angel"] },
  },
  alreadySplit: {
    steps: [{ refused: "Island", to: 1 }, { up: "Opt" }, { up: "Serra Angel" }],
    answer: { top: ["Island", "Opt", "Forest"], bottom: ["Serra Angel", "Lightning Bolt"] },
  },
  totalManaValue: {
    steps: [
      { refused: "Craterhoof Behemoth", to: 1 },
      { send: "Serra Angel", to: 1 },
      { send: "Eternal Witness", to: 1 },
      "waits",
      { send: "Eternal Witness", to: 0 },
      { send: "Birds of Paradise", to: 1 },
    ],
    answer: {
      library: ["Llanowar Elves", "Wall of Omens", "Eternal Witness", "Craterhoof Behemoth"],
      battlefield: ["Birds of Paradise", "Serra Angel"],
    },
  },
  turnOrder: { steps: [{ up: "Bram" }, { up: "Dara" }], answer: ["Bram", "Ana", "Dara", "Chen"] },
  ownModal: {
    steps: [{ send: "Sol Ring", to: 1 }, "waits", { send: "Forest", to: 1 }],
    answer: { hand: ["Lightning Bolt", "Counterspell", "Serra Angel"], discarded: ["Forest", "Sol Ring"] },
  },
};

interface Way {
  screen: typeof LAPTOP | typeof PHONE;
  send: (player: Player, card: string, bin: number) => Promise<void>;
  up: (player: Player, card: string) => Promise<void>;
  confirm: (button: Locator) => Promise<void>;
}

const binAt = (player: Player, index: number): Locator => player.prompt.locator("[data-zone]").nth(index);

/** Taps a card's button where it is drawn, enabled or not. One that does not show at rest is in the card's look. */
async function tapButton(player: Player, card: string, selector: string): Promise<void> {
  const { touchscreen } = player.prompt.page();
  let button = player.item(card).locator(selector);
  // A card has no button for a bin that refuses it.
  if ((await button.count()) === 0) return;
  const showsAtRest = await button.evaluate((own) => own.checkVisibility({ opacityProperty: true }));
  if (!showsAtRest) {
    await player.face(card).tap();
    button = player.look.locator(selector);
  }
  await button.scrollIntoViewIfNeeded();
  await player.settle();
  const { x, y } = await pointOn(button, 0.5, 0.5);
  await touchscreen.tap(x, y);
  if (await player.look.isVisible()) await player.look.getByRole("button", { name: "Close" }).tap();
}

const WAYS: Record<string, Way> = {
  "by drag": {
    screen: LAPTOP,
    send: (player, card, bin) => player.drag(card, binAt(player, bin), 0.9, 0.9),
    async up(player, card) {
      const pile = (await player.shown()).find((ids) => ids.includes(card))!;
      await player.drag(card, player.item(pile[pile.indexOf(card) - 1]!), 0.3, 0.3);
    },
    confirm: (button) => button.click(),
  },
  "by tap on a phone": {
    screen: PHONE,
    send: (player, card, bin) => tapButton(player, card, `[data-control="send"][data-bin="${bin}"]`),
    up: (player, card) => tapButton(player, card, '[data-control="up"]'),
    confirm: (button) => button.tap(),
  },
  "by keys": {
    screen: LAPTOP,
    send: (player, card, bin) => player.grip(card).press(String(bin + 1)),
    up: (player, card) => player.item(card).locator('[data-control="up"]').press("Enter"),
    confirm: (button) => button.page().keyboard.press("Control+Enter"),
  },
};

for (const [wayName, way] of Object.entries(WAYS)) {
  test.describe(wayName, () => {
    test.use(way.screen);

    for (const [recipe, { steps, answer }] of Object.entries(GAMES) as [RecipeName, Game][]) {
      test(`${recipe} gives its answer`, async ({ page, host, player }) => {
        await host.load();
        await page.evaluate((name) => window.host.showRecipe(name), recipe);
        const confirm = page.locator('[data-control="confirm"]');

        for (const step of steps) {
          await player.settle();
          if (step === "waits") {
            await expect(player.prompt).not.toHaveAttribute("data-arming");
            await expect(confirm).toBeDisabled();
          } else if ("up" in step) {
            await way.up(player, step.up);
          } else if ("send" in step) {
            await way.send(player, step.send, step.to);
            await expect(binAt(player, step.to).locator(`[data-item-id="${step.send}"]`)).toBeVisible();
          } else {
            const before = await player.shown();
            await way.send(player, step.refused, step.to);
            expect(await player.shown()).toEqual(before);
          }
        }

        await way.confirm(confirm);
        await expect.poll(() => page.evaluate(() => window.host.done)).toEqual([answer]);
      });
    }
  });
}
