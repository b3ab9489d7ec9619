import { act, renderHook } from "@testing-library/react";
import { usePrompt } from "mtg-prompt-kit/headless";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { StrictMode } from "react";
import { expect, it, onTestFinished, vi } from "vitest";
import { forgeOrder, IMPULSE, PONDER, RANSACK } from "./prompts.ts";

// Any import of these by the entry point fails the whole file.
vi.mock("@dnd-kit/core", () => Promise.reject(new Error("The headless entry imports dnd-kit.")));
vi.mock("@dnd-kit/sortable", () => Promise.reject(new Error("The headless entry imports dnd-kit.")));

function decide(prompt, options = {}) {
  const onSubmit = vi.fn();
  const { result, rerender, unmount } = renderHook((props) => usePrompt({ onSubmit, ...options, ...props }), {
    initialProps: { prompt },
    wrapper: StrictMode,
  });
  return {
    onSubmit,
    unmount,
    now: () => result.current,
    show: (next, more?) => rerender({ prompt: next, ...more }),
    shown: () => result.current.piles.map(({ items }) => items.map(({ id }) => id).join("")).join("|"),
    sent: () => onSubmit.mock.calls.map(([{ action }]) => action.output.orderedIds.join("")),
  };
}

it.each([
  [null, "none"],
  [{ input: { type: "mulligan" } }, "unsupported"],
  [{ input: { type: "scry" } }, "invalid"],
])("has nothing to answer for %j", (prompt, status) => {
  const { now, onSubmit } = decide(prompt);
  act(() => now().confirm({ force: true }));
  expect(now()).toMatchObject({ status, piles: [], answer: undefined, canUndo: false, canReset: false });
  expect(onSubmit).not.toHaveBeenCalled();
});

it("gives piles of the host's own cards, and moves, undoes and resets them", () => {
  const prompt = scryPrompt(["A", "B", "C"]);
  const { now, shown } = decide(prompt);
  expect(now().piles.map(({ zone }) => zone)).toEqual(["libraryTop", "libraryBottom"]);
  expect(now().piles[0]!.items[0]!.card).toBe(prompt.input.cards[0]);
  const steps = [
    () => now().move("A", { pile: 0, index: 1 }),
    () => now().move("C", { pile: 1, index: 99 }),
    () => now().reset(),
    () => now().undo(),
  ].map((step) => {
    act(step);
    return [shown(), now().canUndo, now().canReset];
  });
  expect(steps).toEqual([
    ["BAC|", true, true],
    ["BA|C", true, true],
    ["ABC|", true, false],
    ["BA|C", true, true],
  ]);
});

it.each([
  ["Z", { pile: 0, index: 0 }],
  ["A", { pile: 2, index: 0 }],
  ["A", { pile: 0, index: 0 }],
])("takes a move of %s to %j for no move", (id, to) => {
  const { now, shown } = decide(scryPrompt(["A", "B"]));
  act(() => now().move(id, to));
  expect([shown(), now().canUndo]).toEqual(["AB|", false]);
});

it("has piles as shown and an answer as the engine needs it", () => {
  const { now, shown, sent, onSubmit } = decide(forgeOrder(PONDER));
  act(() => now().move("A", { pile: 0, index: 2 }));
  const { answer } = now();
  act(() => now().confirm());
  expect([shown(), sent(), now().status]).toEqual(["BCA", ["ACB"], "sent"]);
  expect(onSubmit.mock.calls).toEqual([[answer]]);
});

it("sends a move made just before, once, and is frozen until answerAgain", () => {
  const { now, shown, sent } = decide(reorderPrompt(["A", "B"]));
  const { move, confirm, reset, answerAgain } = now();
  act(() => {
    move("B", { pile: 0, index: 0 });
    confirm();
    reset();
    confirm();
  });
  expect([shown(), sent(), now().canUndo]).toEqual(["BA", ["BA"], false]);
  act(answerAgain);
  act(reset);
  act(confirm);
  expect(sent()).toEqual(["BA", "AB"]);
});

