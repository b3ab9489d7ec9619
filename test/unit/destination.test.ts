import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { destinationOf, type Reading, readDestination } from "../../src/protocol/route.ts";
import type { WirePrompt } from "../../src/protocol/types.ts";
import measuredCards from "../fixtures/forge-cards.json";

const TOP: Reading = { zone: "libraryTop", alsoElsewhere: false };
const BOTTOM: Reading = { zone: "libraryBottom", alsoElsewhere: false };

const NO_LIBRARY: Reading = { zone: undefined, alsoElsewhere: true };

const PONDER = "Look at the top three cards of your library, then put them back in any order.";
const IMPULSE = "Put one of them into your hand and the rest on the bottom of your library in any order.";
const SCRY =
  "(To scry 2, look at the top two cards of your library, then put any number of them on the bottom and the rest on top in any order.)";

function promptFrom(text: string | null, sourceAbilityText?: string | null): WirePrompt {
  return { sourceCard: { id: "source", text }, sourceAbilityText, input: { type: "reorder" } };
}

const read = (text: string | null): Reading | undefined => readDestination(promptFrom(text));

describe("cards played on Forge", () => {
  const EITHER_END = ["Ransack", "Lim-Dûl's Vault", "Munda, Ambush Leader", "Spin into Myth"];
  const played = measuredCards.flatMap(({ name, prompts }) =>
    prompts.map(({ text, direction }) => ({ name, text, direction, count: prompts.length })),
  );

  it.each(played.filter(({ name, direction }) => direction !== "not drawn" && !EITHER_END.includes(name)))(
    "$name is read as the end that its cards went to",
    ({ text, direction, count }) => {
      const { zone } = direction === "reversed" ? TOP : BOTTOM;
      expect(read(text)).toEqual({ zone, alsoElsewhere: count > 1 });
    },
  );

  it.each(EITHER_END)("%s, which orders for either end, is not read", (card) => {
    expect(read(played.find(({ name }) => name === card)!.text)).toBeUndefined();
  });

  it.each(played.filter(({ direction, count }) => direction === "not drawn" && count === 1))(
    "$name, whose cards the player never drew, is read as no end of a library",
    ({ text }) => expect(destinationOf(promptFrom(text))).toBeUndefined(),
  );
});

describe("wording", () => {
  it.each([
    [
      "one card to the bottom, the rest on top",
      "Put one on the bottom and the rest on top in any order.",
      TOP,
    ],
    [
      "one card on top, the rest to the bottom",
      "Put one on top and the rest on the bottom in any order.",
      BOTTOM,
    ],
    ["back, but on the bottom", "Put the rest back on the bottom of your library in any order.", BOTTOM],
    ["a single card in another ability", `You may put that card on the bottom.\r\n${PONDER}`, TOP],
    ["a line with no full stop", "Champion of the bottom\r\nPut them back in any order.", TOP],
    ["scry's reminder text beside an order", `Scry 2. ${SCRY}\n${IMPULSE}`, BOTTOM],
    ["a random order beside a chosen one", `Put the rest on the bottom in a random order.\n${PONDER}`, TOP],
    ["capitals", PONDER.toUpperCase(), TOP],
    ["exile", "Exile all creatures.", NO_LIBRARY],
    ["the battlefield", "Return all land cards from your graveyard to the battlefield.", NO_LIBRARY],
    ["exile from the top", "Exile cards from the top of your library until you exile a land.", NO_LIBRARY],
    ["exile beside scry's reminder text", `Exile all creatures. Scry 2. ${SCRY}`, NO_LIBRARY],
    [
      "an order for the battlefield, with the rest at random",
      "Put any number of them onto the battlefield. Put the rest on the bottom in a random order.",
      NO_LIBRARY,
    ],
  ])("reads %s", (_, text, reading) => expect(read(text)).toEqual(reading));

  it.each([
    ["two abilities that disagree", `${PONDER}\n${IMPULSE}`],
    ["a choice of ends", "Put all attacking creatures on the top or bottom of their owners' libraries."],
    ["reminder text alone", `Scry 2. ${SCRY}`],
    [
      "one card on top",
      "Put one of those cards back on top of your library. Put the rest into your graveyard.",
    ],
    ["several to a hand and one on top", "Put two of them into your hand and one on top of your library."],
    ["a planar deck", "Put the rest on the bottom of your planar deck in any order."],
    ["exile, and later the bottom", "Exile target creature. Its owner puts that card on the bottom."],
    ["Portuguese, which has the word exile", "Exile cards do cemitério. Coloque o resto no topo."],
    ["French, which has it too", "Il exile le reste, puis met ces cartes au-dessus de sa bibliothèque."],
    ["another language", "Lege sie dann in beliebiger Reihenfolge zurück."],
    ["an empty text", ""],
    ["no text", null],
  ])("cannot tell from %s", (_, text) => expect(read(text)).toBeUndefined());
});

describe("the number of cards", () => {
  const endFor = (text: string, length: number) => {
    const items = Array.from({ length }, (_, at) => ({ id: `${at}`, card: { id: `${at}` } }));
    return destinationOf({ ...promptFrom(text), input: { type: "reorder", items } });
  };

  it("may be less than the text names, but not more", () => {
    expect([2, 3, 4].map((count) => endFor(PONDER, count))).toEqual(["libraryTop", "libraryTop", undefined]);
  });

  it.each([
    "Look at the top X cards of your library, then put them back in any order. Draw two cards.",
    "Put any number of target cards from your graveyard on top of your library. Draw two cards.",
    "Put the cards in your hand on top of your library in any order.",
  ])("has no limit in %j", (text) => expect(endFor(text, 40)).toBe("libraryTop"));
});

describe("the ability's text", () => {
  it("decides where the card's abilities disagree", () => {
    expect(destinationOf(promptFrom(`${PONDER}\n${IMPULSE}`, IMPULSE))).toBe("libraryBottom");
  });

  it("needs no source card", () => {
    expect(destinationOf({ sourceAbilityText: PONDER })).toBe("libraryTop");
  });

  it("is final when it cannot tell, since the card's text may be about another ability", () => {
    expect(destinationOf(promptFrom(PONDER, "Ripple 4"))).toBeUndefined();
  });

  it.each([undefined, null, "", " \n"])("gives way to the card's text when it is %j", (blank) => {
    expect(destinationOf(promptFrom(PONDER, blank))).toBe("libraryTop");
  });
});

describe("bad input", () => {
  const readAnything = (prompt: unknown): Reading | undefined => readDestination(prompt as WirePrompt);

  it.each([null, undefined, 7, PONDER, {}, { sourceCard: null }, { sourceCard: { text: [PONDER] } }])(
    "%j has no destination",
    (prompt) => expect(readAnything(prompt)).toBeUndefined(),
  );

  it("never throws", () => {
    const sourceCard = fc.oneof(fc.anything(), fc.record({ text: fc.anything() }));
    fc.assert(
      fc.property(fc.record({ sourceCard, sourceAbilityText: fc.anything() }), (prompt) => {
        expect(() => readAnything(prompt)).not.toThrow();
      }),
    );
  });

  // A pattern that went back over the text would take minutes at this length, far past the test's time limit.
  it.each([
    "(",
    "a",
    " ",
    "put ",
    "put all ",
    "put the a",
    "the rest ",
    "return all ",
    "two cards ",
    "exile ",
  ])("reads a megabyte of %j", (piece) => {
    const text = piece.repeat(1_000_000 / piece.length);
    expect(read(`${text}. ${PONDER}`)).toEqual(TOP);
    expect(destinationOf(promptFrom(text))).toBeUndefined();
  });
});
