// @vitest-environment node
// Random acts under random rules. The checks here read the host's `bins` themselves, and share no code with the model.
import fc from "fast-check";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it, vi } from "vitest";
import { startState } from "../../src/decision/state.ts";
import { createStore } from "../../src/decision/store.ts";
import { checkDeal } from "../../src/model/deal.ts";
import { readBins } from "../../src/protocol/bins.ts";
import { check } from "../../src/protocol/problem.ts";
import { readPrompt } from "../../src/protocol/prompt.ts";
import { readRoute } from "../../src/protocol/route.ts";

fc.configureGlobal({ seed: 20270105, numRuns: 500 });
vi.stubGlobal("reportError", () => {});

const IDS = "ABCDEF".split("");
const ZONES = ["hand", "libraryTop", "exile"];

const rule = fc
  .record(
    {
      max: fc.constantFrom(0, 1, 1, 1, 2, 3),
      min: fc.nat(3),
      ordered: fc.boolean(),
      takes: fc.subarray(IDS, { minLength: 2 }),
    },
    { requiredKeys: [] },
  )
  .map(({ min = 0, max = Infinity, ordered = true, takes = IDS }) => ({
    min: Math.min(min, max),
    max,
    ordered,
    takes,
  }));

/** A store under these rules, or nothing if the kit refuses them. */
function open({ count, rules }) {
  const zones = ZONES.slice(0, rules.length);
  const prompt = scryPrompt(IDS.slice(0, count), { zones });
  const { question: plain, promptType, identity } = readPrompt(prompt);
  const bins = Object.fromEntries(
    zones.map((zone, pile) => [
      zone,
      { ...rules[pile], accepts: ({ id }) => rules[pile].takes.includes(id) },
    ]),
  );
  const question = { ...plain!, rules: readBins(bins, zones, prompt.input.cards) };
  if (check(() => checkDeal(question)).fault) return undefined;

  const answers: string[][][] = [];
  const active = {
    question,
    promptType: promptType!,
    route: readRoute(prompt, question, undefined, undefined),
    promptId: 1,
    identity: identity!,
    hostRules: question.rules,
    options: { prompt, onSubmit: (reply) => answers.push(reply.action.output.zoneCardIds) },
  };
  const store = createStore(startState(active, undefined, false));
  store.connect(active);
  const shown = () => store.get().table.piles.map((rows) => rows.flat().map((position) => IDS[position]!));
  return { store, answers, shown };
}

const setups = fc
  .record({ count: fc.integer({ min: 1, max: 6 }), rules: fc.array(rule, { minLength: 2, maxLength: 3 }) })
  .filter((setup) => open(setup) !== undefined);

const key = fc.nat(5);
const pile = fc.nat(2);
const to = fc.record({ pile, index: fc.oneof(fc.nat(5), fc.constant(Infinity)) });
// A drop and a placing tap play `move`, a key `move` with `hold`, a button `send`, and the host's `move()` is its own.
const act = fc.oneof(
  fc.record({ type: fc.constantFrom("move", "move", "moveItem", "hostMove"), key, to, hold: fc.boolean() }),
  fc.record({ type: fc.constantFrom("send", "send", "pickUp", "pick", "moveAll"), key, pile }),
  fc.record({
    type: fc.constantFrom("putDown", "cancel", "undo", "reset", "group", "startPicking", "stopPicking"),
  }),
) as fc.Arbitrary<any>;
const acts = fc.array(act, { maxLength: 40, size: "max" });

function perform({ store }, each) {
  if (each.type === "hostMove") store.move(IDS[each.key], each.to);
  else store.play(each);
}

function expectAllowed(piles: string[][], { count, rules }) {
  expect(piles.flat().sort()).toEqual(IDS.slice(0, count));
  for (const [bin, ids] of piles.entries()) {
    expect(ids.length).toBeLessThanOrEqual(rules[bin].max);
    expect(rules[bin].takes).toEqual(expect.arrayContaining(ids));
  }
}

/** A card that a bin below its `min` could take from one above its own. */
function findNeededMove(piles: string[][], rules) {
  const spare = piles.flatMap((ids, bin) => (ids.length > rules[bin].min ? ids : []));
  for (const [bin, ids] of piles.entries()) {
    const id = ids.length < rules[bin].min && spare.find((each) => rules[bin].takes.includes(each));
    if (id) return { key: IDS.indexOf(id), pile: bin };
  }
  return undefined;
}

