// @vitest-environment node
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { follow } from "../../src/layout/arrows.ts";
import { fit } from "../../src/layout/fit.ts";
import { cellAt, slotAt, type Cells } from "../../src/layout/places.ts";
import { columnsOf, layoutOf, type Content, type Plan, type Room } from "../../src/layout/plan.ts";

fc.configureGlobal({ seed: 20270104, numRuns: 1000 });

const rooms = fc.record({
  width: fc.integer({ min: 280, max: 1600 }),
  height: fc.integer({ min: 150, max: 900 }),
  rem: fc.constantFrom(16, 16, 20, 32),
  target: fc.constantFrom(28, 44),
  gap: fc.constantFrom(6, 8),
});
const contents = fc.record({
  items: fc.oneof(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 60 })),
  bins: fc.constantFrom(1, 2, 2, 3, 5),
  triggers: fc.constant(false),
  pictures: fc.boolean(),
  longestText: fc.nat(500),
});

/** A prompt, its plan, and how many cards the player has put in each bin. */
const tables = fc
  .tuple(contents, rooms, fc.constantFrom("auto", "auto", "cards", "list"))
  .chain(([content, room, layout]) =>
    fc
      .array(fc.nat(content.items), { minLength: content.bins - 1, maxLength: content.bins - 1 })
      .map((cuts) => {
        const ends = [0, ...cuts.toSorted((a, b) => a - b), content.items];
        return {
          content,
          room,
          plan: fit(content, room, layout),
          counts: ends.slice(1).map((end, bin) => end - ends[bin]!),
        };
      }),
  );

const sum = (sizes: number[], gap: number) => sizes.reduce((total, size) => total + size + gap, -gap);

/** The size of the piles, added up bin by bin from the sizes in piles.css. */
function sizeOf(plan: Plan, counts: number[], { rem, target, gap }: Room) {
  const heading = counts.length > 1 ? Math.max(target, 2.25 * rem) : 1.5 * rem;
  const bins = columnsOf(plan, counts).map((columns, bin) => {
    const lines = Math.ceil(counts[bin]! / columns);
    if (lines === 0) return { width: 6.5 * rem, height: heading + (plan.tight ? 0 : 2.5 * rem) + 3 };
    return {
      width: columns * (plan.cell!.width + 4) - 4 + 6,
      height: heading + lines * (plan.cell!.height + 4) - 4 + (plan.tight ? 0 : 0.875 * rem) + 3,
    };
  });
  const [widths, heights] = [bins.map(({ width }) => width), bins.map(({ height }) => height)];
  return plan.stacked
    ? { width: Math.max(...widths), height: sum(heights, gap) }
    : { width: sum(widths, gap), height: Math.max(...heights) };
}

describe("a plan", () => {
  it("that says it fits does fit, however the cards are spread", () => {
    let fitting = 0;
    fc.assert(
      fc.property(tables, ({ room, plan, counts }) => {
        if (plan.scrolls) return;
        fitting++;
        const { width, height } = sizeOf(plan, counts, room);
        expect(width).toBeLessThanOrEqual(room.width);
        expect(height).toBeLessThanOrEqual(plan.height!);
        expect(plan.height).toBeLessThanOrEqual(room.height);
      }),
    );
    expect(fitting).toBeGreaterThan(200);
  });

  it("has no cell smaller than a button, and gives pictures a card's proportions", () => {
    fc.assert(
      fc.property(tables, ({ content, room, plan: { cell, shape, foot } }) => {
        if (!cell) return;
        expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(room.target);
        if (shape === "card" && content.pictures)
          expect(cell.width / (cell.height - foot)).toBeCloseTo(63 / 88, 1);
      }),
    );
  });

  const LAPTOP = { width: 1200, height: 480, rem: 16, target: 28, gap: 8 };
  const PHONE = { width: 340, height: 460, rem: 16, target: 44, gap: 6 };
  const THREE: Content = { items: 3, bins: 1, triggers: false, pictures: false, longestText: 120 };

  it.each([
    ["three cards on a laptop", {}, LAPTOP, "auto", "card cards"],
    ["three text cards on a phone", {}, PHONE, "auto", "tile list"],
    ["three pictures on a phone", { pictures: true }, PHONE, "auto", "card cards"],
    ["44 pictures", { items: 44, pictures: true }, LAPTOP, "auto", "tile cards"],
    ["triggers", { triggers: true }, LAPTOP, "auto", "row list"],
    ["a room that cannot be measured", {}, undefined, "auto", "row list"],
    ["a host that wants a list", {}, LAPTOP, "list", "row list"],
    ["a host that wants cards", {}, PHONE, "cards", "card cards"],
  ] as const)("suits %s", (_, change, room, layout, expected) => {
    const content = { ...THREE, ...change };
    const plan = fit(content, room, layout);
    expect(`${plan.shape} ${layoutOf(plan, content)}`).toBe(expected);
  });
});

