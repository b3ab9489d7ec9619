import type { Locator } from "@playwright/test";
import { defaultLabels } from "../../src/labels/defaults.ts";
import { boxOf, comeToRest, type Box } from "./support/geometry.ts";
import type { Host } from "./support/host.ts";
import { MARKUP } from "./support/markup.ts";
import {
  FIVE_ZONES,
  numbered,
  recorded,
  recording,
  reorderPrompt,
  scryPrompt,
  triggerPrompt,
  WORDY,
} from "./support/prompts.ts";
import { unreadable, wordsIn } from "./support/reading.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { placesOn, shifts } from "./support/stillness.ts";
import { expect, READS_PIXELS, test } from "./support/test.ts";

test.use({ reducedMotion: "reduce" });

const SURVEIL = { zones: ["libraryTop", "graveyard"], title: "Surveil", engine: "forge" } as const;
const DELVER = recorded("Delver of Secrets");

const overlaps = (one: Box, other: Box): boolean =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 1 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 1;

const drawn = async (target: Locator): Promise<string> =>
  (await wordsIn(target)).flatMap(({ word, seen }) => (seen === "none" ? [] : [word])).join(" ");

const SCREENS = { "a laptop": LAPTOP, "an upright phone": PHONE, "a phone on its side": PHONE_ON_ITS_SIDE };

for (const [screen, device] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    test("the look shows the whole of a wordy card", async ({ host, player }) => {
      const cards = WORDY.slice(0, 3);
      for (const frame of ["page", "dialog"] as const) {
        for (const art of ["text", "pictures"] as const) {
          await host.open(scryPrompt(cards), { frame, art });
          for (const { name } of cards) {
            await player.button(`Look at ${name}`).press("Enter");
            await expect(player.look).toHaveAccessibleName(name);
            expect.soft(await unreadable(player.look), `${name}: ${frame}, ${art}`).toEqual([]);
            if (art === "pictures") await expect(player.look.locator("img")).toBeInViewport({ ratio: 0.99 });
            await player.press("Escape");
          }
        }
      }
    });

    test("no rank or button covers a picture, and the cards get more room than an empty bin", async ({
      host,
      player,
    }) => {
      const cards = WORDY.slice(0, 3);
      await host.open(scryPrompt(cards, SURVEIL), { art: "pictures" });
      for (const { name } of cards) {
        const picture = await boxOf(player.item(name).locator("img"));
        const bottomLine = { ...picture, y: picture.y + picture.height * 0.9, height: picture.height * 0.1 };
        const send = await boxOf(player.button(`Move ${name} to Graveyard`));
        expect(overlaps(await boxOf(player.grip(name)), picture), `the rank covers ${name}`).toBe(false);
        expect(overlaps(send, bottomLine), `a button covers ${name}`).toBe(false);
      }
      const [full, empty] = [await boxOf(player.bin("libraryTop")), await boxOf(player.bin("graveyard"))];
      expect(full.width * full.height).toBeGreaterThan(empty.width * empty.height);
    });

    test("two triggers of one card show both oracles under their pictures", async ({ host, player }) => {
      const oracles = ["When this enters, draw a card.", "When this enters, you gain 2 life."];
      const prompt = triggerPrompt(oracles.map((oracle) => ({ card: "Twin Sage", oracle })));
      await host.open(prompt, { layout: "cards", art: "pictures" });
      for (const [index, oracle] of oracles.entries()) {
        const trigger = player.item(`trigger-${index}`);
        const [caption, picture] = [trigger.getByText(oracle), trigger.locator("img")];
        expect(await unreadable(caption)).toEqual([]);
        expect(overlaps(await boxOf(caption), await boxOf(picture)), "the picture hides it").toBe(false);
      }
    });

    test("pictures that come after the prompt hide no oracle", async ({ host, player }) => {
      const oracles = ["When this enters, draw a card.", "When this enters, you gain 2 life."];
      await host.open(triggerPrompt(oracles.map((oracle) => ({ card: "Twin Sage", oracle }))), {
        layout: "cards",
      });
      await host.show({ art: "pictures" });
      for (const oracle of oracles) expect(await unreadable(player.prompt.getByText(oracle))).toEqual([]);
      await expect(player.prompt.locator("img")).toHaveCount(0);
    });

    test("a name is in whole words, however long its cost", async ({ host, player }) => {
      const niv = { name: "Niv-Mizzet, Parun", manaCost: "{U}{U}{U}{R}{R}{R}" };
      const king = recorded("Reaper King");
      const triggers = ["Draw a card.", "Deal 1 damage.", "Scry 1."].map((oracle) => ({ card: niv, oracle }));
      for (const art of ["text", "pictures"] as const) {
        await host.open(triggerPrompt(triggers), { art, frame: "dialog" });
        expect.soft(await unreadable(player.item("trigger-0").getByText(niv.name)), art).toEqual([]);
      }
      for (const others of [2, 4, 6, 11, 29]) {
        await host.show({ prompt: scryPrompt([king, ...numbered(others)]), art: "text" });
        const name = player.item(king.id).getByText(king.name, { exact: true });
        expect.soft(await unreadable(name), `beside ${others} cards`).toEqual([]);
        await player.grip(king.id).press("2");
        expect.soft(await unreadable(name), `sent away from ${others} cards`).toEqual([]);
      }
    });
  });
}

