// The room changes under a prompt that is on screen.
import type { Page } from "@playwright/test";
import { boxOf, comeToRest, near, type Box } from "./support/geometry.ts";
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
