import type { Page } from "@playwright/test";
import type { Scene } from "./host/Client.tsx";
import { boxOf, comeToRest, findSidewaysOverflow, near, pointOn, within } from "./support/geometry.ts";
import { pilesOf, type Host } from "./support/host.ts";
import type { Player } from "./support/player.ts";
import type { Point } from "./support/pointers.ts";
import { reorderPrompt, scryPrompt, WORDY } from "./support/prompts.ts";
import { unreadable } from "./support/reading.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { placesOn, QuickHand, shifts } from "./support/stillness.ts";
import { expect, test } from "./support/test.ts";

const surveil = (cards: Parameters<typeof scryPrompt>[0]) =>
  scryPrompt(cards, { zones: ["libraryTop", "graveyard"], title: "Surveil", engine: "forge" });

/** Shows a scene in place of the last, and returns when it has come in. */
function start(page: Page, scene: Scene): Promise<void> {
  return page.evaluate(async (json) => {
    window.host.start(JSON.parse(json));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    for (const animation of document.getAnimations()) animation.finish();
  }, JSON.stringify(scene));
}

/** Takes every glide to that share of its way. */
function glideTo(player: Player, share: number): Promise<void> {
  return player.prompt.evaluate((root, part) => {
    for (const glide of root.getAnimations({ subtree: true }))
      glide.currentTime = Number(glide.effect!.getComputedTiming().endTime) * part;
  }, share);
}

/** So slow that every tap falls in the middle of the glides before it. */
const SLOW_MOTION = { "--mpk-motion": "100s" } as Scene["style"];

/** How many cards there are, and whose send buttons are tapped. */
const RUNS = [
  { count: 3, taps: [0, 1, 2] },
  { count: 3, taps: [2, 0] },
  { count: 2, taps: [0, 1] },
  { count: 7, taps: [1, 2, 6, 0] },
];

const SCREENS = { "a laptop": LAPTOP, "an upright phone": PHONE, "a phone on its side": PHONE_ON_ITS_SIDE };

