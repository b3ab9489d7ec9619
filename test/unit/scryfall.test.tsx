import { screen, within } from "@testing-library/react";
import { fromScryfall } from "mtg-prompt-kit/scryfall";
import { describe, expect, it } from "vitest";
import { layouts } from "../../stories/fixtures/layouts.ts";
import { ask, row } from "./host.tsx";

const pictured = (face, address = face.name) => ({
  ...face,
  image_uris: { normal: address, art_crop: "cropped" },
});

/** Scryfall puts a picture on each face that has colours of its own, and otherwise on the card. */
function withPictures(card) {
  if (!card.card_faces?.[0].colors) return pictured(card);
  return {
    ...card,
    card_faces: card.card_faces.map((face, index) => pictured(face, `${face.name} ${index}`)),
  };
}

const DECK = Object.values(layouts).map(({ scryfall }) => withPictures(scryfall));
const sent = (name, identity = {}, more = {}) => ({ id: "card", identity: { name, ...identity }, ...more });

function show(card, cards: unknown[] = DECK) {
  const input = { type: "scry", cards: [{ ...card, id: "card" }], zones: ["libraryTop", "hand"] };
  const view = ask({ input }, fromScryfall(cards));
  return { ...view, face: row("card").querySelector<HTMLElement>('[data-part="face"]')! };
}

describe("finding a card", () => {
  const { cardImage, displayCard } = fromScryfall([
    pictured({ name: "Brainstorm", layout: "art_series", set: "aice", collector_number: "1" }, "art"),
    pictured(
      {
        name: "Trio // Brainstorm",
        layout: "adventure",
        card_faces: [{ name: "Trio" }, { name: "Brainstorm" }],
      },
      "trio",
    ),
    pictured({ name: "Brainstorm", layout: "token" }, "token"),
    pictured({ name: "Brainstorm", set: "ice", collector_number: "61" }, "ice"),
    pictured({ name: "Brainstorm", set: "mmq", collector_number: "61" }, "mmq"),
    pictured({ name: "Clone", set: "lea", collector_number: "7" }, "clone"),
    pictured(
      { name: "Spirit", layout: "token", colors: ["W"], power: "1", toughness: "1", oracle_text: "Flying" },
      "white",
    ),
    pictured(
      { name: "Spirit", layout: "token", colors: ["R", "W"], power: "3", toughness: "2" },
      "red and white",
    ),
  ]);

  it.each([
    ["by set and number", sent("Brainstorm", { setCode: "MMQ", cardNumber: "61" }), "mmq"],
    [
      "by Scryfall's set and number",
      { id: "a", name: "Brainstorm", set: "mmq", collector_number: "61" },
      "mmq",
    ],
    [
      "by set and number under an unknown name",
      sent("Gedankenwirbel", { setCode: "MMQ", cardNumber: "61" }),
      "mmq",
    ],
    ["by its whole name, before a face, a token or an art card", sent("Brainstorm"), "ice"],
    [
      "by name, where the number is an art card's",
      sent("Brainstorm", { setCode: "AICE", cardNumber: "1" }),
      "ice",
    ],
    ["by name, where it copies another card", sent("Brainstorm", { setCode: "LEA", cardNumber: "7" }), "ice"],
    ["by a face's name", sent("Trio"), "trio"],
    ["a token for a token", sent("Brainstorm", { isToken: true }), "token"],
    ["the card for a token that copies it", sent("Clone", { isToken: true }), "clone"],
    [
      "the token that looks the same",
      sent("Spirit Token", { isToken: true }, { color: "WR", power: "3", toughness: "2" }),
      "red and white",
    ],
    [
      "no card by a token's number",
      sent("Elf Token", { isToken: true, setCode: "LEA", cardNumber: "7" }),
      undefined,
    ],
    ["no token for a card", sent("Spirit"), undefined],
    ["nothing for a face-down card", sent("Clone", {}, { isFaceDown: true }), undefined],
    ["nothing for a name that objects inherit", sent("constructor"), undefined],
    ["nothing for no name", { id: "a" }, undefined],
  ])("finds %s", (_, card, address) => {
    expect(cardImage(card, "front")).toBe(address);
    expect(displayCard(card) === card, "an unknown card is left as it is").toBe(address === undefined);
  });

  it("gives a token with no abilities none from its namesake", () => {
    expect(displayCard(sent("Spirit Token", { isToken: true }, { text: "" })).oracle_text).toBeUndefined();
  });
});

describe("the list", () => {
  it("may have entries that are no card", () => {
    const others = [
      null,
      3,
      "Opt",
      [],
      {},
      { name: 4 },
      { object: "set", name: "Opt" },
      { name: "A", card_faces: [null] },
    ];
    expect(fromScryfall([...others, pictured({ name: "Opt" })]).cardImage(sent("Opt"))).toBe("Opt");
  });

  it("says what to pass in place of a whole reply, or of anything else", () => {
    expect(() => fromScryfall({ object: "list", data: DECK } as any)).toThrow("fromScryfall(reply.data)");
    for (const wrong of [undefined, "Opt", DECK[0]])
      expect(() => fromScryfall(wrong)).toThrow("an array of cards");
  });

  it("is read once, and a look-up touches only the card that it finds", () => {
    const touched = new Set();
    const watched = (card) => new Proxy(card, { get: (_, field) => (touched.add(card.name), card[field]) });
    const scryfall = fromScryfall(DECK.map(watched));
    touched.clear();
    scryfall.displayCard(layouts.saga.engine);
    scryfall.cardImage(sent("Unknown"));
    expect([...touched]).toEqual(["The Long Tide"]);
  });
});

