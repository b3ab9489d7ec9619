import { SOAK } from "../soak.ts";
import { Monkey, type Playground } from "./support/monkey.ts";
import { Player } from "./support/player.ts";
import { finger, quickMouse } from "./support/pointers.ts";
import {
  FIVE_ZONES,
  numbered,
  recording,
  reorderPrompt,
  scryPrompt,
  triggerPrompt,
  uneven,
} from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const SEEDS = (process.env["MONKEY_SEED"] ?? "1,2,3").split(",").map(Number);
const ACTIONS = Number(process.env["MONKEY_ACTIONS"] ?? 120);

const ALIKE = ["Island", "Opt", "Island", "Opt", "Island"];
const FEW = [
  scryPrompt(["Island"]),
  scryPrompt(uneven(["Island", "Opt", "Island", "Ponder"])),
  scryPrompt(ALIKE, { zones: FIVE_ZONES }),
  scryPrompt([...ALIKE, ...uneven(numbered(9))], { zones: ["libraryTop", "graveyard"] }),
  reorderPrompt(uneven(numbered(5))),
  triggerPrompt("ABACABBA".split("").map((card) => ({ card, oracle: "You gain 1 life." }))),
  recording("triggers-targeting"),
];
const DOZENS = [
  reorderPrompt([...ALIKE, ...uneven(numbered(19))]),
  reorderPrompt([...ALIKE, ...ALIKE, ...numbered(34)]),
  scryPrompt([...ALIKE, ...uneven(numbered(17))]),
  scryPrompt([...ALIKE, ...numbered(17)], { zones: FIVE_ZONES }),
];

const screens = [
  { width: 1100, height: 800 },
  { width: 700, height: 500 },
  { width: 740, height: 360 },
  { width: 360, height: 640 },
];

const PLAYGROUNDS: Record<string, Playground & { shapes: string[] }> = {
  cards: { shapes: ["card"], layout: "cards", prompts: FEW, screens },
  // A few cards are tiles too, on an upright phone.
  names: {
    shapes: ["tile", "name"],
    layout: "auto",
    prompts: [...DOZENS, ...DOZENS, ...FEW.slice(1, 5)],
    screens,
  },
  rows: { shapes: ["list"], layout: "list", prompts: FEW, screens },
};

const RULED: Playground = {
  layout: "auto",
  screens,
  rules: {
    hand: { max: 2, ordered: false, refuses: ["Card 1", "Card 4"] },
    exile: { max: 1, refuses: ["Card 2"] },
    graveyard: { ordered: false },
    libraryBottom: { max: 2 },
    first: { max: 1 },
    second: { max: 1 },
    third: { max: 1, refuses: ["Card 1"] },
  },
  prompts: [
    scryPrompt(uneven(numbered(7)), { zones: ["libraryTop", "hand", "exile"] }),
    scryPrompt(numbered(5), { zones: ["graveyard", "exile", "libraryBottom"] }),
    scryPrompt(numbered(3), { zones: ["first", "second", "third"] }),
    scryPrompt(numbered(18), { zones: ["libraryTop", "hand", "first"] }),
  ],
};

const MOVES = ["drag", "place", "pick", "button", "send", "key", "undo"];
const EVENTS = ["open look", "one taken out", "answer"];

test.use({ reducedMotion: "reduce" });

for (const [device, pointer] of Object.entries({ mouse: quickMouse, finger })) {
  test.describe(`with a ${device}`, () => {
    test.use({ hasTouch: pointer === finger, isMobile: pointer === finger });

    for (const [name, playground] of Object.entries(PLAYGROUNDS)) {
      test(
        `among ${name}, after each random action, every item is shown once, in the order that would be sent`,
        SOAK,
        async ({ host, player, devtools }) => {
          const turns = SEEDS.length * ACTIONS;
          test.setTimeout(turns * 1000);
          const monkey = new Monkey(host, new Player(player.prompt, pointer(devtools)), playground);
          for (const seed of SEEDS) await monkey.play(seed, ACTIONS);

          // A monkey that missed everything would pass all its checks.
          const times = (event: string): number => monkey.tally.get(event) ?? 0;
          for (const event of [...MOVES, ...EVENTS]) expect(times(event), event).toBeGreaterThan(0);
          if (playground.layout !== "list") expect(times("still send")).toBeGreaterThan(turns / 50);
          expect(times("move")).toBeGreaterThan(turns / 5);
          expect(playground.shapes.reduce((sum, shape) => sum + times(shape), 0)).toBeGreaterThan(turns / 2);
        },
      );
    }

    test("under rules, no random action breaks one, and what is shown would be sent", async ({
      host,
      player,
      devtools,
    }) => {
      test.setTimeout(SEEDS.length * ACTIONS * 1000);
      const monkey = new Monkey(host, new Player(player.prompt, pointer(devtools)), RULED);
      for (const seed of SEEDS) await monkey.play(seed, ACTIONS);
      for (const event of [
        "drag",
        "drag, refused",
        "drag, swapped",
        "place",
        "send",
        "key",
        "undo",
        "answer",
      ])
        expect(monkey.tally.get(event), event).toBeGreaterThan(0);
    });
  });
}
