// @vitest-environment node
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { follow } from "../../src/layout/arrows.ts";
import { fit } from "../../src/layout/fit.ts";
import { nearestIn, sidesOf } from "../../src/layout/look.ts";
import { cellAt, indexBetween, type Box, type Cells } from "../../src/layout/places.ts";
import { layoutOf, slotBox, type Plan, type Room } from "../../src/layout/plan.ts";
import { rulesSize } from "../../src/layout/text.ts";
import { toContent, type Sketch } from "../layout/content.ts";

fc.configureGlobal({ seed: 20270104, numRuns: 300 });

/** The room that the stock prompt leaves its bins at 1280x650, 360x640 and 740x360. */
const LAPTOP: Room = { width: 1244, height: 520, rem: 16, buttonSize: 32, gap: 10, rowGap: 4, thumbnail: 72 };
const PHONE: Room = { width: 352, height: 534, rem: 16, buttonSize: 44, gap: 4, rowGap: 4, thumbnail: 72 };
const ON_ITS_SIDE: Room = { ...PHONE, width: 732, height: 264 };

const rooms = fc.record({
  width: fc.integer({ min: 280, max: 1600 }),
  height: fc.integer({ min: 150, max: 900 }),
  rem: fc.constantFrom(16, 16, 20, 32),
  buttonSize: fc.constantFrom(32, 44),
  gap: fc.constantFrom(4, 10),
});

function contentsOf(
  items: fc.Arbitrary<number>,
  bins: number,
  cues = fc.constant(false),
): fc.Arbitrary<Sketch> {
  return fc.record({
    items,
    bins: fc.constant(bins),
    home: fc.nat(bins - 1),
    triggers: cues,
    pictures: fc.boolean(),
    cues,
    buttons: fc.constantFrom(true, true, true, false),
    tails: fc.nat(bins).map((bottom) => Array.from({ length: bins }, (_, bin) => bin === bottom)),
    averageText: fc.nat(200),
    longest: fc.record({
      text: fc.nat(500),
      word: fc.integer({ min: 6, max: 14 }),
      heading: fc.integer({ min: 6, max: 10 }),
      send: fc.integer({ min: 4, max: 10 }),
    }),
  });
}

const few = fc.integer({ min: 1, max: 7 });
const contents = fc
  .constantFrom(1, 1, 2, 2, 3, 5)
  .chain((bins) =>
    contentsOf(
      fc.oneof(few, few, fc.integer({ min: 1, max: 60 })),
      bins,
      bins === 1 ? fc.boolean() : undefined,
    ),
  );

const plans = fc
  .tuple(contents, rooms, fc.constantFrom("auto", "auto", "auto", "cards", "list"))
  .map(([content, room, layout]) => ({ content, room, layout, plan: fit(toContent(content), room, layout) }));

/** A plan, and how many cards the player has put in each bin. */
const tables = plans.chain(({ content: { items, bins }, plan }) =>
  fc.array(fc.nat(items), { minLength: bins - 1, maxLength: bins - 1 }).map((cuts) => {
    const ends = [0, ...cuts.toSorted((a, b) => a - b), items];
    return { plan, counts: ends.slice(1).map((end, bin) => end - ends[bin]!) };
  }),
);

/** Sizes are shared out in fractions of a pixel. */
const HAIR = 0.01;
const right = ({ left, width }: Box) => left + width;
const bottom = ({ top, height }: Box) => top + height;
const overlap = (one: Box, other: Box) =>
  Math.min(right(one), right(other)) - Math.max(one.left, other.left) > HAIR &&
  Math.min(bottom(one), bottom(other)) - Math.max(one.top, other.top) > HAIR;

function expectInside(box: Box, around: Box): void {
  const margins = [
    box.left - around.left,
    box.top - around.top,
    right(around) - right(box),
    bottom(around) - bottom(box),
  ];
  expect(Math.min(...margins), `${JSON.stringify(box)} in ${JSON.stringify(around)}`).toBeGreaterThan(-HAIR);
}

