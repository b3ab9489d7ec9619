import { act, renderHook } from "@testing-library/react";
import { usePrompt } from "mtg-prompt-kit/headless";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, vi } from "vitest";
import { catchReports } from "./host.tsx";

const only =
  (ids: string) =>
  ({ id }) =>
    ids.includes(id);

/** One card for each letter. `piles()` gives the letters of each pile, with a bar between two piles. */
function sort(letters: string, zones: string[], bins, options = {}) {
  const prompt = scryPrompt(letters.split(""), { zones });
  const [onSubmit, onInvalid] = [vi.fn(), vi.fn()];
  const hook = renderHook((more: any) =>
    usePrompt({ prompt, bins, onSubmit, onInvalid, ...options, ...more }),
  );
  const now = () => hook.result.current;
  return {
    now,
    onSubmit,
    onInvalid,
    show: hook.rerender,
    piles: () =>
      now()
        .piles.map(({ items }) => items.map(({ id }) => id).join(""))
        .join("|"),
    move: (id, pile, index = Infinity) => act(() => now().move(id, { pile, index })),
    sent: () =>
      onSubmit.mock.calls.map(([{ action }]) =>
        action.output.zoneCardIds.map((ids) => ids.join("")).join("|"),
      ),
  };
}

const reply = (piles: string): any => ({
  promptId: 1,
  output: { type: "scryDecision", zoneCardIds: piles.split("|").map((ids) => ids.split("")) },
});

describe("the start", () => {
  const ONE = { max: 1 };
  it.each([
    ["the top of the library before the rest", ["hand", "libraryTop"], { hand: { min: 1 } }, "|ABC"],
    ["the first bin with no max", ["libraryTop", "graveyard"], { libraryTop: ONE }, "|ABC"],
    [
      "three bins of one",
      ["hand", "libraryTop", "exile"],
      { hand: ONE, libraryTop: ONE, exile: ONE },
      "A|B|C",
    ],
    ["each card's own pile", ["libraryTop", "exile"], { libraryTop: { accepts: only("B") } }, "B|AC"],
    ["a key in another spelling", ["libraryTop", "exile"], { LIBRARY_TOP: ONE, absent: { max: -1 } }, "|ABC"],
  ])("is %s, and so is Reset", (_, zones, bins, start) => {
    const { piles, move, now } = sort("ABC", zones, bins);
    expect(piles()).toBe(start);
    move("B", start.startsWith("B") ? 1 : 0);
    expect(piles()).not.toBe(start);
    act(() => now().reset());
    expect(piles()).toBe(start);
  });
});

describe("a move", () => {
  it("that a rule forbids moves nothing, and is reported", () => {
    const reported = catchReports();
    const { piles, move } = sort("ABCD", ["libraryTop", "hand"], { hand: { max: 2, accepts: only("ABC") } });
    for (const id of "DABC") move(id, 1);
    expect(piles()).toBe("CD|AB");
    expect(reported.mock.calls.map(([{ message }]) => message)).toEqual([
      'mtg-prompt-kit: move() did nothing, since the bin "hand" does not accept "D".',
      'mtg-prompt-kit: move() did nothing, since the bin "hand" is full.',
    ]);
  });

  it("into a full bin of one is a swap, and one step of Undo", () => {
    const { piles, move, now } = sort("ABC", ["libraryTop", "hand"], { hand: { max: 1 } });
    move("C", 1);
    move("A", 1);
    expect(piles()).toBe("CB|A");
    act(() => now().undo());
    expect(piles()).toBe("AB|C");
  });

  it("within a bin with no order is none, and that bin lists its cards as they came", () => {
    const { piles, move, now } = sort("ABC", ["libraryTop", "hand"], { hand: { ordered: false } });
    move("C", 1);
    move("A", 1);
    const before = now().piles;
    move("A", 1, 0);
    expect(now().piles).toBe(before);
    expect([piles(), now().answer!.action.output]).toEqual(["B|AC", reply("B|AC").output]);
  });
});

