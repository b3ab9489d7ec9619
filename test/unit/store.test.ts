// @vitest-environment node
import fc from "fast-check";
import { createOrderMemory } from "mtg-prompt-kit/headless";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { withMemory } from "../../src/decision/standing.ts";
import type { ActivePrompt } from "../../src/decision/activePrompt.ts";
import { startState } from "../../src/decision/state.ts";
import { createStore } from "../../src/decision/store.ts";
import { group } from "../../src/model/groups.ts";
import { toItems, toPiles } from "../../src/model/piles.ts";
import { canUndo, MAX_UNDO_STEPS } from "../../src/model/table.ts";
import { readPrompt } from "../../src/protocol/prompt.ts";
import { readRoute } from "../../src/protocol/route.ts";
import { forgeOrder, IMPULSE, PONDER, RANSACK, triggers } from "./prompts.ts";

fc.configureGlobal({ seed: 20270104, numRuns: 300 });

const REJECTION = { message: "No", code: "", promptId: "" };

/** A store, with a host that records each answer, and whose `onSubmit` can be made to throw. */
function open(prompt, more = {}) {
  const { question, promptType, identity } = readPrompt(prompt);
  const host = { answers: [] as any[], throws: false };
  function onSubmit(answer) {
    host.answers.push(answer);
    if (host.throws) throw new Error("Closed");
  }
  const options = { prompt, onSubmit, disabled: false, ...more };
  const asked: ActivePrompt = {
    question: question!,
    promptType: promptType!,
    route: readRoute(prompt, question!, undefined, undefined),
    promptId: prompt.promptId,
    identity: identity!,
    options,
    hostRules: question!.rules,
  };
  const store = createStore(withMemory(startState(asked, undefined, false), asked));
  store.connect(asked);
  const shown = () =>
    toItems(store.get().table.piles, question!.items).map((pile) => pile.map(({ id }) => id));
  return { store, host, options, shown, items: question!.items };
}

const names = fc.string({ unit: fc.constantFrom("A", "B", "C"), minLength: 1, maxLength: 7 });
// With more cards than its source's text names, any order would ask for its destination.
const cardOrders = (...texts) =>
  fc
    .tuple(fc.constantFrom(...texts), names)
    .map(([text, cards]) => forgeOrder(text, undefined, text === RANSACK ? cards : cards.slice(0, 3)));
const unasked = fc.oneof(
  cardOrders(PONDER, IMPULSE),
  names.map(triggers),
  names.map((cards) => scryPrompt(cards.split(""), { zones: ["hand", "libraryTop", "exile"] })),
);
const prompts = fc.oneof({ weight: 3, arbitrary: unasked }, cardOrders(RANSACK));

const key = fc.integer({ min: -1, max: 6 });
const to = fc.record({
  pile: fc.constantFrom(0, 0, 0, 1, 2, -1, 3),
  index: fc.oneof(key, fc.constantFrom(Infinity, NaN, 1.5)),
});
const play = fc.oneof(
  fc.record({ type: fc.constantFrom("move", "moveItem"), key, to, hold: fc.boolean() }),
  fc.record({ type: fc.constantFrom("pickUp", "ungroup", "pick", "pick", "send"), key, pile: key }),
  fc.record({
    type: fc.constantFrom(
      "putDown",
      "cancel",
      "group",
      "undo",
      "reset",
      "startPicking",
      "stopPicking",
      "moveAll",
    ),
    pile: key,
  }),
) as fc.Arbitrary<any>;
const plays = fc.array(play, { maxLength: 40, size: "max" });

type Game = ReturnType<typeof open>;
const EVENTS = {
  confirm: ({ store }: Game) => store.confirm(),
  force: ({ store }: Game) => store.confirm(true),
  endHoldAndPicking: ({ store }: Game) => store.endHoldAndPicking(),
  choose: ({ store }: Game, onTop) => store.chooseDestination(onTop),
  always: ({ store }: Game, always) => store.setAlways(always),
  tick: ({ store }: Game, seen) => store.tick(1500, { isSeen: seen }),
  silence: ({ store }: Game) => store.report({ type: "silence" }),
  errorCleared: ({ store }: Game) => store.report({ type: "errorCleared" }),
  rejected: ({ store }: Game) => store.report({ type: "rejected", rejection: REJECTION }),
  answerAgain: ({ store }: Game) => store.report({ type: "answerAgain" }),
  /** The promise of an attempt before the latest rejects. */
  lateFailure: ({ store, host }: Game) =>
    store.report({ type: "thrown", rejection: REJECTION, attempt: host.answers.length - 1 }),
  socket: ({ host }: Game, closed) => {
    host.throws = closed;
  },
  disable({ store, options }: Game, disabled) {
    options.disabled = disabled;
    if (disabled) store.endHoldAndPicking();
  },
};
const event = fc.record({ type: fc.constantFrom(...Object.keys(EVENTS)), flag: fc.boolean() });
const lives = fc.array(fc.oneof(play, event), { maxLength: 80, size: "max" });
const happen = (game: Game, step) =>
  "flag" in step ? EVENTS[step.type](game, step.flag) : game.store.play(step);

/** A prompt whose triggers, if it has any, come with a standing order. */
function openAgain(prompt) {
  const memory = createOrderMemory();
  const { store } = open(prompt, { memory });
  store.setAlways(true);
  store.confirm();
  return open({ ...prompt, promptId: "next" }, { memory });
}