describe("an arrow", () => {
  const ARROWS = {
    up: { across: 0, down: -1 },
    down: { across: 0, down: 1 },
    back: { across: -1, down: 0 },
    on: { across: 1, down: 0 },
  };
  const STACKED = { shape: "card", stacked: true, lanes: 3 } as Plan;
  const ONE_LINE = { shape: "card", stacked: false, lanes: 1 } as Plan;

  it.each([
    ["goes down a column", STACKED, [7], "0.1", "down", false, "0.4"],
    ["goes to the end of a short last line", STACKED, [7], "0.5", "down", false, "0.6"],
    ["wraps to the next line", STACKED, [7], "0.2", "on", false, "0.3"],
    ["stops at the top", STACKED, [7], "0.1", "up", false, "0.1"],
    ["goes down into the bin below", STACKED, [4, 2], "0.3", "down", false, "1.0"],
    ["goes by one place in a pile of one line", ONE_LINE, [3, 0], "0.0", "down", true, "0.1"],
    ["takes a card into an empty bin", ONE_LINE, [3, 0, 1], "0.2", "on", true, "1.0"],
    ["takes focus past an empty bin", ONE_LINE, [3, 0, 1], "0.2", "on", false, "2.0"],
    ["takes a card back to the near end of a bin", ONE_LINE, [3, 1], "1.0", "back", true, "0.3"],
  ])("%s", (_, plan, counts, from, arrow, moving, expected) => {
    const [pile, index] = from.split(".").map(Number) as [number, number];
    const to = follow(plan, counts, { pile, index }, ARROWS[arrow], moving);
    expect(`${to.pile}.${to.index}`).toBe(expected);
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
  function grid(count: number, columns: number, sense: 1 | -1): Cells {
    const box = (index: number) => ({
      left: sense * (index % columns) * 104,
      top: Math.floor(index / columns) * 64,
      width: 100,
      height: 60,
    });
    return { count, box, direction: columns === 1 ? 0 : sense };
  }
  const grids = fc
    .tuple(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 8 }), fc.constantFrom(1, -1))
    .map((sizes) => grid(...sizes));

  it("on a card finds that card, and the slot at its nearer end, in either reading direction", () => {
    fc.assert(
      fc.property(grids, fc.nat(), fc.constantFrom(0.01, 0.45, 0.55, 0.99), (cells, card, along) => {
        const index = card % cells.count;
        const { left, top } = cells.box(index);
        const point = {
          x: left + 100 * (cells.direction < 0 ? 1 - along : along),
          y: top + 60 * (cells.direction ? 0.5 : along),
        };
        expect([cellAt(cells, point), slotAt(cells, point)]).toEqual([index, index + Math.round(along)]);
      }),
    );
  });

  it.each([
    ["above a list", grid(5, 1, 1), 50, -200, 0],
    ["below a grid", grid(5, 3, 1), 10, 500, 5],
    ["past the end of a line", grid(5, 3, 1), 900, 30, 3],
    ["past the end of a line, right to left", grid(5, 3, -1), -900, 30, 3],
    ["in the blank of a short last line", grid(5, 3, 1), 230, 90, 5],
    ["in an empty bin", grid(0, 3, 1), 50, 30, 0],
  ])("%s finds the nearest slot", (_, cells, x, y, slot) => {
    expect(slotAt(cells, { x, y })).toBe(slot);
  });
});