describe("Confirm", () => {
  const DIG = { hand: { min: 2, max: 2 } };

  it("waits for a min, and the piles tell a canvas of it", () => {
    const { now, move, sent } = sort("ABCD", ["libraryBottom", "hand"], DIG);
    expect(now().piles.map(({ min, max }) => [min, max])).toEqual([
      [undefined, undefined],
      [2, 2],
    ]);
    move("B", 1);
    act(() => now().confirm());
    expect([now().canConfirm, sent()]).toEqual([false, []]);
    move("A", 1);
    expect(now().canConfirm).toBe(true);
    act(() => now().confirm());
    expect([now().canConfirm, sent()]).toEqual([false, ["CD|BA"]]);
  });

  it("takes as much as possible for enough", () => {
    const { now, move } = sort("ABC", ["libraryBottom", "hand"], { hand: { min: 2, accepts: only("B") } });
    move("B", 1);
    expect(now().canConfirm).toBe(true);
  });

  it("with force, first moves the last cards that may go", () => {
    const { now, sent, piles } = sort("ABCD", ["libraryBottom", "hand"], {
      hand: { min: 2, accepts: only("ABC") },
    });
    act(() => now().confirm({ force: true }));
    expect([sent(), piles()]).toEqual([["AD|BC"], "AD|BC"]);
  });

  it("waits for validate, whose message is the objection", () => {
    const { now } = sort("AB", ["libraryTop", "hand"], undefined, { validate: () => "Too dear." });
    expect([now().canConfirm, now().objection]).toEqual([false, "Too dear."]);
  });
});

describe("a change of rules", () => {
  function afterTwoMoves() {
    const game = sort("ABCD", ["libraryTop", "hand"], { hand: { max: 2, accepts: only("ABC") } });
    game.move("A", 1);
    game.move("B", 1);
    return game;
  }

  it("is none if they allow the same", () => {
    const { show, now, piles } = afterTwoMoves();
    show({ bins: { hand: { max: 2, accepts: ({ id }) => id !== "D", label: "Keep" } } });
    expect([piles(), now().canUndo]).toEqual(["CD|AB", true]);
  });

  it("is none if a max only moves beyond the number of cards", () => {
    const { show, now, move } = sort("ABC", ["libraryTop", "hand"], { hand: { max: 5 } });
    move("A", 1);
    show({ bins: { hand: { max: 6 } } });
    expect([now().canUndo, now().piles[1]!.max]).toEqual([true, 6]);
  });

  it("calls onChange if a bin loses its order", () => {
    const onChange = vi.fn();
    const { show, move } = sort("ABC", ["libraryTop", "hand"], undefined, { onChange });
    move("B", 1);
    move("A", 1);
    show({ bins: { hand: { ordered: false } } });
    expect(onChange.mock.lastCall![0].action.output).toEqual(reply("C|AB").output);
  });

  it.each([
    ["keeps work that is still allowed", { max: 3 }, "CD|AB"],
    ["starts afresh under a lower max", { max: 1 }, "ABCD|"],
    ["starts afresh if a card is no longer accepted", { accepts: only("A") }, "ABCD|"],
  ])("%s, and clears Undo", (_, hand, expected) => {
    const { show, now, piles } = afterTwoMoves();
    show({ bins: { hand } });
    expect([piles(), now().canUndo]).toEqual([expected, false]);
  });

  it.each([{ max: 1 }, { max: NaN }])("to %j leaves an answered prompt as it was sent", (hand) => {
    const { show, now, piles, onInvalid } = afterTwoMoves();
    act(() => now().confirm());
    show({ bins: { hand } });
    expect([piles(), now().status, onInvalid.mock.calls]).toEqual(["CD|AB", "sent", []]);
  });

  it("holds for the next answer, once the prompt is unlocked", () => {
    const { show, now, sent } = afterTwoMoves();
    act(() => now().confirm());
    show({ bins: { hand: { max: 1 } } });
    const { answerAgain, confirm } = now();
    act(() => {
      answerAgain();
      confirm();
    });
    expect(sent()).toEqual(["CD|AB", "ABCD|"]);
  });
});