it("never sends a second answer without a failure or Answer again, and none while disabled", () => {
  let repeats = 0;
  fc.assert(
    fc.property(prompts, lives, (prompt, life) => {
      const game = openAgain(prompt);
      let allowed = 1;
      for (const step of life) {
        const before = game.host.answers.length;
        happen(game, step);
        const sent = game.host.answers.length - before;
        expect(sent).toBeLessThanOrEqual(game.options.disabled ? 0 : allowed);
        if (step.type === "force" && !game.options.disabled) expect(sent).toBe(allowed);
        if (sent && before) {
          repeats++;
          expect(["confirm", "force"]).toContain(step.type);
        }
        if (sent && !game.host.throws) allowed = 0;
        if (step.type === "rejected" || step.type === "answerAgain") allowed = 1;
      }
    }),
  );
  expect(repeats).toBeGreaterThan(50);
});

it("never freezes a screen that differs from what was sent", () => {
  let frozen = 0;
  fc.assert(
    fc.property(prompts, lives, (prompt, life) => {
      const game = openAgain(prompt);
      for (const step of life) {
        happen(game, step);
        const { submission, onTop, table } = game.store.get();
        if (submission.phase === "open") continue;
        frozen++;
        const { zoneCardIds, orderedIds } = game.host.answers.at(-1).action.output;
        const text = prompt.sourceCard?.text;
        const reversed = text === PONDER || (text === RANSACK && onTop);
        if (text === RANSACK) expect(onTop).toBeDefined();
        expect(game.shown()).toEqual(zoneCardIds ?? [reversed ? orderedIds.toReversed() : orderedIds]);
        expect(table.held ?? table.picks).toBeFalsy();
      }
    }),
  );
  expect(frozen).toBeGreaterThan(1000);
});

it("holds every id once, and its picks in the first places of their piles, in the order picked", () => {
  fc.assert(
    fc.property(prompts, plays, (prompt, sequence) => {
      const { store, shown, items } = open(prompt);
      store.play({ type: "startPicking" });
      for (const each of sequence) {
        store.play(each);
        expect(shown().flat().sort()).toEqual(items.map(({ id }) => id).sort());
        const { piles, picks = [] } = store.get().table;
        const keys = piles.map((rows) => rows.map(([first]) => first));
        expect(keys.flat()).toEqual(expect.arrayContaining([...picks]));
        for (const pile of keys) {
          const picked = picks.filter((pick) => pile.includes(pick));
          expect(pile.slice(0, picked.length)).toEqual(picked);
        }
      }
    }),
  );
});

it("puts an item that the host moves in the place named, however the pile is folded", () => {
  fc.assert(
    fc.property(prompts, plays, fc.nat(), fc.nat(), fc.nat(8), (prompt, sequence, item, bin, index) => {
      const { store, shown, items } = open(prompt);
      for (const each of [{ type: "group" }, ...sequence]) store.play(each);
      const { id } = items[item % items.length]!;
      const expected = shown().map((ids) => ids.filter((other) => other !== id));
      const pile = bin % expected.length;
      expected[pile]!.splice(index, 0, id);
      store.move(id, { pile, index });
      expect(shown()).toEqual(expected);
    }),
  );
});

it("keeps the latest steps of a long history, and no more", () => {
  const { store, shown } = open(forgeOrder(PONDER, undefined, "ABCDEFG"));
  const seen = Array.from({ length: 3 * MAX_UNDO_STEPS }, () => {
    const before = shown();
    store.move(before[0]![0]!, { pile: 0, index: Infinity });
    return before;
  });
  const undone: unknown[] = [];
  while (canUndo(store.get().table)) {
    store.play({ type: "undo" });
    undone.unshift(shown());
  }
  expect(undone).toEqual(seen.slice(-MAX_UNDO_STEPS));
});

it("shows the same screen for its own answer as defaultAnswer, corrected or not", () => {
  fc.assert(
    fc.property(unasked, plays, fc.constantFrom("action", "flat"), (prompt, sequence, envelope) => {
      const { store, shown, host } = open(prompt, { envelope });
      for (const each of sequence) store.play(each);
      store.confirm();
      const reloaded = open(prompt, { envelope, defaultAnswer: JSON.parse(JSON.stringify(host.answers[0])) });
      expect(reloaded.shown()).toEqual(shown());
      reloaded.store.confirm();
      expect(reloaded.host.answers).toEqual(host.answers);
    }),
  );
});

it("groups only like items, and lets none pass a row that the player has placed", () => {
  fc.assert(
    fc.property(names, fc.subarray([0, 1, 2, 3, 4, 5, 6]), (cards, chosen) => {
      const { items } = open(triggers(cards));
      const placed = chosen.filter((position) => position < cards.length);
      const rows = group(toPiles([[...items.keys()]]), items, placed)[0]!;
      for (const row of rows) expect(new Set(row.map((position) => cards[position])).size).toBe(1);
      for (const position of placed) {
        expect(rows.flat().indexOf(position)).toBe(position);
        expect(Math.max(...rows.flat().slice(0, position + 1))).toBe(position);
      }
      if (placed.length === 0) expect(rows).toHaveLength(new Set(cards).size);
    }),
  );
});