describe("the engine's card, joined", () => {
  it.each([
    ["split", "Hot // Cold", /^Hot \/\/ Cold1 \/\/ 1InstantHot 1 Hot deals.*Cold 1 Tap target permanent\.$/],
    ["adventure", "Hill Ogre // Hurl", /^Hill Ogre2Creature — OgreTrampleHurl.*Adventure.*4\/3$/],
    ["flip", "Temple Novice // Aki the Serene", /Aki the Serene.*Double strike1\/1$/],
    ["transform", "Moor Shepherd 0", /^Moor Shepherd.*Front face.*2\/2$/],
    ["modal", "Bog Bargain 0", /^Bog Bargain.*lose 2 life\.$/],
    ["meld", "Dawn Sister", /^Dawn Sister.*4\/3$/],
    ["reversible", "Mirror Oracle 0", /^Mirror Oracle3.*1\/4$/],
    ["saga", "The Long Tide", /Saga.*Draw two cards\.$/],
    ["battle", "Siege of Highmoor 0", /gain 4 life\.5$/],
    ["planeswalker", "Ilva, Tide Reader", /after this one\.4$/],
    ["token", "Spirit", /^Spirit Token.*Flying1\/1$/],
  ])("has its picture and all its words in the layout %s", (layout, address, words) => {
    const { face } = show(layouts[layout].engine);
    expect(face.querySelector("img")).toHaveAttribute("src", address);
    expect(face).toHaveTextContent(words);
  });

  it.each([{ isDoubleFaced: true, isTransformed: true }, {}])(
    "shows the back that it is named after, and turns to the front (%j)",
    async (state) => {
      const { face, click } = show(sent("Moor Howler", {}, state));
      expect(face.querySelector("img")).toHaveAttribute("src", "Moor Howler 1");
      await click("Look at Moor Howler");
      await click("Turn over");
      expect(screen.getByRole("dialog").querySelector("img")).toHaveAttribute("src", "Moor Shepherd 0");
      expect(screen.getByRole("dialog")).toHaveTextContent(/Moor Shepherd.*no spells were cast.*2\/2/);
    },
  );

  it("has a melded card's picture", () => {
    const melded = sent("Endless Day", {}, { isDoubleFaced: true, isTransformed: true });
    const { face } = show(melded, [pictured({ name: "Endless Day", layout: "meld" })]);
    expect(face.querySelector("img")).toHaveAttribute("src", "Endless Day");
  });

  it("has a Vehicle's power and toughness", () => {
    const copter = sent(
      "Copter",
      {},
      { types: ["Artifact"], subtypes: ["Vehicle"], power: null, toughness: null },
    );
    const { face } = show(copter, [
      { name: "Copter", type_line: "Artifact — Vehicle", power: "3", toughness: "3" },
    ]);
    expect(within(face).getByText("3/3")).toBeVisible();
  });

  it.each(["meld", "transform", "adventure"])("keeps its present state in the layout %s", (layout) => {
    const { engine } = layouts[layout];
    const grown = show({ ...engine, power: "9", toughness: "8", color: "U" });
    expect(grown.face).toHaveTextContent(/9\/8$/);
    expect(grown.face.querySelector(".mpk-card")).toHaveAttribute("data-color", "U");
    grown.unmount();
    const land = { ...engine, types: ["Land"], subtypes: [], power: null, toughness: null };
    expect(show(land).face).not.toHaveTextContent(/\d\/\d/);
  });

  it("has a printing's own words, and a land keeps its colour", () => {
    const english = { name: "Falls", type_line: "Land", oracle_text: "{T}: Add {U}.", colors: [] };
    const printed = {
      printed_name: "Chutes",
      printed_type_line: "Terrain",
      printed_text: "{T} : Ajoutez {U}.",
    };
    const { face } = show(sent("Falls", {}, { types: ["Land"], text: english.oracle_text }), [
      { ...english, ...printed },
    ]);
    expect(face).toHaveTextContent(/^ChutesTerrain : Ajoutez \.$/);
    expect(face.querySelector(".mpk-card")).toHaveAttribute("data-color", "U");
    expect(screen.getByRole("button", { name: "Move Chutes to Hand" })).toBeVisible();
  });

  it.each([
    ["split", /^0 \/\/ 1.*0 1 Texte 0.*1 1 Texte 1$/],
    ["adventure", /^02Type 0Texte 01 Type 1Texte 14\/3$/],
    ["transform", /^01Type 0.*Texte 02\/2$/],
  ])("has the printed words of each face in the layout %s", (layout, words) => {
    const { engine, scryfall } = layouts[layout];
    const card_faces = scryfall.card_faces.map((face, index) => ({
      ...face,
      printed_name: `${index}`,
      printed_type_line: layout === "split" ? "Type" : `Type ${index}`,
      printed_text: `Texte ${index}`,
    }));
    expect(show(engine, [{ ...scryfall, card_faces }]).face).toHaveTextContent(words);
  });

  it("changes neither the engine's card nor Scryfall's", () => {
    const engines = Object.values(layouts).map(({ engine }) => engine);
    const before = structuredClone([engines, DECK]);
    engines.forEach(fromScryfall(DECK).displayCard);
    expect([engines, DECK]).toEqual(before);
  });
});
