// How many gestures an answer takes, with Confirm counted.
import { pointOn } from "./support/geometry.ts";
import { pause } from "./support/gestures.ts";
import { recording, reorderPrompt, scryPrompt, WORDY } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, IN_FIREFOX_TOO, test } from "./support/test.ts";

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
    const browsers = device === LAPTOP ? IN_FIREFOX_TOO : {};

    test(
      "a scry or a trigger order is kept in one gesture, and a scry 1 sent to the bottom in two",
      browsers,
      async ({ host, player, gestures }) => {
        await host.open(scryPrompt(["A"]), scene);
        await gestures.tap(player.button("Confirm"));
        await host.show({ prompt: scryPrompt(["B"], { promptId: 2 }) });
        await gestures.tap(player.button("Move B to Bottom of library"), player.button("Confirm"));
        for (const prompt of [scryPrompt(["A", "B"], { promptId: 3 }), recording("triggers-2")]) {
          await host.show({ prompt });
          // A finger that came straight back to Confirm would make a double tap.
          if (device !== LAPTOP) await pause(player, 800);
          await gestures.tap(player.button("Confirm"));
        }
        await host.expectAnswers([["A"], []], [[], ["B"]], [["A", "B"], []], [["sa-0", "sa-1"]]);
        expect(gestures.count).toBe(5);
      },
    );

    test(
      "two cards are swapped in two gestures, and three sent to the bottom in two",
      browsers,
      async ({ host, player, gestures }) => {
        await host.open(scryPrompt(["A", "B"]), scene);
        await gestures.tap(player.button("Move B up"), player.button("Confirm"));
        await host.show({ prompt: scryPrompt(["A", "B", "C"], { promptId: 2 }) });
        // Its visible words must say that the cards go to this bin, and not that they come from it.
        const moveAll = player.prompt.getByText(/^Move all to Bottom/);
        await gestures.tap(moveAll, player.button("Confirm"));
        await host.show({ prompt: reorderPrompt(["A", "B"], { promptId: 3 }) });
        await gestures.tap(player.button("Move B up"), player.button("Confirm"));
        await host.expectAnswers([["B", "A"], []], [[], ["A", "B", "C"]], [["B", "A"]]);
        expect(gestures.count).toBe(6);
      },
    );

    test(`five named goblins of 44 come to the top in at most ${forGoblins}`, async ({
      host,
      player,
      gestures,
    }) => {
      await host.open(goblins, scene);
      await gestures.tap(player.button("Pick in order"), ...WANTED.map((id) => player.item(id)));
      await gestures.tap(player.button("Confirm"));
      const rest = goblins.input.items.map(({ id }) => id).filter((id) => !WANTED.includes(id));
      // Forge puts the last id on top.
      await host.expectAnswers([[...WANTED, ...rest].toReversed()]);
      expect(gestures.count).toBeLessThanOrEqual(forGoblins);
    });

    test("a Doomsday pile is put in any order in six", async ({ host, player, gestures }) => {
      const pile = WORDY.slice(0, 5);
      const wanted = [4, 2, 3, 1, 0].map((index) => pile[index]!.name);
      await host.open(reorderPrompt(pile, { title: "Doomsday" }), scene);
      await gestures.tap(player.button("Pick in order"), ...wanted.slice(0, 4).map((id) => player.item(id)));
      await gestures.tap(player.button("Confirm"));
      await host.expectAnswers([wanted]);
      expect(gestures.count).toBe(6);
    });

    test("one Soul Warden goes first, and the rest by kind, in at most six", async ({
      host,
      player,
      gestures,
    }) => {
      await host.open(triggers, scene);
      await gestures.tap(player.button("Group alike"));
      const front = await pointOn(player.prompt.locator("[data-group]").first(), 0.1);
      await gestures.drag(player.button(/^Take one out of Soul Warden/), front);
      await gestures.tap(player.button("Confirm"));
      const [first, ...wardens] = idsOf(triggers, "Soul Warden");
      await host.expectAnswers([
        [first!, ...idsOf(triggers, "Ajani's Welcome"), ...wardens, ...idsOf(triggers, "Cathars' Crusade")],
      ]);
      expect(gestures.count).toBeLessThanOrEqual(6);
    });
  });
}

test.describe("with a mouse on a large screen", () => {
  test("4 reverse the three kinds among 50 triggers", IN_FIREFOX_TOO, async ({ host, player }) => {
    const group = (name: string) => player.prompt.locator("[data-group]").filter({ hasText: name });
    await host.open(triggers);
    await player.click("Group alike", /^Move Cathars' Crusade x\d+ first$/);
    await player.drag(await pointOn(group("Soul Warden")), group("Ajani's Welcome"));
    await player.click("Confirm");
    await host.expectAnswers([
      ["Cathars' Crusade", "Soul Warden", "Ajani's Welcome"].flatMap((name) => idsOf(triggers, name)),
    ]);
  });

  test("3 take a card from the middle of 44 to the top", IN_FIREFOX_TOO, async ({ host, player }) => {
    const ids = goblins.input.items.map(({ id }) => id);
    const wanted = ids[25]!;
    await host.open(goblins);
    await player.item(wanted).scrollIntoViewIfNeeded();
    await player.clickInLook(wanted, /first$/);
    await player.click("Confirm");
    // Forge puts the last card on top.
    await host.expectAnswers([[wanted, ...ids.toSpliced(25, 1)].toReversed()]);
  });
});