describe("a plan", () => {
  it("has bins that never overlap, and that lie in the room if it has a line for each", () => {
    let inRoom = 0;
    fc.assert(
      fc.property(plans, ({ content, room, layout, plan }) => {
        expect(plan.bins).toHaveLength(content.bins);
        if (plan.height === undefined) return;
        const boxes = plan.bins.map(({ box }) => box!);
        for (const [bin, box] of boxes.entries()) {
          expectInside(box, { left: 0, top: 0, width: room.width, height: plan.height });
          expect(boxes.slice(0, bin).filter((other) => overlap(box, other))).toEqual([]);
        }
        // In less, they scroll as one. A line and its heading take up to 11 rem, or 16 with card-shaped faces.
        if (room.height < content.bins * (layout === "cards" ? 16 : 11) * room.rem) return;
        inRoom++;
        expect(plan.height).toBeLessThanOrEqual(room.height);
      }),
    );
    expect(inRoom).toBeGreaterThan(50);
  });

  it("has room for every card, under its heading, in each bin that does not scroll", () => {
    let whole = 0;
    fc.assert(
      fc.property(plans, ({ content, plan }) => {
        for (const { scrolls, grid, box } of plan.bins) {
          if (scrolls) continue;
          whole++;
          const { heading, padding } = plan.sizes!;
          const space = {
            left: 0,
            top: 0,
            width: box!.width - 2 * padding,
            height: box!.height - heading - padding,
          };
          const cells = Array.from({ length: content.items }, (_, slot) => slotBox(grid!, slot));
          for (const [slot, cell] of cells.entries()) {
            // The last card of a fan shows whole.
            expectInside({ ...cell, height: Math.max(cell.height, grid!.face.height) }, space);
            expect(cells.slice(0, slot).some((other) => overlap(cell, other))).toBe(false);
          }
        }
      }),
    );
    expect(whole).toBeGreaterThan(100);
  });

  function expectNoScrolling(room: Room, longestWord: fc.Arbitrary<number>): void {
    fc.assert(
      fc.property(contentsOf(few, 2), longestWord, (content, word) => {
        const plan = fit(toContent({ ...content, longest: { ...content.longest, word } }), room, "auto");
        expect(plan.bins.map(({ scrolls }) => scrolls)).toEqual([false, false]);
        expect(plan.height).toBeLessThanOrEqual(room.height);
      }),
    );
  }

  it.each([
    ["a laptop", 14, LAPTOP],
    ["a phone", 11, PHONE],
    ["a phone on its side", 12, ON_ITS_SIDE],
  ])("scrolls nothing on %s, with two bins, up to 7 cards and words of up to %i letters", (_, max, room) => {
    expectNoScrolling(room, fc.integer({ min: 6, max }));
  });

  it.each([
    ["a phone", 12, PHONE],
    ["a phone on its side", 13, ON_ITS_SIDE],
  ])("scrolls nothing on %s with words of %i letters or more either", (_, min, room) => {
    expectNoScrolling(room, fc.integer({ min, max: 14 }));
  });

  it("has no cell smaller than a button, and gives pictures a card's proportions", () => {
    fc.assert(
      fc.property(plans, ({ content, room, plan }) => {
        for (const { grid, form } of plan.bins) {
          if (!grid) continue;
          expect(Math.min(grid.cell.width, grid.cell.height)).toBeGreaterThanOrEqual(room.buttonSize);
          if (content.pictures && (form === "card" || form === "fan"))
            expect(grid.face.width / grid.face.height).toBeCloseTo(63 / 88, 1);
        }
      }),
    );
  });

  it("draws an oracle only where it can be read: in a row, or on or under a card", () => {
    fc.assert(
      fc.property(plans, ({ content, plan }) => {
        for (const { form, grid } of content.cues ? plan.bins : []) {
          expect(["list", "card"]).toContain(form);
          if (form === "card" && content.pictures) expect(grid!.caption).toBeGreaterThan(0);
        }
      }),
    );
  });

  const THREE: Sketch = {
    items: 3,
    bins: 1,
    home: 0,
    triggers: false,
    pictures: false,
    cues: false,
    buttons: true,
    tails: [false],
    averageText: 90,
    longest: { text: 120, word: 9, heading: 7, send: 6 },
  };

  it.each([
    ["three cards on a laptop", {}, LAPTOP, "auto", "card cards"],
    ["three text cards on a phone", {}, PHONE, "auto", "tile list"],
    ["three pictures on a phone", { pictures: true }, PHONE, "auto", "card cards"],
    ["44 pictures", { items: 44, pictures: true }, LAPTOP, "auto", "name cards"],
    ["triggers", { triggers: true, cues: true }, LAPTOP, "auto", "list list"],
    ["a room that cannot be measured", {}, undefined, "auto", "list list"],
    ["a host that wants a list", {}, LAPTOP, "list", "list list"],
    ["a host that wants cards", {}, PHONE, "cards", "card cards"],
  ] as const)("suits %s", (_, change, room, layout, expected) => {
    const [bin] = fit(toContent({ ...THREE, ...change }), room, layout).bins;
    expect(`${bin!.form} ${layoutOf(bin)}`).toBe(expected);
  });

  const NARROW_DIALOG = { ...LAPTOP, width: 400 };
  const TINY = { ...PHONE, width: 272, height: 150 };

  it.each([
    ["three on a phone", 3, PHONE, 2],
    ["three in any room", 3, TINY, 2],
    ["six on a phone", 6, PHONE, 2],
    ["six in a narrow dialog", 6, NARROW_DIALOG, 2],
    ["nine on a phone, which would scroll", 9, PHONE, 0],
    ["fifty on a laptop", 50, LAPTOP, 4],
  ])("gives triggers the steps that they have room for: %s", (_, items, room, steps) => {
    const [bin] = fit(toContent({ ...THREE, items, triggers: true, cues: true }), room, "auto").bins;
    expect(bin!.steps).toBe(steps);
  });

  it("never makes pictures a quarter smaller as a window widens", () => {
    const windows = fc.record({
      items: fc.integer({ min: 1, max: 7 }),
      bins: fc.constantFrom(1, 2),
      height: fc.integer({ min: 440, max: 900 }),
      buttonSize: fc.constantFrom(32, 44),
    });
    fc.assert(
      fc.property(windows, ({ items, bins, height, buttonSize }) => {
        const content = { ...THREE, items, bins, pictures: true, tails: [false, true].slice(0, bins) };
        let widest = 0;
        for (let width = 480; width <= 1280; width += 20) {
          const [bin] = fit(toContent(content), { ...LAPTOP, width, height, buttonSize }, "auto").bins;
          const picture = bin!.form === "card" ? bin!.grid!.face.width : 0;
          widest = Math.max(widest, picture);
          expect(picture, `at a width of ${width}`).toBeGreaterThanOrEqual(0.75 * widest);
        }
      }),
      { numRuns: 12, examples: [[{ items: 3, bins: 2, height: 516, buttonSize: 32 }]] },
    );
  });
});

