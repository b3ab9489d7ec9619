import { setTimeout } from "node:timers/promises";
import type { Locator } from "@playwright/test";
import type { WirePrompt } from "mtg-prompt-kit";
import { SOAK } from "../soak.ts";
import type { Scene } from "./host/Client.tsx";
import type { Moment } from "./host/survey.ts";
import { findSidewaysOverflow } from "./support/geometry.ts";
import {
  FIVE_ZONES,
  recorded,
  recording,
  RECORDINGS,
  reorderPrompt,
  scryPrompt,
  uneven,
  WORDY,
} from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

/** What must be in view with no scrolling. */
interface Least {
  /** Of three cards with no pictures, those whose text is whole. */
  texts: number;
  /** The width of each of three pictures. */
  picture: number;
  triggers: number;
  goblins: number;
  target: number;
}

const ON_A_PHONE = { texts: 0, picture: 96, goblins: 16, target: 44 };
const SCREENS = [
  {
    name: "a laptop",
    device: LAPTOP,
    least: { texts: 3, picture: 200, triggers: 9, goblins: 44, target: 24 },
  },
  { name: "an upright phone", device: PHONE, least: { ...ON_A_PHONE, triggers: 5 } },
  { name: "a phone on its side", device: PHONE_ON_ITS_SIDE, least: { ...ON_A_PHONE, triggers: 4 } },
];

const PROMPTS: Record<string, WirePrompt> = {
  ...RECORDINGS,
  ...Object.fromEntries([3, 4, 5, 6, 7].map((count) => [`scry ${count}`, scryPrompt(WORDY.slice(0, count))])),
  "two in five bins": scryPrompt(WORDY.slice(0, 2), { zones: FIVE_ZONES }),
  "five in five bins": scryPrompt(WORDY.slice(0, 5), { zones: FIVE_ZONES }),
  "seven to order": reorderPrompt(WORDY),
};

/** One prompt for each set of words. */
const TRANSLATED = ["reorder-impulse", "reorder-recruiter-44", "scry-1", "surveil-3-b", "triggers-50"].concat(
  "scry 3",
  "scry 7",
  "five in five bins",
  "seven to order",
);

/** The engine's card orders lose their destination with their source card, and ask for it. */
function scenesOf(name: string, language: Scene["language"]): [string, Scene][] {
  const { sourceCard = null, ...bare } = PROMPTS[name]!;
  const sourced = { ...bare, sourceCard: sourceCard ?? recorded("Jace, the Mind Sculptor") };
  return (["page", "dialog"] as const).flatMap((frame) =>
    (["text", "pictures"] as const).flatMap((art) =>
      [sourced, bare].map((prompt): [string, Scene] => [
        `${frame}, ${art}, ${prompt === bare ? "no source" : "source"}`,
        { prompt, frame, art, language, remembers: prompt === sourced },
      ]),
    ),
  );
}

function shortfalls(name: string, { art }: Scene, moment: Moment, start: Moment, least: Least): string[] {
  const found = [...moment.faults];
  const need = (what: string, seen: number, wanted: number): void => {
    if (seen < wanted) found.push(`${what}: ${seen}, not ${wanted}`);
  };
  const { cards, cardsInView, textsInFull, pictures } = moment;
  need("smallest text", moment.smallestText, 11);
  need("smallest target", moment.smallestTarget, least.target);
  if (moment.buttons !== start.buttons) found.push("Confirm or Undo has moved");

  if (name.startsWith("triggers")) {
    // A group has a line of buttons, and stands for many triggers.
    if (cards === start.cards) need("whole triggers", textsInFull, Math.min(cards, least.triggers));
  } else if (moment === start || !name.endsWith("five bins"))
    // Of three bins or more, one that gets more than it has room for scrolls.
    need("cards in view", cardsInView, start.cards === 44 ? Math.min(cards, least.goblins) : cards);

  // A card in another bin may be smaller.
  if (start.cards === 3 && !name.startsWith("triggers") && !moment.isSpread) {
    if (art === "text") need("whole texts", textsInFull, least.texts);
    else need("narrowest picture", pictures.length < 3 ? 0 : Math.min(...pictures), least.picture);
  }
  return found;
}

