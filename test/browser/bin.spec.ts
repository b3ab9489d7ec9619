// What a bin shows besides its cards, and how it scrolls.
import type { Locator } from "@playwright/test";
import { boxOf, comeToRest, contains, pointOn, within } from "./support/geometry.ts";
import { ghostRank, hasGrip, MARKUP } from "./support/markup.ts";
import { FIVE_ZONES, numbered, reorderPrompt, scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use({ reducedMotion: "reduce" });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a bin that would show only a hole scrolls to a card, and counts what it cannot show", async ({
    host,
    player,
  }) => {
    await host.open(scryPrompt(["A", "B", "C"], { zones: FIVE_ZONES }), { art: "pictures" });
    const graveyard = player.prompt.locator('[data-zone="graveyard"]');
    await player.grip("A").press("3");
    await expect(graveyard.locator(MARKUP.count)).toHaveCount(0);
    await player.grip("B").press("3");
    await player.grip("C").press("3");
    await expect(graveyard.locator(MARKUP.count)).toHaveText("3");

    await player.face("A").tap();
    await player.look.getByRole("button", { name: "Move A to Exile" }).tap();
    await player.expectInView(player.face("B"));
  });

  test("a bin that is one row high shows that row whole, with the label under it", async ({
    host,
    player,
  }) => {
    await host.open(scryPrompt(["A", "B", "C"], { zones: FIVE_ZONES }), { art: "pictures" });
    for (const card of ["A", "B"]) await player.grip(card).press("2");
    await player.expectInView(player.item("B"));
    await player.expectInView(player.prompt.getByText("Very bottom"));
  });

  test("a tap does not flash the whole bin", async ({ host, player }) => {
    await host.open(scryPrompt(["A", "B"]));
    await expect(player.prompt.locator("[data-zone]").first()).toHaveCSS(
      "-webkit-tap-highlight-color",
      "rgba(0, 0, 0, 0)",
    );
  });
});

for (const anchoring of ["none", "auto"]) {
  test(`with overflow-anchor: ${anchoring}, a pile of triggers scrolls up from its end without a jump`, async ({
    host,
    player,
  }) => {
    const oracle = "Whenever another creature enters, you gain 1 life. ".repeat(6);
    await host.open(triggerPrompt(numbered(60).map((card) => ({ card, oracle }))));
    await host.restyle(`* { overflow-anchor: ${anchoring} !important }`);
    await player.grip("trigger-0").press("End");
    await comeToRest(player.item("trigger-59"));
    const steps = await player.bin("order").evaluate(async (scroller) => {
      const last = scroller.querySelector("ol")!.lastElementChild!;
      const moved = [];
      for (let step = 0; step < 20; step++) {
        const before = last.getBoundingClientRect().top;
        scroller.scrollTop -= 60;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        moved.push(last.getBoundingClientRect().top - before);
      }
      return moved;
    });
    expect(steps.filter((moved) => Math.abs(moved - 60) > 1.5)).toEqual([]);
  });
}

test("Move all follows its bin's width, as on a fresh mount", async ({ page, host, player }) => {
  const scene = { prompt: scryPrompt(["A", "B", "C"]), layout: "list" } as const;
  const moveAll = player.button("Move all to Bottom of library");
  await host.load();
  const fresh = new Map<number, string>();
  for (const width of [1200, 700, 540, 440, 230]) {
    await page.setViewportSize({ width, height: 700 });
    await host.start(scene);
    fresh.set(width, (await moveAll.textContent())!);
  }
  expect(new Set(fresh.values())).toEqual(
    new Set(["Move all to Bottom of library", "Move all to Bottom", ""]),
  );
  for (const [width, text] of fresh) {
    await page.setViewportSize({ width, height: 700 });
    await expect(moveAll, `at ${width} px`).toHaveText(text);
  }
});

test("Move all has words in a list whose bins are stacked, and its name contains them", async ({
  page,
  host,
  player,
}) => {
  await page.setViewportSize({ width: 400, height: 700 });
  await host.load();
  const moveAll = player.prompt.locator('[data-zone="libraryBottom"] [data-control="moveAll"]');
  for (const language of ["en", "de", "ja"] as const) {
    await host.start({ prompt: scryPrompt(["A", "B", "C"]), layout: "list", language });
    await expect(moveAll).not.toBeEmpty();
    expect(await moveAll.getAttribute("aria-label")).toContain(await moveAll.textContent());
  }
});

test("in a drag, Drawn next stays with rank 1, and the dragged card shows its new rank", async ({
  host,
  player,
}) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  const label = player.prompt.getByText("Drawn next");
  const isOn = async (target: Locator): Promise<boolean> =>
    contains(await boxOf(target), within(await boxOf(label)));
  const [last, bottom] = [await pointOn(player.item("C")), await pointOn(player.bin("libraryBottom"))];

  await player.lift("A");
  await player.pointer.moveTo(last);
  await expect(player.gap).toHaveText("3");
  expect(await isOn(player.item("B"))).toBe(true);
  expect(await player.ghost.evaluate(ghostRank)).toBe('"3"');
  await player.pointer.moveTo(bottom);
  await expect(player.gap).toHaveText("1");
  expect(await isOn(player.item("B"))).toBe(true);
  await player.drop();

  const hole = await pointOn(player.prompt.locator('[data-part="hole"]'));
  await player.lift("A");
  await player.pointer.moveTo(hole);
  await expect(player.grip("B")).toHaveText("2");
  expect(await isOn(player.gap)).toBe(true);
  await player.drop();
});

test("a rank that can be dragged has a grip beside its number, and a spectator's has none", async ({
  host,
  player,
}) => {
  await host.open(reorderPrompt(["A", "B", "C"]));
  const rank = player.item("B").locator('[data-part="rank"]');
  await expect(rank).toHaveText("2");
  expect(await rank.evaluate(hasGrip)).toBe(true);
  await host.show({
    shownAnswer: { promptId: 1, output: { type: "reorderDecision", orderedIds: ["A", "B", "C"] } },
  });
  await expect.poll(() => rank.evaluate(hasGrip)).toBe(false);
});
