// Random presses on a rendered prompt, under random rules. The checks read only the screen, the host's `bins` and the
// answers. Drags need a browser, and test/browser/monkey.spec.ts has them.
import { act, cleanup, fireEvent, render } from "@testing-library/react";
import fc from "fast-check";
import { PromptActions, PromptNotice, PromptPiles, PromptRoot, usePrompt } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it, vi } from "vitest";
import { catchReports, grip, row, shownIds } from "./host.tsx";

const IDS = "ABCDEFG".split("");
const ZONES = ["hand", "libraryTop", "exile"];
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "Home", "End"];

const rule = fc
  .record({
    max: fc.constantFrom(Infinity, Infinity, Infinity, Infinity, 0, 1, 1, 1, 2, 3),
    min: fc.constantFrom(0, 0, 1, 2),
    ordered: fc.constantFrom(true, true, false),
    refuses: fc.oneof(fc.constant([]), fc.subarray(IDS, { maxLength: 3 })),
  })
  .map((each) => ({ ...each, min: Math.min(each.min, each.max) }));

const games = fc.record({
  ids: fc.constantFrom(2, 3, 4, 6, 7, 7).map((count) => IDS.slice(0, count)),
  rules: fc.array(rule, { minLength: 2, maxLength: 3 }),
  dice: fc.infiniteStream(fc.noBias(fc.nat())),
});

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
// Finding it by its role would take most of the time of this test.
const spoken = () => all("[role=status]")[0]!.textContent;
const controls = (...names: string[]) => names.flatMap((name) => all(`[data-control="${name}"]`));

function open({ ids, rules }) {
  const zones = ZONES.slice(0, rules.length);
  const prompt = scryPrompt(ids, { zones });
  const bins = Object.fromEntries(
    rules.map(({ refuses, max, ...rest }, pile) => [
      zones[pile],
      { ...rest, max: max < Infinity ? max : undefined, accepts: ({ id }) => !refuses.includes(id) },
    ]),
  );
  const host: any = { sent: [] };
  function Seat() {
    const decision = usePrompt({
      prompt,
      bins,
      onSubmit: ({ action }) => host.sent.push(action.output.zoneCardIds),
    });
    host.decision = decision;
    return (
      <PromptRoot decision={decision}>
        <PromptPiles />
        <PromptNotice />
        <PromptActions />
      </PromptRoot>
    );
  }
  render(<Seat />);
  return host;
}

/** Each input. `pick` chooses one of a list at random. */
function inputsOf(host, { ids, rules }, pick) {
  const click = (elements: HTMLElement[]) => elements.length > 0 && fireEvent.click(pick(elements));
  function press(key: string, more = {}) {
    const target = grip(pick(ids));
    act(() => target.focus());
    fireEvent.keyDown(target, { key, ...more });
    fireEvent.keyUp(target, { key, ...more });
  }
  const isHolding = () => all("[data-held]").length > 0;
  return {
    send: () => click(controls("send")),
    step: () => click(controls("first", "up", "down", "last")),
    digit: () => press(pick(["1", "2", "3"])),
    arrow: () => press(pick(KEYS), { shiftKey: true }),
    carry() {
      if (!isHolding()) press(" ");
      press(pick(KEYS));
    },
    letGo: () => press(pick([" ", "Escape"])),
    tap() {
      if (!isHolding()) click(controls("grip"));
      click([...controls("grip"), ...all("[data-pile]")]);
    },
    pick() {
      click(all('[data-control="pickInOrder"][aria-pressed="false"]'));
      if (controls("pickInOrder").length > 0) click(controls("grip"));
    },
    moveAll: () => click(controls("moveAll")),
    undo: () => click(controls("undo")),
    reset: () => click(controls("reset", "undo", "undo")),
    hostMove: () =>
      act(() => host.decision.move(pick(ids), { pile: pick([...rules.keys()]), index: pick([0, 1, 9]) })),
  };
}

/** The answer that the screen shows: picks first by their numbers, and a bin with no order as its cards came. */
function answerShown(rules) {
  const pickOf = (id) =>
    row(id).hasAttribute("data-picked") ? Number(grip(id).textContent) : IDS.length + 1;
  return (shownIds() as string[][]).map((pile, bin) =>
    rules[bin].ordered ? pile.toSorted((one, other) => pickOf(one) - pickOf(other)) : pile.toSorted(),
  );
}

function expectSound(host, { ids, rules }) {
  const piles = answerShown(rules);
  expect(piles.flat().toSorted()).toEqual(ids);
  for (const [bin, pile] of piles.entries()) {
    expect(pile.length).toBeLessThanOrEqual(rules[bin].max);
    expect(pile.filter((id) => rules[bin].refuses.includes(id))).toEqual([]);
  }
  expect(host.decision.answer.action.output.zoneCardIds).toEqual(piles);
}

/** The send button of a card that a bin below its `min` could take from one above its own. */
function findNeededButton(rules) {
  const piles = shownIds();
  const spare = piles.flatMap((pile, bin) => (pile.length > rules[bin].min ? pile : []));
  for (const [bin, pile] of piles.entries()) {
    const id = pile.length < rules[bin].min && spare.find((each) => !rules[bin].refuses.includes(each));
    if (id) return row(id).querySelector(`[data-control="send"][data-bin="${bin}"]`)!;
  }
  return undefined;
}

// It takes a few seconds, and ten times as long on a machine that is running browser tests too.
vi.setConfig({ testTimeout: 120_000 });

it("no input breaks a rule or loses a card, Confirm can be reached, and it sends what is shown", () => {
  catchReports();
  const tally: Record<string, number> = {};
  const count = (event: string) => {
    tally[event] = (tally[event] ?? 0) + 1;
  };
  let inputNames: string[] = [];

  const property = fc.property(games, (game) => {
    cleanup();
    const host = open(game);
    fc.pre(host.decision.status === "open");
    const pick = (choices) => choices[game.dice.next().value % choices.length];
    const inputs = inputsOf(host, game, pick);
    inputNames = Object.keys(inputs);

    for (let turn = 0; turn < 25; turn++) {
      const name = pick(inputNames);
      const before = JSON.stringify(answerShown(game.rules));
      inputs[name]();
      expectSound(host, game);
      if (JSON.stringify(answerShown(game.rules)) !== before) count(name);
      if (/cannot go/.test(spoken())) count("refusal");
      if (/is full/.test(spoken())) count("full");
      if (/moved to .* moved to/.test(spoken())) count("swap");
    }

    // A held card that is sent on would take back a swap.
    for (const held of all("[data-held] > button")) fireEvent.click(held);
    for (let moves = 0; findNeededButton(game.rules); moves++) {
      expect(moves).toBeLessThan(game.ids.length);
      fireEvent.click(controls("confirm")[0]!);
      expect(host.sent).toEqual([]);
      fireEvent.click(findNeededButton(game.rules)!);
      count("wait");
    }
    const shown = answerShown(game.rules);
    fireEvent.click(controls("confirm")[0]!);
    expect(host.sent).toEqual([shown]);
    expectSound(host, game);
  });
  fc.assert(property, { seed: 20270105, numRuns: 25, endOnFailure: true });
  // Inputs that never moved a card would pass every check.
  for (const event of [...inputNames, "refusal", "full", "swap", "wait"])
    expect(tally[event], event).toBeGreaterThan(0);
});
