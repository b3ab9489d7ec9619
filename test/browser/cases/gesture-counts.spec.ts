import { pointOn } from "../support/geometry.ts";
import { recording, reorderPrompt, scryPrompt } from "../support/prompts.ts";
import { WORDY } from "./support/prompts.ts";
import { expect, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, test } from "./support/test.ts";

const goblins = recording("reorder-recruiter-44");
const triggers = recording("triggers-50");

function idsOf({ input }: typeof goblins, name: string): string[] {
  return input.items.filter(({ card }) => card.identity?.name === name).map(({ id }) => id);
}

/** They lie at both ends of the pile, and the player goes to and fro. */
const WANTED = [
  "Conspicuous Snoop",
  "Kiki-Jiki, Mirror Breaker",
  "Siege-Gang Commander",
  "Goblin Matron",
  "Muxus, Goblin Grandee",
].map((name) => idsOf(goblins, name)[0]!);

const SCREENS = [
  { name: "a laptop", device: LAPTOP, forGoblins: 7 },
  { name: "an upright phone", device: PHONE, forGoblins: 12 },
  { name: "a phone on its side", device: PHONE_ON_ITS_SIDE, forGoblins: 12 },
];

for (const { name, device, forGoblins } of SCREENS) {
  test.describe(`on ${name}`, () => {
    test.use(device);
    const scene = { frame: "dialog", art: "pictures" } as const;

    test("a scry 1 is kept in one gesture, and sent to the bottom in two", async ({
      game,
      player,
      gestures,
    }) => {
      await game.open(scryPrompt(["A"]), scene);
      await gestures.tap(player.button("Confirm"));
      await game.show({ prompt: scryPrompt(["B"], { promptId: 2 }) });
      await gestures.tap(player.button("Move B to Bottom of library"), player.button("Confirm"));
      await game.expectAnswers([["A"], []], [[], ["B"]]);
      expect(gestures.count).toBe(3);
    });

    test("two cards are swapped in two gestures, and three sent to the bottom in two", async ({
      game,
      player,
      gestures,
    }) => {
      await game.open(scryPrompt(["A", "B"]), scene);
      await gestures.tap(player.button("Move B up"), player.button("Confirm"));
      await game.show({ prompt: scryPrompt(["A", "B", "C"], { promptId: 2 }) });
      // Its visible words must say that the cards go to this bin, and not that they come from it.
      const moveAll = player.prompt.getByText("Move all to Bottom of library");
      await gestures.tap(moveAll, player.button("Confirm"));
      await game.expectAnswers([["B", "A"], []], [[], ["A", "B", "C"]]);
      expect(gestures.count).toBe(4);
    });

    test(`five named goblins of 44 come to the top in at most ${forGoblins}`, async ({
      game,
      player,
      gestures,
    }) => {
      await game.open(goblins, scene);
      await gestures.tap(player.button("Pick in order"), ...WANTED.map((id) => player.item(id)));
      await gestures.tap(player.button("Confirm"));
      const rest = goblins.input.items.map(({ id }) => id).filter((id) => !WANTED.includes(id));
      // Forge puts the last id on top.
      await game.expectAnswers([[...WANTED, ...rest].toReversed()]);
      expect(gestures.count).toBeLessThanOrEqual(forGoblins);
    });

    test("a Doomsday pile is put in any order in six", async ({ game, player, gestures }) => {
      const pile = WORDY.slice(0, 5);
      const wanted = [4, 2, 3, 1, 0].map((index) => pile[index]!.name);
      await game.open(reorderPrompt(pile, { title: "Doomsday" }), scene);
      await gestures.tap(player.button("Pick in order"), ...wanted.slice(0, 4).map((id) => player.item(id)));
      await gestures.tap(player.button("Confirm"));
      await game.expectAnswers([wanted]);
      expect(gestures.count).toBe(6);
    });

    test("one Soul Warden goes first, and the rest by kind, in at most six", async ({
      game,
      player,
      gestures,
    }) => {
      await game.open(triggers, scene);
      await gestures.tap(player.button("Group alike"));
      const front = await pointOn(player.prompt.locator("[data-group]").first(), 0.1);
      await gestures.drag(player.button(/^Take one out of Soul Warden/), front);
      await gestures.tap(player.button("Confirm"));
      const [first, ...wardens] = idsOf(triggers, "Soul Warden");
      await game.expectAnswers([
        [first!, ...idsOf(triggers, "Ajani's Welcome"), ...wardens, ...idsOf(triggers, "Cathars' Crusade")],
      ]);
      expect(gestures.count).toBeLessThanOrEqual(6);
    });
  });
}