describe("an arrow", () => {
  const ARROWS = {
    up: { across: 0, down: -1 },
    down: { across: 0, down: 1 },
    back: { across: -1, down: 0 },
    on: { across: 1, down: 0 },
  };
  const planOf = (stacked: boolean, bins: number, columns: number) =>
    ({ stacked, bins: Array(bins).fill({ grid: { columns } }) }) as Plan;
  const STACKED = planOf(true, 2, 3);
  const ONE_LINE = planOf(false, 3, 4);

  it.each([
    ["goes down a column", planOf(true, 1, 3), [7], "0.1", "down", false, "0.4"],
    ["goes to the end of a short last line", planOf(true, 1, 3), [7], "0.5", "down", false, "0.6"],
    ["wraps to the next line", planOf(true, 1, 3), [7], "0.2", "on", false, "0.3"],
    ["stops at the top", planOf(true, 1, 3), [7], "0.1", "up", false, "0.1"],
    ["goes down into the bin below", STACKED, [4, 2], "0.3", "down", false, "1.0"],
    ["goes by one place in a pile of one line", ONE_LINE, [3, 0, 0], "0.0", "down", true, "0.1"],
    ["takes a card into an empty bin", ONE_LINE, [3, 0, 1], "0.2", "on", true, "1.0"],
    ["takes focus past an empty bin", ONE_LINE, [3, 0, 1], "0.2", "on", false, "2.0"],
    ["takes a card back to the near end of a bin", ONE_LINE, [3, 1, 0], "1.0", "back", true, "0.3"],
  ])("%s", (_, plan, counts, from, arrow, moving, expected) => {
    const [pile, index] = from.split(".").map(Number) as [number, number];
    const to = follow(plan, counts, { pile, index }, ARROWS[arrow], moving);
    expect(`${to.pile}.${to.index}`).toBe(expected);
  });

  it("takes a card past a bin that is closed to it, and nowhere if all ahead are", () => {
    const from = { pile: 0, index: 2 };
    expect(follow(ONE_LINE, [3, 1, 0], from, ARROWS.on, true, [1])).toEqual({ pile: 2, index: 0 });
    expect(follow(ONE_LINE, [3, 1, 0], from, ARROWS.on, true, [1, 2])).toEqual(from);
  });

  it("takes focus to every card, and to nothing else", () => {
    fc.assert(
      fc.property(tables, ({ plan, counts }) => {
        const cards = counts.flatMap((count, pile) =>
          Array.from({ length: count }, (_, index) => `${pile}.${index}`),
        );
        const reached = new Set(cards.slice(0, 1));
        for (const place of reached) {
          if (reached.size > cards.length) break;
          const [pile, index] = place.split(".").map(Number) as [number, number];
          for (const arrow of Object.values(ARROWS)) {
            const to = follow(plan, counts, { pile, index }, arrow, false);
            reached.add(`${to.pile}.${to.index}`);
          }
        }
        expect([...reached].sort()).toEqual(cards.sort());
      }),
    );
  });

  it("takes a held card only to a place that there is, and never against its direction", () => {
    fc.assert(
      fc.property(
        tables,
        fc.nat(),
        fc.constantFrom(...Object.values(ARROWS)),
        ({ plan, counts }, card, arrow) => {
          const places = counts.flatMap((count, pile) =>
            Array.from({ length: count }, (_, index) => ({ pile, index })),
          );
          const from = places[card % places.length]!;
          const { pile, index } = follow(plan, counts, from, arrow, true);
          expect(Number.isInteger(index) && index >= 0).toBe(true);
          expect(index).toBeLessThanOrEqual(counts[pile]! - Number(pile === from.pile));
          expect(
            (pile - from.pile || index - from.index) * (arrow.across || arrow.down),
          ).toBeGreaterThanOrEqual(0);
        },
      ),
    );
  });
});

