// The room changes under a prompt that is on screen.
import type { Page } from "@playwright/test";
import { boxOf, comeToRest, near, type Box } from "./support/geometry.ts";
import { MARKUP } from "./support/markup.ts";
import type { Player } from "./support/player.ts";
import { numbered, reorderPrompt, scryPrompt, triggerPrompt, WORDY } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

const CARDS = WORDY.slice(0, 3);
const IDS = CARDS.map(({ name }) => name);

const SHEET = "position: fixed; inset: auto 0 0; overflow: hidden";

/** A sheet's rules when the prompt comes, and those that it then gets on top. */
const SHEETS: Record<string, [from: string, to: string]> = {
  "opens from height: 0": ["height: 0", "height: 90vh"],
  "opens from max-height: 0": ["max-height: 0", "max-height: 90vh"],
  "opens from 0fr": [
    "display: grid; grid-template-rows: 0fr; > div { overflow: hidden }",
    "grid-template-rows: 1fr",
  ],
  "opens from a peek of 120 px": ["height: 120px", "height: 90vh"],
  "opens from a max-height of 120 px": ["max-height: 120px", "max-height: 90vh"],
  shrinks: ["height: 100vh", "height: 380px"],
};

async function expectAllInView(player: Player, ids: readonly string[]): Promise<void> {
  await comeToRest(player.button("Confirm"));
  for (const id of ids) await player.expectInView(player.item(id));
  await player.expectInView(player.button("Confirm"));
}

function endOfMotion(page: Page): Promise<unknown> {
  return page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
}

for (const [screen, device] of Object.entries({ "a laptop": LAPTOP, "a phone": PHONE })) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    for (const [change, [from, to]] of Object.entries(SHEETS)) {
      test(`a fixed sheet that ${change} shows the cards and Confirm`, async ({ host, player, page }) => {
        await host.load();
        for (const transition of ["none", "all 0.15s"]) {
          await host.restyle(`#root { ${SHEET}; ${from} }`);
          await host.start({ prompt: scryPrompt(CARDS) });
          await comeToRest(player.prompt);
          await host.restyle(`#root { ${SHEET}; ${from} } #root { ${to}; transition: ${transition} }`);
          await endOfMotion(page);
          await test.step(`with transition: ${transition}`, () => expectAllInView(player, IDS));
        }
        await player.button("Confirm").press("Enter");
        await host.expectAnswers([IDS, []]);
      });
    }

    test("a fixed sheet of width: min-content shows the cards and Confirm", async ({ host, player }) => {
      await host.load();
      await host.restyle(`#root { ${SHEET}; width: min-content }`);
      await host.show({ prompt: scryPrompt(CARDS) });
      await expectAllInView(player, IDS);
      await player.button("Confirm").press("Enter");
      await host.expectAnswers([IDS, []]);
    });

    test("a scry whose layout is changed looks as if it had opened so", async ({ host, player }) => {
      const boxes = async (): Promise<Box[]> => {
        await comeToRest(player.button("Confirm"));
        return Promise.all([player.button("Confirm"), ...IDS.map((id) => player.item(id))].map(boxOf));
      };
      await host.open(scryPrompt(CARDS));
      for (const layout of ["list", "cards", "auto"] as const) {
        await host.show({ layout });
        const changed = await boxes();
        await host.start({ prompt: scryPrompt(CARDS), layout });
        expect(changed, layout).toEqual((await boxes()).map(near));
      }
    });
  });
}

const FLEX_PANEL = "#root > div { display: flex; flex-direction: column; > * { width: 100% } }";

/** A frame's rules while it leaves the prompt all the room that it wants, and those that then take room away. */
const SQUEEZES: Record<string, [roomy: string, tight: string]> = {
  "a flex panel": [`${FLEX_PANEL} #root > div { height: 700px }`, "#root > div { height: 260px }"],
  "a flex panel with a max-height": [
    `${FLEX_PANEL} #root > div { max-height: 700px }`,
    "#root > div { max-height: 260px }",
  ],
  "a box that --mpk-max-height: 100% refers to": [
    "#root > div { height: 700px; --mpk-max-height: 100% }",
    "#root > div { height: 260px }",
  ],
  "a fixed frame that moves down": ["#root { position: fixed; top: 0; width: 100% }", "#root { top: 540px }"],
};

