import { screen } from "@testing-library/react";
import { defaultLabels, type Labels, type ProblemCode } from "mtg-prompt-kit";
import * as locales from "mtg-prompt-kit/locales";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, test } from "vitest";
import { ask, spoken } from "./host.tsx";

type Samples = {
  [Key in keyof Labels as Labels[Key] extends string ? never : Key]: Labels[Key] extends (
    ...values: infer Values
  ) => string
    ? Values[]
    : never;
};

const CODES: ProblemCode[] = [
  "notAnObject",
  "notAList",
  "notAString",
  "missing",
  "duplicateId",
  "noZones",
  "wrongType",
  "tooMany",
  "unknownId",
  "missingId",
  "wrongPiles",
  "wrongPrompt",
];
const BAD_RULES = ["number", "noPlace", "allFull", "answer"] as const;
const SYMBOLS = ["W", "U", "B", "R", "G", "C", "S", "T", "Q", "P", "H", "TK", "2/W", "G/U/P"];
const standing = { card: "@1", pile: "@2", rank: "@3", count: 47 };

/** What each function is called with. A value that starts with `@` must come out in its text. */
const SAMPLES: Samples = {
  target: [
    ["player", "player-1"],
    ["card", "@1"],
    ["spell", "@1"],
  ],
  otherLibrary: [["player-1"]],
  cause: [["@1"]],
  count: [[47]],
  countOf: [[47, 47]],
  filled: [["@1", 47, 47]],
  chooseCards: [["@1", 47]],
  chooseMore: [["@1", 47]],
  full: [["@1"]],
  refused: [["@1", "@2"]],
  loyalty: [["@1"]],
  defense: [["@1"]],
  numbered: [["@1", "@2"]],
  mark: [[28]],
  marked: [["@1", "@2"]],
  grouped: [["@1", 47]],
  times: [[47]],
  rank: [[47, 47]],
  symbol: SYMBOLS.map((symbol) => [symbol.split("/")]),
  ranked: [["@1", "@2"]],
  pickUp: [["@1"]],
  putDown: [["@1"]],
  placeAt: [["@1", "@2"]],
  pickAs: [["@1", "@2"]],
  picked: [["@1"]],
  moveTo: [["@1", "@2"]],
  moveUp: [["@1"]],
  moveDown: [["@1"]],
  moveFirst: [["@1"]],
  moveLast: [["@1"]],
  look: [["@1"]],
  detailsOf: [["@1"]],
  ungroupOf: [["@1"]],
  takeOneOf: [["@1"]],
  takeOutOf: [["@1"]],
  moveAllTo: [["@1"]],
  holding: [["@1"]],
  rejected: [["@1"], [""]],
  failures: [[47]],
  invalid: [
    ...CODES.map((code) => ({ code })),
    ...BAD_RULES.map((reason) => ({ code: "badRule" as const, reason })),
  ].map((fault) => [{ ...fault, field: "@1", detail: "500" }]),
  unsupported: [["@1"]],
  pickedUp: [[standing]],
  moved: [[standing]],
  placed: [[standing]],
  restored: [[standing]],
  movedAll: [["@1", 47]],
  groupedAlike: [[47]],
  ungrouped: [["@1"]],
};

/** All that one label can say. */
function textsOf(labels: Labels, key: string): string[] {
  const label = labels[key];
  return typeof label === "string" ? [label] : SAMPLES[key].map((values) => label(...values));
}

const KEYS = Object.keys(defaultLabels);

/** Labels with no words, and those whose word is the same as in English. */
const WORDLESS = ["count", "countOf", "mark", "marked", "rank", "ranked"];
const COGNATES: Record<string, string[]> = { de: ["hand"], fr: ["source"] };