test("a look closes when its card scrolls away, with its pile or with the page", async ({
  page,
  host,
  player,
}) => {
  await host.open(reorderPrompt(numbered(60)), { layout: "list" });
  await player.face("Card 2").click();
  await expect(player.look).toBeVisible();
  await player.item("Card 40").evaluate((row) => row.scrollIntoView());
  await expect(player.look).toHaveCount(0);

  await host.open(scryPrompt(["A", "B", "C"]));
  await page.addStyleTag({ content: "body { padding-bottom: 300vh }" });
  await player.face("B").click();
  await expect(player.look).toBeVisible();
  await page.evaluate(() => scrollTo(0, innerHeight));
  await expect(player.look).toHaveCount(0);
});

test("the look has no `Front face` beside a card's back", async ({ host, player }) => {
  await host.open(scryPrompt([DELVER, "Island"]), { art: "pictures" });
  await player.face(DELVER.id).click();
  expect(await drawn(player.look)).toContain("Front face");
  await player.click("Turn over");
  expect(await drawn(player.look)).not.toContain("Front face");
});

test("the look of a picture that failed is the text card, with nothing over its title", async ({
  host,
  player,
}) => {
  await host.open(scryPrompt([DELVER, "Island"]), { art: "broken" });
  await player.face(DELVER.id).click();
  await expect(player.look.locator("img")).toHaveCount(0);
  expect(await unreadable(player.look)).toEqual([]);
  await player.expectInView(player.look.getByText(DELVER.name, { exact: true }));
  const { width, height } = await boxOf(player.look);

  await host.open(scryPrompt([DELVER, "Island"]));
  await player.face(DELVER.id).click();
  expect(await boxOf(player.look), "its size with no pictures").toMatchObject({ width, height });
});

test("after one small move, Group alike folds each kind, or says why it has not", async ({
  host,
  player,
}) => {
  const kinds = "ABCABCABC".split("").map((card) => ({ card, oracle: "You gain 1 life." }));
  await host.open(triggerPrompt(kinds));
  await player.grip("trigger-3").press("Shift+ArrowDown");
  await player.click("Group alike");
  const rows = await player.prompt.locator("[data-pile] > li").count();
  if (rows > 3) expect(await unreadable(player.prompt.getByText(defaultLabels.keptApart))).toEqual([]);
  else expect(rows).toBe(3);
});