describe("bad rules", () => {
  it.each([
    [{ hand: { max: -1 } }, 'bins.hand.max is "-1"'],
    [{ hand: { max: 1.5 } }, 'bins.hand.max is "1.5"'],
    [{ hand: { min: NaN } }, 'bins.hand.min is "NaN"'],
    [{ hand: { max: "2" } }, 'bins.hand.max is "string 2"'],
    [{ hand: { min: 3, max: 2 } }, 'bins.hand.min is "3 > max 2"'],
    [{ hand: { max: 1 }, exile: { accepts: only("AB") } }, 'is "D", which no bin has a place for'],
    [
      { hand: { max: 2 }, exile: { max: 2 } },
      "(exile, hand), so no card could change its bin. Leave one without a max",
    ],
  ])("such as %j are refused by name, and nothing is sent until they are mended", (bins, cause) => {
    const { now, show, onInvalid, sent } = sort("ABCD", ["exile", "hand"], bins);
    act(() => now().confirm({ force: true }));
    expect([now().status, now().answer, sent()]).toEqual(["invalid", undefined, []]);
    expect(onInvalid.mock.calls).toEqual([
      [expect.objectContaining({ code: "badRule", message: expect.stringContaining(cause) })],
    ]);
    show({ bins: { exile: { max: 1 } } });
    act(() => now().confirm());
    expect(sent()).toEqual(["|ABCD"]);
  });

  it("are ignored by a reorder", () => {
    const prompt = reorderPrompt(["A", "B"]);
    const { result } = renderHook(() => usePrompt({ prompt, bins: { order: { max: -1 } }, onSubmit() {} }));
    expect(result.current.canConfirm).toBe(true);
  });
});

describe("accepts", () => {
  it("is asked once about each card for each render of the host's, also where two bins share it", () => {
    const accepts = vi.fn(() => true);
    const { move, show } = sort("ABC", ["libraryTop", "hand"], {
      libraryTop: { accepts },
      hand: { accepts },
    });
    move("A", 1);
    expect(accepts).toHaveBeenCalledTimes(3);
    show({ prompt: scryPrompt(["X", "Y"], { zones: ["libraryTop", "hand"] }) });
    expect(accepts).toHaveBeenCalledTimes(5);
  });

  it("gets the host's latest card objects", () => {
    const { show, move, piles } = sort("AB", ["libraryTop", "hand"], undefined);
    const prompt = scryPrompt(["A", "B"], { zones: ["libraryTop", "hand"] });
    show({ prompt, bins: { hand: { accepts: (card) => prompt.input.cards.includes(card) } } });
    move("A", 1);
    expect(piles()).toBe("B|A");
  });

  it("accepts if it throws, and is reported", () => {
    const reported = catchReports();
    const { move, piles } = sort("AB", ["libraryTop", "hand"], { hand: { accepts: () => JSON.parse("") } });
    move("A", 1);
    expect(piles()).toBe("B|A");
    expect(reported).toHaveBeenCalledWith(expect.any(SyntaxError));
  });
});

describe("an answer from the host", () => {
  const BINS = { hand: { min: 2, max: 2, accepts: only("ABC") } };
  const open = (options) => sort("ABCD", ["libraryTop", "hand"], BINS, options);

  it.each([
    ["BCD|A", "BCD|A"],
    ["D|ABC", "ABCD|"],
    ["ABC|D", "ABCD|"],
  ])("as the defaultAnswer %s gives %s", (saved, expected) => {
    expect(open({ defaultAnswer: reply(saved) }).piles()).toBe(expected);
  });

  it.each([
    ["D|ABC", "hand"],
    ["ABC|D", "hand: D"],
  ])("as the shownAnswer %s is refused", (shown, detail) => {
    const { now, onInvalid } = open({ shownAnswer: reply(shown) });
    expect(now().status).toBe("invalid");
    expect(onInvalid).toHaveBeenCalledWith(
      expect.objectContaining({ code: "badRule", field: "shownAnswer", detail }),
    );
  });
});
