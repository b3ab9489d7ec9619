// In a long pile, only the rows near the view have their faces.
import { comeToRest, pointOn } from "./support/geometry.ts";
import { MARKUP } from "./support/markup.ts";
import type { Player } from "./support/player.ts";
import { numbered, recording, reorderPrompt, scryPrompt, uneven } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const CARDS = numbered(300);

/** Each row of the last pile: its place, its rank as shown and as spoken, and whether it is in view or has a face. */
function readRows(player: Player) {
  return player.prompt
    .locator("[data-pile]")
    .last()
    .evaluate((list, face) => {
      const view = list.parentElement!.getBoundingClientRect();
      return [...list.children].map((row, index) => {
        const { top, bottom } = row.getBoundingClientRect();
        const grip = row.querySelector("button");
        return {
          place: index + 1,
          shown: Number(grip?.textContent),
          spoken: parseInt(grip?.ariaLabel ?? ""),
          inView: bottom > view.top && top < view.bottom,
          hasFace: row.querySelector(face) !== null,
        };
      });
    }, MARKUP.face);
}

type Read = Awaited<ReturnType<typeof readRows>>[number];
const isMisranked = ({ place, shown, spoken }: Read): boolean => shown !== place || spoken !== place;

async function expectFinished(player: Player): Promise<void> {
  await expect
    .poll(async () =>
      (await readRows(player)).filter((row) => isMisranked(row) || (row.inView && !row.hasFace)),
    )
    .toEqual([]);
}

for (const layout of ["list", "auto", "cards"] as const) {
  test.describe(`with layout="${layout}"`, () => {
    test("Move all shows the order and the ranks in view at once", async ({ host, player }) => {
      await host.open(scryPrompt(uneven(CARDS)), { layout });
      await player.click("Move all to Bottom of library");
      expect(await player.shown()).toEqual([[], CARDS]);
      const rows = await readRows(player);
      expect(rows.filter((row) => row.inView && isMisranked(row))).toEqual([]);
      await player.click("Confirm");
      await host.expectAnswers([[], CARDS]);
      await expectFinished(player);
    });

    test("a card that is moved last has its face and focus at once, and every rank is true", async ({
      host,
      player,
    }) => {
      await host.open(reorderPrompt(uneven(CARDS)), { layout });
      await player.grip("Card 1").focus();
      await player.press("Shift+End");
      await expect(player.grip("Card 1")).toBeFocused();
      await expect(player.face("Card 1")).toBeInViewport();
      expect((await readRows(player)).filter(isMisranked)).toEqual([]);
      await expectFinished(player);
      await player.expectInView(player.item("Card 1"));
      await player.press("Control+z");
      await expectFinished(player);
      await player.expectInView(player.item("Card 1"));
    });

    test("no drag and no change of mode restyles every face", async ({ browser, page, host, player }) => {
      await host.open(scryPrompt(uneven(CARDS)), { layout });
      await player.item("Card 1").hover();
      const bin = await pointOn(player.bin("libraryBottom"));
      await browser.startTracing(page, { categories: ["devtools.timeline"] });
      await player.lift("Card 1");
      await player.drop(bin);
      await player.click("Pick in order", "Pick in order");
      await expectFinished(player);
      const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
        traceEvents: { name: string; args: { elementCount?: number } }[];
      };
      const restyled = traceEvents.flatMap(({ args }) => args.elementCount ?? []);
      expect(restyled.length).toBeGreaterThan(0);
      // Each row and its rank may be. With all that is in them it would be four or five elements for each card.
      expect(Math.max(...restyled)).toBeLessThan(3 * CARDS.length);
    });
  });
}

test("rows that get their faces late do not push the focused one out of view", async ({
  page,
  host,
  player,
}) => {
  const focused = player.prompt.locator("[data-item-id]:focus-within");
  await page.setViewportSize({ width: 1100, height: 1400 });
  await host.open(scryPrompt(uneven(CARDS)), { layout: "list" });
  await player.grip("Card 1").focus();
  for (const key of ["PageDown", "PageDown", "PageDown", "End", "PageUp"]) {
    await player.press(key);
    await comeToRest(focused);
    await player.expectInView(focused);
  }
  await player.button("Move all to Bottom of library").dispatchEvent("click");
  await player.press("Control+z");
  await comeToRest(focused);
  await player.expectInView(focused);
});

test("while the host's faces suspend, a pile scrolls after a move and stays there", async ({
  host,
  player,
  page,
}) => {
  await host.open(recording("triggers-50"), { frame: "suspense", art: "suspending" });
  await player.grip("sa-0").press("Shift+ArrowDown");
  await player.pointer.moveTo(await pointOn(player.item("sa-3")));
  await page.mouse.wheel(0, 1200);
  await expect(player.item("sa-0")).not.toBeInViewport();
  await comeToRest(player.item("sa-0"));
  await expect(player.item("sa-0")).not.toBeInViewport();

  await page.evaluate(() => window.host.deliverFaces());
  await expect(player.item("sa-0")).toContainText("Face of Ajani's Welcome");
  await comeToRest(player.item("sa-0"));
  await expect(player.item("sa-0")).not.toBeInViewport();
  await player.click("Confirm");
  expect((await host.answers())[0]?.[0]?.slice(0, 3)).toEqual(["sa-1", "sa-0", "sa-2"]);
});