test("in a browser with no `round()`, a tile's buttons stay inside it", async ({ page, host, player }) => {
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(/\bround\(/g, "unknown(") });
  });
  await page.setViewportSize({ width: 800, height: 500 });
  await host.open(reorderPrompt(numbered(44)));
  await player.grip("Card 2").focus();
  const tile = await boxOf(player.item("Card 2"));
  const buttons = await boxOf(player.button("Move Card 2 up").locator("xpath=ancestor::*[parent::li]"));
  expect(buttons.height).toBeLessThanOrEqual(tile.height + 2);
});

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("a pile of two shows mana costs, as a pile of three does", async ({ host, player }) => {
    for (const frame of ["page", "dialog"] as const) {
      for (const others of [["B", "C"], ["B"]]) {
        await host.open(scryPrompt([recorded("Cryptic Command"), ...others]), { frame });
        await expect(player.item("Cryptic Command").locator(MARKUP.cost)).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test(
    "Move all, on the top's heading, does not point to the bottom",
    READS_PIXELS,
    async ({ host, player }) => {
      await host.open(scryPrompt(["A", "B", "C"]));
      await player.button("Move C to Bottom of library").press("Enter");
      await player.grip("A").focus();
      const [top, bottom] = [
        player.button("Move all to Top of library"),
        player.button("Move all to Bottom of library"),
      ];
      const sayTheSame = (await drawn(top)) === (await drawn(bottom));
      const lookTheSame = (await top.screenshot()).equals(await bottom.screenshot());
      expect(sayTheSame && lookTheSame, "nothing tells the two apart").toBe(false);
    },
  );

  test("a long header in the sheet shows whole lines", async ({ host, player }) => {
    const sourceCard = recorded("Jace, the Mind Sculptor");
    for (const prompt of [
      recording("reorder-ponder"),
      scryPrompt(["A", "B", "C"], { sourceCard, engine: "forge" }),
      scryPrompt(["A", "B", "C"], { sourceCard, title: "Look at the top three cards of your library" }),
    ]) {
      await host.open(prompt, { frame: "dialog" });
      const header = player.prompt.locator('[data-part="header"]');
      const words = await wordsIn(header);
      expect(words.filter(({ seen }) => seen === "whole").length).toBeGreaterThan(1);
      expect(words.filter(({ seen }) => seen === "sliver")).toEqual([]);
    }
  });

  const PROMPTS = {
    "scry 3": scryPrompt(WORDY.slice(0, 3)),
    "surveil 3": scryPrompt(WORDY.slice(0, 3), SURVEIL),
    "surveil 7": scryPrompt(WORDY, SURVEIL),
    "five bins": scryPrompt(WORDY.slice(0, 5), { zones: FIVE_ZONES }),
    "asked where": reorderPrompt(WORDY.slice(0, 3), { engine: "forge" }),
    "seven to order": reorderPrompt(WORDY),
    triggers: recording("triggers-50"),
  };

  /** Plays each prompt through, and lists the text that was too small, or cut. */
  async function faultsIn(host: Host, language: "en" | "it"): Promise<string[]> {
    const scenes = Object.entries(PROMPTS).flatMap(([name, prompt]) =>
      [
        { art: "text", frame: "dialog" },
        { art: "pictures", frame: "dialog" },
        { art: "pictures", frame: "page" },
      ].map((scene) => ({ name, prompt, language, remembers: true, ...scene })),
    );
    return host.page.evaluate(async (json) => {
      const found = [];
      for (const { name, ...scene } of JSON.parse(json)) {
        for (const { smallestText, after, faults: seen } of await window.host.survey(scene)) {
          if (smallestText < 11) seen.push(`text of ${smallestText} px`);
          found.push(
            ...seen.map((fault) => `${name}, ${scene.art}, ${scene.frame}, after ${after}: ${fault}`),
          );
        }
      }
      return found;
    }, JSON.stringify(scenes));
  }

  test("under a root font of 10 px, no text is under 11 px", async ({ page, host }) => {
    await host.load();
    await page.addStyleTag({ content: "html { font-size: 10px }" });
    expect(await faultsIn(host, "en")).toEqual([]);
  });

  test("in Italian at 320 px, every label is whole", async ({ page, host }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await host.load();
    expect(await faultsIn(host, "it")).toEqual([]);
  });

  test("with a least font size of 16 px, every label is whole", async ({ largePrintHost: host }) => {
    await host.load();
    expect(await faultsIn(host, "en")).toEqual([]);
  });
});

// A prompt that opens with no pictures is laid out for text. On an upright phone that means tiles, which show none.
for (const { screen, device, pictures } of [
  { screen: "a laptop", device: LAPTOP, pictures: 3 },
  { screen: "an upright phone", device: PHONE, pictures: 0 },
]) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    test("nothing moves when the addresses of pictures come late", async ({ page, host, player }) => {
      for (const frame of ["page", "dialog"] as const) {
        await host.load();
        const prompt = JSON.stringify(scryPrompt(WORDY.slice(0, 3)));
        await page.evaluate(
          ([json, around]) =>
            window.host.show({ prompt: JSON.parse(json), frame: around, cardImage: () => undefined }),
          [prompt, frame] as const,
        );
        await comeToRest(player.button("Confirm"));
        const before = await placesOn(page);
        await page.evaluate(() => {
          const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88"/>`;
          window.host.show({ cardImage: () => `data:image/svg+xml,${encodeURIComponent(picture)}` });
        });
        await expect(player.prompt.locator("[data-pile] img")).toHaveCount(pictures);
        await comeToRest(player.button("Confirm"));
        expect(shifts(before, await placesOn(page)), frame).toEqual([]);
      }
    });
  });
}