it("never breaks a max or an accepts, loses no card, and uses no more slots than a bin has places", () => {
  const seen = { swaps: 0, refusals: 0 };
  fc.assert(
    fc.property(setups, acts, (setup, sequence) => {
      const game = open(setup)!;
      for (const each of sequence) {
        perform(game, each);
        expectAllowed(game.shown(), setup);
        const { slots, piles, last } = game.store.get().table;
        for (const [bin, keys] of slots.entries()) {
          expect(keys.length).toBeLessThanOrEqual(setup.rules[bin].max);
          expect(new Set(keys).size).toBe(keys.length);
          expect(keys).toEqual(expect.arrayContaining(piles[bin]!.flat()));
        }
        if (last?.displaced !== undefined) seen.swaps++;
        if (last?.refusal) seen.refusals++;
      }
    }),
  );
  expect(Math.min(seen.swaps, seen.refusals)).toBeGreaterThan(100);
});

it("answers exactly when no min can be helped, which the player can always reach by send buttons", () => {
  let waits = 0;
  fc.assert(
    fc.property(setups, acts, (setup, sequence) => {
      const game = open(setup)!;
      for (const each of [...sequence, { type: "putDown" }]) perform(game, each);
      for (let moves = 0; ; moves++) {
        const needed = findNeededMove(game.shown(), setup.rules);
        game.store.confirm();
        expect(game.answers).toHaveLength(needed ? 0 : 1);
        if (!needed) break;
        waits++;
        expect(moves).toBeLessThan(setup.count);
        game.store.play({ type: "send", ...needed });
      }
      const inAnswerOrder = game.shown().map((ids, bin) => (setup.rules[bin].ordered ? ids : ids.toSorted()));
      expect(game.answers).toEqual([inAnswerOrder]);
    }),
  );
  expect(waits).toBeGreaterThan(100);
});

it("sends a legal answer when forced, and shows it", () => {
  fc.assert(
    fc.property(setups, acts, (setup, sequence) => {
      const game = open(setup)!;
      for (const each of sequence) perform(game, each);
      game.store.confirm(true);
      const answer = game.answers[0]!;
      expectAllowed(answer, setup);
      expect(findNeededMove(answer, setup.rules)).toBeUndefined();
      expect(game.shown().map((ids) => ids.toSorted())).toEqual(answer.map((ids) => ids.toSorted()));
    }),
  );
});

it("leaves a bin as it was when a held card only passes through it, and takes a hold back in one Undo", () => {
  fc.assert(
    fc.property(setups, key, fc.array(to, { minLength: 1, maxLength: 5 }), (setup, chosen, way) => {
      const held = chosen % setup.count;
      const [walked, direct] = [open(setup)!, open(setup)!];
      const start = walked.shown();
      walked.store.play({ type: "pickUp", key: held });
      for (const place of way) walked.store.play({ type: "move", key: held, to: place, hold: true });
      walked.store.play({ type: "putDown" });

      const end = walked.shown().findIndex((ids) => ids.includes(IDS[held]!));
      const index = walked.shown()[end]!.indexOf(IDS[held]!);
      direct.store.play({ type: "move", key: held, to: { pile: end, index } });
      expect(walked.shown()).toEqual(direct.shown());
      walked.store.play({ type: "undo" });
      expect(walked.shown()).toEqual(start);
    }),
  );
});

it("takes back a held card's swap when the host moves that card on", () => {
  const anyCard = { min: 0, max: Infinity, ordered: true, takes: IDS };
  const { store, shown } = open({ count: 2, rules: [{ ...anyCard, max: 1 }, anyCard, anyCard] })!;
  store.play({ type: "send", key: 1, pile: 0 });
  store.play({ type: "pickUp", key: 0 });
  store.play({ type: "move", key: 0, to: { pile: 0, index: 0 }, hold: true });
  expect(shown()).toEqual([["A"], ["B"], []]);
  store.play({ type: "moveItem", key: 0, to: { pile: 2, index: 0 } });
  expect(shown()).toEqual([["B"], [], ["A"]]);
});
