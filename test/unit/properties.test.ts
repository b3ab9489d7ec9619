import fc from "fast-check";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { parseRules, tokenize } from "../../src/card/rules.ts";
import { toItems } from "../../src/model/piles.ts";
import { apply, canUndo, createTable } from "../../src/model/table.ts";
import { readFace } from "../../src/protocol/face.ts";
import { readOracle } from "../../src/protocol/oracle.ts";
import { readPrompt, reorder, scry } from "../../src/protocol/prompt.ts";

fc.configureGlobal({ seed: 20270104, numRuns: 500 });

const names = fc.array(fc.constantFrom("A", "B", "C"), { maxLength: 8 });
const zones = fc.array(fc.constantFrom("libraryTop", "graveyard", "exile"), { minLength: 1, maxLength: 4 });
const questions = fc.oneof(
  names.map((cards) => reorder.read(reorderPrompt(cards).input).value!),
  fc.tuple(names, zones).map(([cards, bins]) => scry.read(scryPrompt(cards, { zones: bins }).input).value!),
);

// Keys, piles and indexes run past both ends, so that plays that make no sense are tried too.
const number = fc.integer({ min: -1, max: 8 });
const pile = fc.integer({ min: -1, max: 4 });
const plays = fc.array<any>(
  fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        type: fc.constantFrom("move", "moveItem"),
        key: number,
        to: fc.record({ pile, index: number }),
        hold: fc.boolean(),
      }),
    },
    fc.record({ type: fc.constantFrom("pickUp", "ungroup", "pick"), key: number }),
    fc.record({ type: fc.constant("moveAll"), pile }),
    { weight: 2, arbitrary: fc.record({ type: fc.constant("send"), key: number, pile }) },
    {
      weight: 2,
      arbitrary: fc.record({
        type: fc.constantFrom("putDown", "cancel", "group", "undo", "reset", "startPicking", "stopPicking"),
      }),
    },
  ),
  { maxLength: 60, size: "max" },
);

it("holds every id exactly once after any plays, and undoes back to the start", () => {
  fc.assert(
    fc.property(questions, plays, (question, sequence) => {
      const ids = question.items.map(({ id }) => id).sort();
      let table = createTable(question);
      for (const play of sequence) {
        table = apply(table, play, question);
        const piles = toItems(table.piles, question.items);
        expect(piles).toHaveLength(question.zones.length);
        expect(
          piles
            .flat()
            .map(({ id }) => id)
            .sort(),
        ).toEqual(ids);
      }
      while (canUndo(table)) table = apply(table, { type: "undo" }, question);
      expect(table.piles).toEqual(createTable(question).piles);
    }),
  );
});

const anything = fc.jsonValue({ maxDepth: 2 });
const mostly = (arbitrary) => fc.oneof({ weight: 8, arbitrary }, anything);
const loose = (model) => mostly(fc.record(model, { requiredKeys: [] }));
const cosmetics = Object.fromEntries(
  ["name", "identity", "color", "manaCost", "types", "subtypes", "power", "text"].map((key) => [
    key,
    anything,
  ]),
);
const entry = mostly(
  fc.record(
    { ...cosmetics, id: mostly(fc.string({ maxLength: 2 })), card: loose(cosmetics), oracle: anything },
    { requiredKeys: ["id"] },
  ),
);
const entries = mostly(fc.array(entry, { maxLength: 3 }));
const inputs = mostly(
  fc.record({
    items: entries,
    cards: entries,
    zones: mostly(zones),
    presentation: loose({ title: anything, targets: anything }),
  }),
);

it.each([
  [reorder, "items"],
  [scry, "cards"],
])("reads any JSON as its own ids or as a fault (%#)", (type, list) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(inputs, (input: any) => {
      const { value, fault } = type.read(input);
      outcomes.add(fault?.code);
      if (fault) {
        expect(fault.field).toMatch(/^input/);
        return;
      }
      const ids = value.items.map(({ id }) => id);
      expect(ids).toEqual(input[list].map(({ id }) => id));
      expect(new Set(ids).size).toBe(ids.length);
      const identify = (each) => readPrompt({ input: each }, type.name).identity;
      expect(identify(input)).toBe(identify(structuredClone(input)));
      for (const { card } of value.items) expect(readFace(card).colors).toMatch(/^W?U?B?R?G?$/);
    }),
  );
  expect([...outcomes]).toEqual(expect.arrayContaining([undefined, "notAnObject", "notAList", "notAString"]));
});

const pieces = [
  "{",
  "}",
  "(",
  ")",
  "[",
  "]",
  "•",
  "\n",
  " ",
  "/",
  ":",
  "W",
  "P",
  "2",
  "{T}",
  "{G/U/P}",
  "[+1]: ",
  "é",
  "😀",
];
const texts = fc
  .array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" })
  .map((parts) => parts.join(""));
const print = (tokens) =>
  tokens.map((token) => (token.parts ? `{${token.parts.join("/")}}` : token)).join("");
const ink = (text) => text.replace(/\s/g, "");

it("loses no character of rules text", () => {
  fc.assert(
    fc.property(texts, (text) => {
      const lines = parseRules(text).map(
        ({ mode, loyalty, runs }) =>
          (mode ? "•" : "") + (loyalty && `[${loyalty}]:`) + print(runs.flatMap(({ tokens }) => tokens)),
      );
      // A loyalty cost may come with or without its brackets.
      const unbracketed = (words) => ink(words).replace(/\[([+−](?:\d{1,3}|X)|0)\]:/g, "$1:");
      expect(unbracketed(lines.join(""))).toBe(unbracketed(text));
    }),
  );
});

it("takes only notes from the end of an oracle, and never all of it", () => {
  fc.assert(
    fc.property(texts, (text) => {
      const oracle = text.trim();
      const { rules, notes } = readOracle(oracle);
      expect(oracle.startsWith(rules)).toBe(true);
      expect(rules === "").toBe(oracle === "");
      for (const note of notes) expect(oracle.slice(rules.length)).toContain(note);
    }),
  );
});

// A quadratic parser would run into the test's time limit by orders of magnitude.
it.each(["{", "}", "[", "]", "(", ")", "[]", " [x]", "(a: [", "•", "{W}"])(
  "parses a flood of %s",
  (piece) => {
    const flood = `x${piece.repeat(100_000)}`;
    expect(print(tokenize(flood))).toBe(flood);
    expect(parseRules(flood).length).toBeGreaterThan(0);
    expect(flood.startsWith(readOracle(flood).rules)).toBe(true);
  },
);