test.describe("cards shrink with their room, and get their full size back", () => {
  const cardWidth = async (player: Player): Promise<number> => (await boxOf(player.item(IDS[0]!))).width;
  const cardHeight = async (player: Player): Promise<number> => (await boxOf(player.item(IDS[0]!))).height;

  for (const [frame, [roomy, tight]] of Object.entries(SQUEEZES)) {
    test(`in ${frame}`, async ({ host, player }) => {
      await host.load();
      await host.restyle(roomy);
      await host.show({ prompt: scryPrompt(CARDS), art: "pictures" });
      const full = await cardHeight(player);
      await host.restyle(`${roomy} ${tight}`);
      await expect.poll(() => cardHeight(player)).toBeLessThan(full * 0.7);
      await host.restyle(roomy);
      await expect.poll(() => cardHeight(player)).toBe(full);
    });
  }

  for (const height of ["auto", "100vh"]) {
    test(`under a banner that comes and goes in a root of height: ${height}`, async ({ host, player }) => {
      await host.load();
      await host.restyle(`[data-prompt] { height: ${height} }`);
      await host.show({ prompt: scryPrompt(CARDS), art: "pictures" });
      const full = await cardHeight(player);
      const banner = await player.prompt.evaluateHandle((root) => {
        const element = document.createElement("p");
        element.style.cssText = "flex: none; height: 500px";
        return root.insertBefore(element, root.children[1]!);
      });
      await expect.poll(() => cardHeight(player)).toBeLessThan(full * 0.7);
      await banner.evaluate((element) => element.remove());
      await expect.poll(() => cardHeight(player)).toBe(full);
    });
  }

  test("in a sheet that opens by element.animate", async ({ host, player, page }) => {
    await host.load();
    await host.restyle(`#root { ${SHEET} }`);
    await host.show({ prompt: scryPrompt(CARDS), art: "pictures" });
    const full = await cardWidth(player);
    for (const [property, closed, open] of [
      ["maxHeight", "0px", "90vh"],
      ["translate", "0 80%", "0 0"],
    ] as const) {
      await host.start({});
      const opening = await page.locator("#root").evaluateHandle(
        (sheet, keyframes) => {
          const animation = sheet.animate(keyframes, { duration: 300, fill: "forwards" });
          animation.pause();
          return animation;
        },
        { [property]: [closed, open] },
      );
      await host.start({ prompt: scryPrompt(CARDS), art: "pictures" });
      await opening.evaluate(async (animation) => {
        animation.play();
        await animation.finished;
      });
      await expect.poll(() => cardWidth(player), property).toBe(full);
    }
  });
});

test("eight triggers that were grouped while the window grew all show after Undo, and Confirm stays", async ({
  host,
  player,
  page,
}) => {
  const cards = ["A", "B", "A", "B", "A", "B", "A", "B"];
  await host.open(triggerPrompt(cards.map((card) => ({ card, oracle: `When ${card} enters, draw.` }))));
  const confirm = player.button("Confirm");
  const before = await boxOf(confirm);
  await player.click("Group alike");
  await expect(player.prompt.locator("[data-group]")).toHaveCount(2);
  const { width, height } = page.viewportSize()!;
  await page.setViewportSize({ width, height: height + 10 });
  await comeToRest(confirm);
  expect(await boxOf(confirm)).toEqual(near(before));

  await player.click("Undo");
  await expectAllInView(
    player,
    cards.map((_, index) => `trigger-${index}`),
  );
  expect(await boxOf(confirm)).toEqual(near(before));
});

test("a list keeps its scroll position when its clipping frame changes height", async ({
  host,
  player,
  page,
}) => {
  const frame = (height: number): string => `#root { height: ${height}px; overflow: hidden }`;
  const triggers = numbered(8).map((card) => ({ card, oracle: `When ${card} enters, draw a card.` }));
  await host.load();
  await host.restyle(frame(400));
  await host.start({ prompt: triggerPrompt(triggers) });
  await comeToRest(player.button("Confirm"));
  const scroller = page.locator(MARKUP.scroller);
  await scroller.evaluate((element) => element.scrollTo({ top: 100, behavior: "instant" }));

  await host.restyle(frame(380));
  await comeToRest(player.button("Confirm"));
  expect(await scroller.evaluate((element) => element.scrollTop)).toBe(100);
});

test("a prompt that the host names as triggers later is laid out as if they had been from the start", async ({
  host,
  player,
}) => {
  const prompt = reorderPrompt(CARDS);
  await host.open(prompt, { kind: "triggers" });
  await comeToRest(player.item(IDS[0]!));
  const fromTheStart = await boxOf(player.item(IDS[0]!));

  await host.start({ prompt, kind: "cards" });
  await comeToRest(player.item(IDS[0]!));
  await host.show({ kind: "triggers" });
  await comeToRest(player.item(IDS[0]!));
  expect(await boxOf(player.item(IDS[0]!))).toEqual(near(fromTheStart));
});

test.describe("on a phone whose address bar can hide", () => {
  test.use(PHONE);

  test("a prompt is fitted to the screen with the bar on it", async ({ host, player, page, devtools }) => {
    await host.load();
    await devtools.send("Emulation.setSmallViewportHeightDifferenceOverride", { difference: 60 });
    await host.start({ prompt: reorderPrompt(numbered(44)), layout: "list" });
    await comeToRest(player.button("Confirm"));
    const { height } = await boxOf(player.prompt);
    const [withBar, withoutBar] = await page.evaluate(() =>
      ["100svh", "100lvh"].map((length) => {
        const box = document.body.appendChild(document.createElement("div"));
        box.style.cssText = `position: fixed; height: ${length}`;
        const { offsetHeight } = box;
        box.remove();
        return offsetHeight;
      }),
    );
    await devtools.send("Emulation.setSmallViewportHeightDifferenceOverride", { difference: 0 });
    expect(withoutBar! - withBar!).toBe(60);
    expect(height).toBeLessThanOrEqual(withBar!);
  });
});

test.describe("on a phone that is turned", () => {
  test.use(PHONE);

  for (const layout of ["auto", "list"] as const) {
    test(`a held card stays in view, laid out as ${layout}`, async ({ host, player, page }) => {
      await host.open(reorderPrompt(numbered(44)), { frame: "dialog", layout });
      await player.grip("Card 30").tap();
      const held = player.item("Card 30");
      for (const { viewport } of [PHONE_ON_ITS_SIDE, PHONE]) {
        await page.setViewportSize(viewport);
        await comeToRest(held);
        await expect(held).toHaveAttribute("data-held");
        await player.expectInView(held);
      }
    });
  }
});