for (const [screen, { viewport }] of Object.entries(SCREENS)) {
  for (const hasTouch of [false, true]) {
    test.describe(`on ${screen}, with a ${hasTouch ? "finger" : "mouse"}`, () => {
      test.use({ viewport, hasTouch, isMobile: hasTouch });

      test("quick taps where the send buttons stood send those cards, and move nothing else", async ({
        page,
        host,
        player,
        devtools,
      }) => {
        const hand = new QuickHand(devtools, hasTouch);
        await host.load();
        for (const frame of ["page", "dialog"] as const) {
          for (const art of ["text", "pictures"] as const) {
            for (const { count, taps } of RUNS) {
              const cards = WORDY.slice(0, count);
              const sent = taps.map((index) => cards[index]!.name);
              const run = `${frame}, ${art}, ${taps.join()} of ${count}`;
              await start(page, { prompt: surveil(cards), frame, art, style: SLOW_MOTION });
              const spots = await Promise.all(
                sent.map((name) => pointOn(player.item(name).locator('[data-control="send"]'), 0.5, 0.5)),
              );
              let before = await placesOn(page);
              for (const [turn, spot] of spots.entries()) {
                await (turn === 0 ? hand.tap(spot) : hand.tapSoon(spot));
                await glideTo(player, 0.15);
                const after = await placesOn(page);
                expect(shifts(before, after, [sent[turn]!]), run).toEqual([]);
                before = after;
              }
              const piles = [cards.map(({ name }) => name).filter((name) => !sent.includes(name)), sent];
              expect(await player.shown(), run).toEqual(piles);
              expect(pilesOf((await page.evaluate(() => window.host.pending))!), run).toEqual(piles);
              await glideTo(player, 1);
              expect(shifts(before, await placesOn(page)), `${run}: only faces glide`).toEqual([]);
            }
          }
        }
      });

      test("two cards show their swap, and a later press on the same spot swaps them back", async ({
        page,
        host,
        player,
        devtools,
      }) => {
        const hand = new QuickHand(devtools, hasTouch);
        await host.load();
        for (const frame of ["page", "dialog"] as const) {
          for (const [art, build] of [
            ["text", scryPrompt],
            ["pictures", scryPrompt],
            ["text", reorderPrompt],
          ] as const) {
            const run = `${frame}, ${art}, ${build.name}`;
            await page.mouse.move(0, 0);
            await start(page, { prompt: build(["A", "B"]), frame, art });
            const spot = await player.button(/^Move (A down|B up)$/).evaluateAll((swaps) =>
              swaps
                .filter((swap) => swap.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
                .map((swap) => swap.getBoundingClientRect().toJSON())
                .find(({ width }) => width > 20),
            );
            expect(spot, `${run}: a swap shows at rest`).toBeDefined();
            for (const order of [
              ["B", "A"],
              ["A", "B"],
            ]) {
              await hand.tap(within(spot, 0.5, 0.5));
              expect((await player.shown())[0], run).toEqual(order);
            }
          }
        }
      });
    });
  }
}

const holes = (player: Player, zone: string) =>
  player.prompt.locator(`[data-zone="${zone}"] [data-part="hole"]`);

test.describe("holes", () => {
  test.use({ ...LAPTOP, reducedMotion: "reduce" });

  test("a card that leaves its bin by any means leaves a hole, and the others only change rank", async ({
    page,
    host,
    player,
  }) => {
    await host.load();
    for (const [means, leave] of Object.entries({
      "its button": () => player.click("Move B to Graveyard"),
      "its look": () =>
        player
          .face("B")
          .click()
          .then(() => player.click("Move B to Graveyard")),
      "a drag": () => player.drag("B", player.bin("graveyard")),
      "a hold": () =>
        player
          .grip("B")
          .click()
          .then(() => player.bin("graveyard").click()),
      "a digit": () => player.grip("B").press("2"),
    })) {
      await start(page, { prompt: surveil(["A", "B", "C"]) });
      const [before, slot] = [await placesOn(page), await pointOn(player.face("B"), 0.5, 0.5)];
      await leave();
      await player.expectShown([["A", "C"], ["B"]]);
      expect(shifts(before, await placesOn(page), ["B"]), means).toEqual([]);
      expect(await player.ranks(["A", "C", "B"]), means).toEqual(["1", "2", "1"]);
      expect((await pointOn(holes(player, "libraryTop"), 0.5, 0.5)).x, means).toBeCloseTo(slot.x, -1);
    }
  });

  test("a card that is sent back, or whose send is undone, takes its own hole", async ({
    page,
    host,
    player,
  }) => {
    await host.open(surveil(["A", "B", "C"]));
    const before = await placesOn(page);
    await player.click("Move A to Graveyard", "Move B to Graveyard");
    const fanned = await placesOn(page);
    await player.click("Move A to Top of library");
    await player.expectShown([["A", "C"], ["B"]]);
    await player.click("Move A to Graveyard");
    await player.expectShown([["C"], ["A", "B"]]);
    expect(shifts(fanned, await placesOn(page))).toEqual([]);
    await player.click("Undo", "Move B to Top of library");
    expect(shifts(before, await placesOn(page))).toEqual([]);
    await player.click("Confirm");
    await host.expectAnswers([["A", "B", "C"], []]);
  });

  test("any move but a send closes the holes of the bin that it lands in, and of no other", async ({
    page,
    host,
    player,
  }) => {
    await host.load();
    for (const [means, move, order] of [
      ["a step", () => player.button("Move D up").press("Enter"), ["B", "D", "C"]],
      ["a drag", () => player.drag("D", player.item("C")), ["B", "D", "C"]],
      ["a key", () => player.grip("D").press("Shift+Home"), ["D", "B", "C"]],
    ] as const) {
      await start(page, { prompt: surveil(["A", "B", "C", "D"]) });
      const first = await boxOf(player.item("A"));
      await player.click("Move B to Graveyard", "Move A to Graveyard", "Move B to Top of library");
      const other = await boxOf(player.item("A"));
      await player.grip("D").focus();
      await move();
      await player.expectShown([order, ["A"]]);
      expect(await boxOf(player.item(order[0])), means).toEqual(near(first));
      expect(await boxOf(player.item("A")), means).toEqual(near(other));
    }
  });

  test("a digit sends a card to the end of a bin, and not to its hole", async ({ host, player }) => {
    await host.open(surveil(["A", "B", "C"]));
    await player.click("Move A to Graveyard");
    await expect(holes(player, "libraryTop")).toHaveCount(1);
    await player.grip("A").press("1");
    await player.click("Confirm");
    await host.expectAnswers([["B", "C", "A"], []]);
  });

  test("a list draws no holes, and gives the same order", async ({ host, player }) => {
    await host.open(surveil(["A", "B", "C"]), { layout: "list" });
    await player.grip("A").focus();
    await player.button("Move A to Graveyard").press("Enter");
    await expect(holes(player, "libraryTop")).toHaveCount(0);
    await player.click("Move A to Top of library", "Confirm");
    await host.expectAnswers([["A", "B", "C"], []]);
  });
});

const CARDS = ["Ash", "Bog", "Cove", "Dune", "Elm"];

const SETTINGS: Record<string, { device: object; scene: Scene; textSize?: string }> = {
  "on a laptop": { device: LAPTOP, scene: { art: "pictures" } },
  "right to left": { device: LAPTOP, scene: { dir: "rtl" } },
  "at 200% text": { device: { viewport: { width: 1600, height: 1100 } }, scene: {}, textSize: "200%" },
  "on an upright phone": { device: PHONE, scene: {} },
  "on a phone on its side": { device: PHONE_ON_ITS_SIDE, scene: { art: "pictures" } },
};

for (const [setting, { device, scene, textSize = "" }] of Object.entries(SETTINGS)) {
  test.describe(`${setting}, with holes in one bin and three cards in the other`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    /** Leaves Ash and Elm on top, and returns the middle of the hole that Cove left. */
    async function deal(host: Host, player: Player): Promise<Point> {
      await host.page.evaluate((size) => {
        document.documentElement.style.fontSize = size;
      }, textSize);
      await start(host.page, { prompt: surveil(CARDS), ...scene });
      await comeToRest(player.button("Confirm"));
      const hole = await pointOn(player.face("Cove"), 0.5, 0.5);
      for (const name of ["Bog", "Cove", "Dune"])
        await player.button(`Move ${name} to Graveyard`).press("Enter");
      await expect(holes(player, "libraryTop")).toHaveCount(3);
      return hole;
    }

    /** A fan shows only the top of a card. */
    async function topOf(player: Player, id: string): Promise<Point> {
      const face = await boxOf(player.face(id));
      return { x: within(face, 0, 0.5).x, y: face.y + 12 };
    }

    test.beforeEach(({ host }) => host.load());

    test("every name is in view, a tap on a hole does nothing, and a tap on a card looks at it", async ({
      page,
      host,
      player,
      gestures,
    }) => {
      const hole = await deal(host, player);
      expect(await findSidewaysOverflow(player.prompt)).toEqual([]);
      for (const name of CARDS)
        expect(await unreadable(player.item(name).getByText(name, { exact: true })), name).toEqual([]);
      const before = await placesOn(page);
      await gestures.tapAt(hole);
      await expect(player.look).toHaveCount(0);
      expect(shifts(before, await placesOn(page))).toEqual([]);
      await gestures.tapAt(await topOf(player, "Cove"));
      await expect(player.look).toHaveAccessibleName("Cove");
      await player.expectShown([
        ["Ash", "Elm"],
        ["Bog", "Cove", "Dune"],
      ]);
    });

    test("a drag lands in a hole, and among the other bin's cards", async ({ host, player }) => {
      const hole = await deal(host, player);
      await player.lift(await pointOn(player.grip("Bog"), 0.5, 0.5));
      await player.drop(hole);
      await player.expectShown([
        ["Ash", "Bog", "Elm"],
        ["Cove", "Dune"],
      ]);

      await deal(host, player);
      const over = await topOf(player, "Cove");
      await player.lift(await pointOn(player.grip("Dune"), 0.5, 0.5));
      await player.drop(over);
      await player.expectShown([
        ["Ash", "Elm"],
        ["Bog", "Dune", "Cove"],
      ]);
    });

    test("a held card is placed in a hole, and among the other bin's cards", async ({
      host,
      player,
      gestures,
    }) => {
      const hole = await deal(host, player);
      await gestures.tap(player.grip("Dune"));
      await gestures.tapAt(hole);
      await player.expectShown([
        ["Ash", "Dune", "Elm"],
        ["Bog", "Cove"],
      ]);

      await deal(host, player);
      await gestures.tap(player.grip("Elm"));
      await gestures.tapAt(await topOf(player, "Cove"));
      await player.expectShown([["Ash"], ["Bog", "Elm", "Cove", "Dune"]]);
    });

    test("the arrows pass over holes, and move a card among the others", async ({ host, player }) => {
      await deal(host, player);
      const toward = async (from: string, to: string): Promise<string> => {
        const [one, other] = [await boxOf(player.item(from)), await boxOf(player.item(to))];
        if (one.y !== other.y) return other.y > one.y ? "ArrowDown" : "ArrowUp";
        return other.x > one.x ? "ArrowRight" : "ArrowLeft";
      };
      await player.grip("Ash").press(await toward("Ash", "Elm"));
      await expect(player.grip("Elm")).toBeFocused();
      await player.press("Space", "Home", "Space");
      await player.grip("Bog").press(`Shift+${await toward("Bog", "Cove")}`);
      await player.press("Control+Enter");
      await host.expectAnswers([
        ["Elm", "Ash"],
        ["Cove", "Bog", "Dune"],
      ]);
    });
  });
}

test.describe("a card that is dragged back to its bin", () => {
  test.use(LAPTOP);

  test("takes its own hole if it is dropped there, and the other holes stay", async ({ host, player }) => {
    await host.open(surveil(["A", "B", "C", "D"]));
    const places = [await boxOf(player.item("C")), await boxOf(player.item("D"))];
    await player.click("Move A to Graveyard", "Move B to Graveyard", "Move C to Graveyard");
    await player.settle();
    await player.lift("C");
    await player.pointer.moveTo(within(places[0]!));
    await expect.poll(() => boxOf(player.gap)).toEqual(near(places[0]!));
    await player.drop();
    await player.expectShown([
      ["C", "D"],
      ["A", "B"],
    ]);
    expect([await boxOf(player.item("C")), await boxOf(player.item("D"))]).toEqual(places.map(near));
  });
});