describe("a point", () => {
  function grid(count: number, columns: number): Cells {
    const box = (index: number) => ({
      left: (index % columns) * 104,
      top: Math.floor(index / columns) * 64,
      width: 100,
      height: 60,
    });
    return { count, box, across: columns > 1 };
  }
  const grids = fc
    .tuple(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 8 }))
    .map((sizes) => grid(...sizes));

  it("on a card finds that card, and the slot at its nearer end", () => {
    fc.assert(
      fc.property(grids, fc.nat(), fc.constantFrom(0.01, 0.45, 0.55, 0.99), (cells, card, along) => {
        const index = card % cells.count;
        const { left, top } = cells.box(index);
        const point = {
          x: left + 100 * along,
          y: top + 60 * (cells.across ? 0.5 : along),
        };
        expect([cellAt(cells, point), indexBetween(cells, point)]).toEqual([
          index,
          index + Math.round(along),
        ]);
      }),
    );
  });

  it.each([
    ["above a list", grid(5, 1), 50, -200, 0],
    ["below a grid", grid(5, 3), 10, 500, 5],
    ["past the end of a line", grid(5, 3), 900, 30, 3],
    ["before the start of a line", grid(5, 3), -900, 90, 3],
    ["in the blank of a short last line", grid(5, 3), 230, 90, 5],
    ["in an empty bin", grid(0, 3), 50, 30, 0],
  ])("%s finds the nearest slot", (_, cells, x, y, slot) => {
    expect(indexBetween(cells, { x, y })).toBe(slot);
  });
});

describe("a look", () => {
  const SCREEN = { left: 0, top: 0, width: 1000, height: 800 };
  const cards = fc.record({ left: fc.nat(700), top: fc.nat(500), width: fc.nat(300), height: fc.nat(300) });

  it("stays on the screen and clear of its card, on any side that has room for it", () => {
    fc.assert(
      fc.property(cards, fc.nat(400), fc.nat(400), (card, width, height) => {
        for (const side of sidesOf(card, SCREEN)) {
          if (side.width < width || side.height < height) continue;
          const look = { ...nearestIn(side, card, { width, height }), width, height };
          expectInside(look, SCREEN);
          expect(overlap(look, card)).toBe(false);
        }
      }),
    );
  });
});

it("sizes Japanese rules text as it does Latin text of the same width", () => {
  const face = { width: 208, height: 200 };
  const japanese = rulesSize(face, 16, "引".repeat(120));
  expect(japanese).toBe(rulesSize(face, 16, "a".repeat(210)));
  expect(japanese).toBeLessThan(rulesSize(face, 16, "a".repeat(120)));
});
