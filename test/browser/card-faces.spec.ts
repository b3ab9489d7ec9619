import { layouts } from "../../stories/fixtures/layouts.ts";
import { boxOf } from "./support/geometry.ts";
import { numbered, recording, reorderPrompt, scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { unreadable, wordsIn } from "./support/reading.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

const scryOf = (...cards: object[]) => ({
  promptId: 1,
  input: { type: "scry", zones: ["libraryTop", "libraryBottom"], cards: cards as never[] },
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("the tile of a battle or a Saga shows its type, and its rules before its reminder", async ({
    host,
    player,
  }) => {
    const { battle, saga, split } = layouts;
    await host.open(scryOf(...[battle, saga, split].map(({ engine }) => engine)));
    for (const [{ engine }, words] of [
      [battle, /Battle Siege When this Siege enters/],
      [saga, /Enchantment Saga I II Scry/],
    ] as const) {
      const face = player.face(engine.id);
      await expect(face).toHaveAttribute("data-shape", "tile");
      const seen = (await wordsIn(face)).filter((word) => word.seen === "whole");
      expect(seen.map(({ word }) => word).join(" ")).toMatch(words);
    }
  });

  test("a trait can be read in every form, also over the host's art", async ({ page, host, player }) => {
    const warden = (isToken: boolean, power: number) => ({
      name: "Soul Warden",
      identity: { name: "Soul Warden", isToken },
      text: "Whenever another creature enters, you gain 1 life.",
      power,
      toughness: power,
    });
    await host.load();
    const shapes = new Set<string | null>();
    for (const [others, scene] of [
      [0, { layout: "cards" }],
      [0, { layout: "list" }],
      [0, { art: "pictures" }],
      [0, { art: "fluid" }],
      [4, {}],
      [40, {}],
    ] as const) {
      const cards = [
        warden(true, 1),
        warden(false, 2),
        ...numbered(others).map((name) => ({ name, text: "Draw." })),
      ];
      await host.start({ prompt: reorderPrompt(cards), ...scene });
      const trait = player.face("Soul Warden").getByText("Token · 1/1");
      await expect.poll(() => unreadable(trait), JSON.stringify([others, scene])).toEqual([]);
      await page.waitForFunction(() => [...document.images].every((image) => image.complete));
      await expect
        .poll(() =>
          trait.evaluate((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === element;
          }),
        )
        .toBe(true);
      shapes.add(await player.face("Soul Warden").getAttribute("data-shape"));
    }
    expect(shapes).toEqual(new Set(["card", "list", "tile", "name"]));
  });
});

for (const [device, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use({ ...screen, reducedMotion: "reduce" });

    test("turning a card with no pictures shows all of its back, and moves no button", async ({
      host,
      player,
    }) => {
      await host.open(scryOf(layouts.transform.scryfall));
      await player.prompt.getByRole("button", { name: /^Look at/ }).press("Enter");
      const turn = player.look.getByRole("button", { name: "Turn over" });
      const before = await boxOf(turn);
      await turn.click();
      expect(await unreadable(player.look.getByText(/two or more spells/))).toEqual([]);
      const after = await boxOf(turn);
      expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(0.5);
    });
  });
}

test.describe("the client's own card", () => {
  test.use({ ...LAPTOP, reducedMotion: "reduce" });
  const TRIGGERS = triggerPrompt(
    ["Soul Warden", "Sun Titan"].map((card) => ({ card, oracle: "Gain 1 life." })),
  );

  test("that shrinks to a picture is scaled to its box, in a cell and in a row", async ({ host, player }) => {
    await host.load();
    for (const prompt of [scryPrompt(["A", "B"]), TRIGGERS]) {
      await host.start({ prompt, art: "shrinkWrapped" });
      const holder = player.prompt.locator(".mpk-host").first();
      const share = async () => (await boxOf(holder.locator("img"))).height / (await boxOf(holder)).height;
      await expect.poll(async () => Math.abs((await share()) - 1)).toBeLessThan(0.06);
    }
  });

  test("that is a picture of the given width leaves each trigger its name", async ({ host, player }) => {
    await host.open(TRIGGERS, { art: "sizedPicture" });
    const row = player.item("trigger-0");
    await expect.poll(async () => (await boxOf(row.locator("img"))).width).toBe(32);
    expect(await unreadable(row.getByText("Soul Warden"))).toEqual([]);
    await expect(row.locator("img"), "the browser does not drag it").toHaveCSS("-webkit-user-drag", "none");
  });

  test("is not painted where it has the kit's own attributes", async ({ page, host }) => {
    await host.open(recording("triggers-token"));
    const background = await page.evaluate(() => {
      const theirs = Object.assign(document.createElement("div"), {
        innerHTML: '<p data-loaded="true"></p>',
      });
      theirs.dataset["shape"] = "card";
      document.body.append(theirs);
      return getComputedStyle(theirs.firstElementChild!).backgroundColor;
    });
    expect(background).toBe("rgba(0, 0, 0, 0)");
  });
});

test("a row's wash starts where the prompt's own direction does", async ({ page, host, player }) => {
  await host.open(recording("triggers-token"), { dir: "rtl" });
  const card = player.prompt.locator(".mpk-card").first();
  await expect(card).toHaveCSS("background-image", /^linear-gradient\(-90deg/);
  await page.locator("#root").evaluate((root) => root.setAttribute("dir", "ltr"));
  await expect(card).toHaveCSS("background-image", /^linear-gradient\(90deg/);
});