describe.each(Object.entries(locales))("%s", (language, labels) => {
  test("has every label, as a string or a function as in English", () => {
    const kinds = (all: Labels) =>
      Object.fromEntries(Object.entries(all).map(([key, label]) => [key, typeof label]));
    expect(kinds(labels)).toEqual(kinds(defaultLabels));
  });

  test("has no English left", () => {
    const english = KEYS.filter((key) =>
      textsOf(labels, key).some((text) => textsOf(defaultLabels, key).includes(text)),
    );
    expect(english.filter((key) => !WORDLESS.includes(key))).toEqual(COGNATES[language] ?? []);
    const all = KEYS.flatMap((key) => textsOf(labels, key)).join(" ");
    expect(all.match(/\b(the|of|to|is|not|and|or|cards?|player|library|move|undefined)\b/gi)).toBeNull();
  });

  test("says every name and number that English says", () => {
    const values = (all: Labels) =>
      KEYS.map((key) => [key, textsOf(all, key).map((text) => text.match(/@\d|47|500/g)?.toSorted())]);
    expect(values(labels)).toEqual(values(defaultLabels));
  });

  test("gives a bin's button other words than the ends of its pile", () => {
    const ends = [labels.libraryTopFirst, labels.libraryBottomLast];
    expect(ends).not.toContain(labels.libraryTopShort);
    expect(ends).not.toContain(labels.libraryBottomShort);
  });

  test("names the button that ends picking, and the key that stops a countdown", () => {
    expect(labels.pickHint).toContain(labels.pickInOrder);
    expect(labels.countdownKey).toMatch(/Esc|Échap/);
  });

  test("gives different buttons and bins different names", () => {
    const keys = [
      "undo",
      "reset",
      "cancel",
      "stop",
      "close",
      "confirm",
      "groupAlike",
      "ungroup",
      "pickInOrder",
      "libraryTopShort",
      "libraryBottomShort",
      "graveyard",
      "exile",
      "hand",
      "moveUp",
      "moveDown",
      "moveFirst",
      "moveLast",
      "pickUp",
      "putDown",
      "symbol",
    ];
    const texts = keys.flatMap((key) => textsOf(labels, key));
    expect([...new Set(texts)]).toEqual(texts);
  });

  test("has each button's text in its name, for voice control", () => {
    for (const [text, name] of [
      [labels.libraryTopShort, labels.moveTo("", labels.libraryTop)],
      [labels.libraryBottomShort, labels.moveTo("", labels.libraryBottom)],
      [labels.ungroup, labels.ungroupOf("")],
      [labels.takeOne, labels.takeOneOf("")],
      [labels.takeOut, labels.takeOutOf("")],
    ] as const) {
      expect(name.toLowerCase()).toContain(text.toLowerCase());
    }
  });

  test("marks copies with the letters that English uses", () => {
    expect([1, 26, 27, 703].map((copy) => labels.mark(copy))).toEqual(["A", "Z", "AA", "AAA"]);
  });

  test("a player answers a scry by its names", async () => {
    const { click, sent } = ask(scryPrompt(["Opt", "Island"]), { labels });
    await click(labels.moveTo("Opt", labels.libraryBottom));
    expect(screen.getByRole("list", { name: labels.libraryBottom })).toHaveTextContent("Opt");
    expect(spoken()).toBe(labels.moved({ card: "Opt", pile: labels.libraryBottom, rank: "1", count: 1 }));
    await click(labels.confirm);
    expect(sent()).toEqual([["Island"], ["Opt"]]);
  });
});

test.each([
  ["de", "1 Zeile.", "2 Zeilen.", "Die Karte liegt", "Alle 2 Karten liegen"],
  ["es", "1 fila.", "2 filas.", "la carta está", "las 2 cartas están"],
  ["fr", "1 ligne.", "2 lignes.", "la carte est", "les 2 cartes sont"],
  ["it", "1 riga.", "2 righe.", "la carta è", "le 2 carte sono"],
  ["ja", "1行", "2行", "1枚", "2枚"],
] as const)("%s counts one and several", (language, row, rows, card, cards) => {
  const { groupedAlike, movedAll } = { ...locales }[language];
  expect([groupedAlike(1), groupedAlike(2), movedAll("", 1), movedAll("", 2)]).toEqual(
    [row, rows, card, cards].map((words) => expect.stringContaining(words)),
  );
});

test("zero is singular in French alone", () => {
  expect(locales.fr.groupedAlike(0)).toContain("0 ligne.");
  expect(locales.es.groupedAlike(0)).toContain("0 filas.");
});

test("symbols and targets are worded whole", () => {
  expect(locales.de.symbol(["G", "U", "P"])).toBe("phyrexianisches grünes oder blaues Mana");
  expect(locales.ja.symbol(["W", "U"])).toBe("白または青マナ");
  expect(locales.it.target("player", "player-1")).toBe("giocatore 1");
  expect(locales.it.target("constructor", "7")).toBe("constructor 7");
});