it("tells of a failure, and is open again", () => {
  const prompt = reorderPrompt(["A", "B"]);
  const { now, show } = decide(prompt);
  act(() => now().confirm());
  show(prompt, { error: { message: "No", code: "stale" } });
  expect(now()).toMatchObject({ status: "open", failure: { message: "No", code: "stale", count: 1 } });
});

it("leaves the next prompt alone when a timer fires for the last one", () => {
  const { now, show, shown, sent, unmount } = decide(reorderPrompt(["A", "B"]));
  const stale = now();
  show(reorderPrompt(["A", "B"], { promptId: 2 }));
  act(() => {
    stale.move("B", { pile: 0, index: 0 });
    stale.confirm({ force: true });
  });
  expect([shown(), now().status]).toEqual(["AB", "open"]);
  unmount();
  now().confirm({ force: true });
  expect(sent()).toEqual([]);
});

it("keeps its commands through a fresh copy, and calls the latest onSubmit", () => {
  const { now, show, sent } = decide(reorderPrompt(["A", "B"]));
  const [{ confirm }, onSubmit] = [now(), vi.fn()];
  show(reorderPrompt(["A", "B"]), { onSubmit });
  expect(now().confirm).toBe(confirm);
  act(confirm);
  expect([sent(), onSubmit.mock.calls.length]).toEqual([[], 1]);
});

it.each([
  [forgeOrder(PONDER), "libraryTop"],
  [forgeOrder(IMPULSE), "libraryBottom"],
  [forgeOrder(RANSACK), "ask"],
  [forgeOrder(RANSACK, "Another engine's words."), undefined],
])("names the destination (%#)", (prompt, destination) => {
  expect(decide(prompt).now().destination).toBe(destination);
});

it.each([
  [undefined, "CBA", "libraryTop"],
  [false, "ABC", undefined],
])("waits for a destination unless forced, and then heeds the choice %j", (onTop, wire, destination) => {
  const { now, sent } = decide(forgeOrder(RANSACK));
  act(() => now().confirm());
  expect([sent(), now().status]).toEqual([[], "open"]);
  if (onTop !== undefined) act(() => now().chooseDestination(onTop));
  act(() => now().confirm({ force: true }));
  expect([sent(), now().destination]).toEqual([[wire], destination]);
});

it.each([
  [undefined],
  [null],
  [{ pile: "1", index: 0 }],
  [{ pile: 0.5, index: 0 }],
  [{ pile: NaN, index: 0 }],
  [{ pile: "length", index: 0 }],
  [{ pile: 1, index: NaN }],
  [{ pile: 1 }],
])("says what is wrong with a move to %o, and loses no card", (to: any) => {
  const { now, shown } = decide(scryPrompt(["A", "B"]));
  act(() => expect(() => now().move("A", to)).toThrow("needs a whole number as pile"));
  expect(shown()).toBe("AB|");
});

it.each([
  ["Z", 0, 'no item "Z"'],
  ["A", -1, "no pile -1"],
])("reports a move of %s to pile %i, which the prompt lacks", (id, pile, cause) => {
  const reported = vi.fn();
  vi.stubGlobal("reportError", reported);
  onTestFinished(() => {
    vi.unstubAllGlobals();
  });
  const { now } = decide(scryPrompt(["A", "B"]));
  act(() => now().move(id, { pile, index: 0 }));
  expect(reported.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining(cause)]);
});

it.each([
  [1.5, "ACB|"],
  [-3, "CAB|"],
  [Infinity, "ABC|"],
])("takes the index %d for the nearest place before it", (index, expected) => {
  const { now, shown } = decide(scryPrompt(["A", "B", "C"]));
  act(() => now().move("C", { pile: 0, index }));
  expect(shown()).toBe(expected);
});

it("keeps the work on a prompt that the host builds in each render, with functions in its cards", () => {
  const { result, rerender } = renderHook(() => {
    const cards = ["A", "B"].map((id) => ({ id, onClick() {} }));
    const prompt = { promptId: 1, input: { type: "scry", cards, zones: ["libraryTop"] } };
    return usePrompt({ prompt, onSubmit() {} });
  });
  act(() => result.current.move("B", { pile: 0, index: 0 }));
  rerender();
  expect(result.current.piles[0]!.items.map(({ id }) => id)).toEqual(["B", "A"]);
});
