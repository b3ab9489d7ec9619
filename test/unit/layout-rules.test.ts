// @vitest-environment node
import { describe, expect, it } from "vitest";
import { fit } from "../../src/layout/fit.ts";
import type { Room } from "../../src/layout/plan.ts";
import { contentOfScry, only, type RuledScry } from "../layout/rules.ts";

/** The room that the stock prompt leaves its bins at 1280x650, 360x640 and 740x360. */
const LAPTOP: Room = { width: 1244, height: 520, rem: 16, buttonSize: 32, gap: 10, rowGap: 4, thumbnail: 72 };
const PHONE: Room = { width: 352, height: 534, rem: 16, buttonSize: 44, gap: 4, rowGap: 4, thumbnail: 72 };
const ON_ITS_SIDE: Room = { ...PHONE, width: 732, height: 264 };
const ROOMS = Object.entries({ "a laptop": LAPTOP, "a phone": PHONE, "a phone on its side": ON_ITS_SIDE });

const EXACTLY_TWO = { min: 2, max: 2 };

const DIALOGS = {
  "Collected Company": {
    cards: 6,
    zones: ["libraryBottom", "battlefield"],
    bins: { battlefield: { label: "Battlefield", max: 2, accepts: only(0, 2, 3), ordered: false } },
  },
  "Dig Through Time": {
    cards: 7,
    zones: ["libraryBottom", "hand"],
    bins: { hand: { ...EXACTLY_TWO, ordered: false } },
  },
  "a mulligan": {
    cards: 7,
    zones: ["hand", "libraryBottom"],
    bins: { hand: { ordered: false }, libraryBottom: EXACTLY_TWO },
  },
  "a mulligan whose hand has an order": {
    cards: 7,
    zones: ["hand", "libraryBottom"],
    bins: { libraryBottom: EXACTLY_TWO },
  },
  "Telling Time": {
    cards: 3,
    zones: ["hand", "libraryTop", "libraryBottom"],
    bins: { hand: { max: 1 }, libraryTop: { max: 1 }, libraryBottom: { max: 1 } },
  },
  "at most one on top": { cards: 4, zones: ["libraryTop", "graveyard"], bins: { libraryTop: { max: 1 } } },
  "Fact or Fiction": {
    cards: 5,
    zones: ["one", "two"],
    bins: { one: { label: "Pile 1", ordered: false }, two: { label: "Pile 2", ordered: false } },
  },
  "locked piles": {
    cards: 5,
    zones: ["libraryTop", "libraryBottom"],
    bins: { libraryTop: { accepts: only(0, 1, 2) }, libraryBottom: { accepts: only(3, 4) } },
  },
  "up to a mana value": {
    cards: 6,
    zones: ["libraryBottom", "battlefield"],
    bins: { battlefield: { label: "Battlefield", ordered: false } },
  },
} satisfies Record<string, RuledScry>;

const binsOf = (scry: RuledScry, room: Room | undefined, pictures = true) =>
  fit(contentOfScry(scry, pictures), room, "auto").bins;

describe.each(ROOMS)("on %s", (_, room) => {
  it.each(Object.entries(DIALOGS))("%s is all in view, with the buttons for its task", (name, scry) => {
    for (const pictures of [true, false]) {
      const { bins, height } = fit(contentOfScry(scry, pictures), room, "auto");
      expect(height).toBeLessThanOrEqual(room.height);
      for (const { scrolls, sends, steps } of bins) {
        expect(scrolls).toBe(false);
        if (name === "locked piles") expect([sends, steps > 0]).toEqual(["none", true]);
        else expect(sends).not.toBe("none");
      }
    }
  });

  it.each(["Collected Company", "Dig Through Time", "a mulligan", "at most one on top"] as const)(
    "the bin with a max in %s has pictures nearly as large as the others",
    (name) => {
      const bins = binsOf(DIALOGS[name], room);
      const widths = bins.map(({ grid }) => grid!.face.width);
      expect(bins.map(({ form }) => form)).toEqual(["card", "card"]);
      expect(Math.min(...widths)).toBeGreaterThan(0.9 * Math.max(...widths));
    },
  );

  it.each(["Telling Time", "locked piles"] as const)("the bins of %s share one form", (name) => {
    expect(new Set(binsOf(DIALOGS[name], room, false).map(({ form }) => form)).size).toBe(1);
    const pictures = binsOf(DIALOGS[name], room).map(({ form, grid }) => `${form} ${grid!.face.width}`);
    expect(new Set(pictures).size).toBe(1);
  });
});

it.each(["a mulligan", "a mulligan whose hand has an order"] as const)(
  "%s has pictures of at least 72 px on a phone, also in a page with margins or under a longer header",
  (name) => {
    for (const size of [{}, { height: 500 }, { width: 336, height: 500 }]) {
      for (const { form, grid } of binsOf(DIALOGS[name], { ...PHONE, ...size })) {
        expect(form).toBe("card");
        expect(grid!.face.width).toBeGreaterThanOrEqual(72);
      }
    }
  },
);

it("locked piles keep their steps on a phone whose page has margins", () => {
  for (const height of [460, 480, 500, 520]) {
    for (const pictures of [true, false]) {
      const bins = binsOf(DIALOGS["locked piles"], { ...PHONE, width: 336, height }, pictures);
      expect(bins.map(({ steps }) => steps)).not.toContain(0);
    }
  }
});

describe.each([...ROOMS, ["a server", undefined] as const])("on %s, a bin", (_, room) => {
  it("has a place for each card that its max and its accepts allow", () => {
    const company = DIALOGS["Collected Company"];
    const oneHit = { ...company, bins: { battlefield: { max: 2, accepts: only(0) } } };
    expect(binsOf(company, room).map(({ fixedSlots }) => fixedSlots)).toEqual([0, 2]);
    expect(binsOf(oneHit, room).map(({ fixedSlots }) => fixedSlots)).toEqual([0, 1]);
  });

  it("with no order, or for one card, has neither steps nor a place for its rank", () => {
    const bins = [...binsOf(DIALOGS["Fact or Fiction"], room), ...binsOf(DIALOGS["Telling Time"], room)];
    expect(bins.filter(({ steps, showsRank }) => steps > 0 || showsRank)).toEqual([]);
  });

  it("with no order keeps a place for its rank if its cards have no send button", () => {
    const { bins, ...locked } = DIALOGS["locked piles"];
    const unordered = { ...locked, bins: { ...bins, libraryTop: { ...bins.libraryTop, ordered: false } } };
    expect(binsOf(unordered, room)[0]).toMatchObject({ steps: 0, showsRank: true });
  });

  it("is laid out as in a plain scry if it only has a min", () => {
    for (const cards of [1, 3]) {
      const plain = { cards, zones: ["libraryTop", "libraryBottom"], bins: {} };
      const bins = binsOf({ ...plain, bins: { libraryBottom: { min: 1 } } }, room);
      expect(bins).toEqual(binsOf(plain, room));
      expect(bins.map(({ showsRank }) => showsRank)).toEqual([true, true]);
    }
  });
});