for (const { name: screen, device, least } of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    for (const language of ["en", "de", "ja"] as const) {
      const title = `the whole decision is in view from the start to Confirm, in ${language}`;
      test(title, language === "en" ? {} : SOAK, async ({ host }) => {
        test.slow(language === "en", "It plays two hundred scenes.");
        await host.load();
        const found: string[] = [];
        for (const name of language === "en" ? Object.keys(PROMPTS) : TRANSLATED) {
          const scenes = scenesOf(name, language);
          const surveys = await host.page.evaluate(
            async (json) => {
              const done = [];
              for (const scene of JSON.parse(json)) done.push(await window.host.survey(scene));
              return JSON.stringify(done);
            },
            JSON.stringify(scenes.map(([, scene]) => scene)),
          );
          const where = new Map<string, Map<string, string>>();
          for (const [index, moments] of (JSON.parse(surveys) as Moment[][]).entries()) {
            const [sceneName, scene] = scenes[index]!;
            expect(moments.length, `${name} was played`).toBeGreaterThan(2);
            for (const moment of moments.toReversed()) {
              for (const fault of shortfalls(name, scene, moment, moments[0]!, least))
                where.set(
                  fault,
                  (where.get(fault) ?? new Map()).set(sceneName, `${sceneName}, after ${moment.after}`),
                );
            }
          }
          for (const [fault, places] of where)
            found.push(
              `${name}: ${fault} (${[...places.values()][0]}; in ${places.size} of ${scenes.length})`,
            );
        }
        expect(found).toEqual([]);
      });
    }
  });
}

const DOUBLE_TAP = 400;

const AWKWARD = {
  "five bins": scryPrompt(uneven(["A", "B", "C"]), { zones: FIVE_ZONES }),
  "a 300-character name": scryPrompt(["W".repeat(300), "B"]),
  "a source card": recording("reorder-ponder"),
  "triggers with targets": recording("triggers-targeting"),
  "50 triggers": recording("triggers-50"),
};

for (const frame of ["page", "dialog"] as const) {
  test.describe(`at 320 by 360, in a ${frame}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 360 } });

    test("nothing scrolls sideways, targets are 44 px, and Confirm is in view", async ({
      page,
      host,
      player,
    }) => {
      const expectFit = async (name: string): Promise<void> => {
        const small = await page.locator(".mpk button:visible").evaluateAll((buttons) =>
          buttons
            .filter((button) => {
              const { width, height } = button.getBoundingClientRect();
              return Math.min(width, height) < 43.9;
            })
            .map((button) => button.ariaLabel ?? button.textContent),
        );
        expect(small, name).toEqual([]);
        expect(await findSidewaysOverflow(player.prompt), name).toEqual([]);
        await player.expectInView(player.button("Confirm"));
      };
      await host.open(null, { frame });
      for (const [name, prompt] of Object.entries(AWKWARD)) {
        await host.show({ prompt });
        await expectFit(name);
      }
      await player.button("Group alike").tap();
      await expectFit("groups");
      await host.show({ error: "The engine did not expect this answer. ".repeat(10) });
      await expectFit("a long error");
    });

    test("five bins each take a card by taps", async ({ host, player }) => {
      await host.open(scryPrompt(["A", "B", "C", "D", "E"], { zones: FIVE_ZONES }), { frame });
      // Playwright scrolls in no time, and two quick taps on one spot of the screen would be a double tap.
      const tap = (target: Locator) => target.tap().then(() => setTimeout(DOUBLE_TAP));
      for (const [card, bin] of Object.entries({
        E: "Hand",
        D: "Exile",
        C: "Graveyard",
        B: "Bottom of library",
      })) {
        await tap(player.face(card));
        await tap(player.button(`Move ${card} to ${bin}`));
      }
      await tap(player.grip("E"));
      await tap(player.grip("A"));
      await player.expectInView(player.button("Confirm"));
      await player.button("Confirm").tap();
      await host.expectAnswers([["E", "A"], ["B"], ["C"], ["D"], []]);
    });
  });
}
