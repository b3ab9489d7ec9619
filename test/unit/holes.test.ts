// @vitest-environment node
// Where the cards lie: the holes that they leave, and the picks that have not yet moved.
import fc from "fast-check";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { locate } from "../../src/model/piles.ts";
import { rowsIn } from "../../src/model/slots.ts";
import { apply, createTable, type Play, type Table } from "../../src/model/table.ts";
import { scry } from "../../src/protocol/prompt.ts";

fc.configureGlobal({ seed: 20270104, numRuns: 300 });

const questions = fc
  .tuple(
    fc.array(fc.constantFrom("A", "B", "C"), { minLength: 2, maxLength: 7, size: "max" }),
    fc.constantFrom(["libraryTop", "graveyard"], ["hand", "libraryTop", "exile"]),
  )
  .map(([cards, zones]) => scry.read(scryPrompt(cards, { zones: [...zones] }).input).value!);

const key = fc.nat(6);
const pile = fc.nat(2);
const send = fc.record({ type: fc.constant("send"), key, pile });
const pick = fc.record({ type: fc.constant("pick"), key });
const plain = (...types) => fc.record({ type: fc.constantFrom(...types), pile });
const runOf = (...plays) => fc.array<Play>(fc.oneof(...plays) as any, { maxLength: 30, size: "max" });
const anyPlays = runOf(
  send,
  pick,
  pick,
  plain("startPicking"),
  fc.record({
    type: fc.constantFrom("move", "moveItem", "pickUp", "ungroup"),
    key,
    to: fc.record({ pile, index: key }),
    hold: fc.boolean(),
  }),
  plain("putDown", "cancel", "group", "undo", "undo", "reset", "moveAll", "stopPicking"),
);

const playAll = (table: Table, plays: Play[], question) =>
  plays.reduce((before, play) => apply(before, play, question), table);

/** The key of the row in each slot, and nothing for a hole. */
const lying = ({ piles, slots }: Table) =>
  piles.map((rows, bin) => rowsIn(slots[bin]!, rows).map((row) => row?.[0]));
const withoutHoles = (table: Table) => lying(table).map((keys) => keys.filter((each) => each !== undefined));
const order = ({ piles }: Table) => piles.map((rows) => rows.map(([first]) => first));

/** Each row's bin and slot. */
const spots = (table: Table) =>
  new Map(
    order(table).flatMap((keys, bin) => keys.map((each) => [each, [bin, table.slots[bin]!.indexOf(each)]])),
  );

it("moves no other card, in any run of sends and their Undo, whatever came before", () => {
  fc.assert(
    fc.property(questions, anyPlays, runOf(send, send, plain("undo")), (question, earlier, run) => {
      const settled = playAll(createTable(question), [...earlier, { type: "putDown" }], question);
      let table: Table = { ...settled, past: [] };
      const sent: number[] = [];
      for (const play of run) {
        const next = apply(table, play, question);
        const [before, after] = [spots(table), spots(next)];
        const moved = [...after.keys()].filter(
          (each) => String(before.get(each)) !== String(after.get(each)),
        );
        if (next === table) continue;
        expect(moved).toEqual([play.type === "send" ? play.key : sent.pop()]);
        if (play.type === "send") sent.push(play.key);
        table = next;
      }
    }),
  );
});

it("gives a card the slot that it first had in a bin, and a list the same order", () => {
  let returns = 0;
  fc.assert(
    fc.property(questions, runOf(send), (question, run) => {
      let table = createTable(question);
      const arrivals = order(table);
      for (const play of run as (Play & { key: number; pile: number })[]) {
        const arrived = arrivals[play.pile];
        const from = locate(table.piles, play.key);
        table = apply(table, play, question);
        if (!arrived || !from || from.pile === play.pile) continue;
        if (arrived.includes(play.key)) returns++;
        else arrived.push(play.key);
        expect(lying(table)[play.pile]!.indexOf(play.key)).toBe(arrived.indexOf(play.key));
        const there = order(table)[play.pile]!;
        expect(there).toEqual(arrived.filter((each) => there.includes(each)));
      }
    }),
  );
  expect(returns).toBeGreaterThan(100);
});

it("has no more slots in a bin than there are items, and sends the picks and then the rest as they lie", () => {
  let outOfOrder = 0;
  fc.assert(
    fc.property(questions, anyPlays, (question, run) => {
      let table = createTable(question);
      for (const play of run) {
        table = apply(table, play, question);
        for (const slots of table.slots) {
          expect(slots.length).toBeLessThanOrEqual(question.items.length);
          expect(new Set(slots).size).toBe(slots.length);
        }
        const { picks = [] } = table;
        const expected = withoutHoles(table).map((keys) => [
          ...picks.filter((each) => keys.includes(each)),
          ...keys.filter((each) => !picks.includes(each)),
        ]);
        expect(order(table)).toEqual(expected);
        if (String(expected) !== String(withoutHoles(table))) outOfOrder++;
      }
    }),
  );
  expect(outOfOrder).toBeGreaterThan(100);
});

it("moves no card for a pick or its Undo, and lays them all in order when picking ends", () => {
  fc.assert(
    fc.property(questions, anyPlays, runOf(pick, pick, plain("undo")), (question, earlier, run) => {
      const start = {
        ...playAll(createTable(question), [...earlier, { type: "startPicking" }], question),
        past: [],
      };
      let table: Table = start;
      for (const play of run) {
        table = apply(table, play, question);
        expect(lying(table)).toEqual(lying(start));
      }
      const ended = apply(table, { type: "stopPicking" }, question);
      expect(order(ended)).toEqual(order(table));
      expect(withoutHoles(ended)).toEqual(order(ended));
    }),
  );
});

it("closes a bin's holes for any other move in it", () => {
  const question = scry.read(scryPrompt(["A", "B", "C"]).input).value!;
  const sent = apply(createTable(question), { type: "send", key: 0, pile: 1 }, question);
  expect(lying(sent)).toEqual([[undefined, 1, 2], [0]]);
  const moved = apply(sent, { type: "move", key: 2, to: { pile: 0, index: 0 } }, question);
  expect(lying(moved)).toEqual([[2, 1], [0]]);
  expect(order(apply(moved, { type: "send", key: 0, pile: 0 }, question))).toEqual([[2, 1, 0], []]);
});
