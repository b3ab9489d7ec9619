import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import fc from "fast-check";
import { createOrderMemory, Prompt, PromptPiles, PromptRoot, usePrompt } from "mtg-prompt-kit";
import { drivePrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, vi } from "vitest";
import { ask, button, grip, initials, shownIds, stopClock, stubHitTest } from "./host.tsx";
import { forgeOrder, PONDER, RANSACK, triggers } from "./prompts.ts";

it("builds distinct ids from any names", () => {
  const { cards } = scryPrompt(["Island", "Island-2", "Island", { name: "Opt", id: "mine" }]).input;
  expect(cards.map(({ id }) => id)).toEqual(["Island", "Island-2", "Island-3", "mine"]);
});

it("says what there is when a player could not act", async () => {
  const { player } = ask(scryPrompt(["Island", "Island"]));
  await expect(player.put("Opt", "libraryBottom")).rejects.toThrow("It has: Island (A); Island (B).");
  await expect(player.put("Island (A)", "exile")).rejects.toThrow("It has: libraryTop; libraryBottom.");
  await expect(player.undo()).rejects.toThrow('does not offer "undo"');
});

it("says which rule of the host's holds Confirm back", async () => {
  const { player } = ask(scryPrompt(["A"]), { validate: () => "Take one." });
  await expect(player.confirm()).rejects.toThrow('does not offer "confirm" now: Take one.');
});

it("says how to mark a Confirm of the host's that it cannot find", async () => {
  function Seat() {
    const decision = usePrompt({ prompt: scryPrompt(["A"]), onSubmit() {} });
    return (
      <PromptRoot decision={decision}>
        <PromptPiles />
        <button onClick={() => decision.confirm()}>Done</button>
      </PromptRoot>
    );
  }
  render(<Seat />);
  await expect(drivePrompt(userEvent.setup()).confirm()).rejects.toThrow('give it data-control="confirm"');
});

it.each([
  ["and the prompt has 2.", [["A", "B", "C"]]],
  ["and the prompt has 2.", ["AB", "C"]],
  ["and the prompt has 2.", undefined],
  ['has no "Z". It has: A (A); A (B); B.', [["B", "A"], ["Z"]]],
  [
    'has "A" twice',
    [
      ["B", "A (A)"],
      ["A", "A-2"],
    ],
  ],
  [
    'has "B" twice',
    [
      ["B", "A"],
      ["B", "A-2"],
    ],
  ],
  ["lacks: A (A); A (B).", [[], ["B"]]],
])("moves nothing for what is no whole arrangement: %s", async (message, piles: any) => {
  const { player } = ask(scryPrompt(["A", "A", "B"]));
  await expect(player.arrange(piles)).rejects.toThrow(message);
  expect(shownIds()).toEqual([["A", "A-2", "B"], []]);
});

it("takes a name before an id", async () => {
  const { player } = ask(
    scryPrompt([
      { name: "A", id: "B" },
      { name: "B", id: "A" },
    ]),
  );
  await player.put("A", 1);
  expect(player.shown()).toEqual([["B"], ["A"]]);
});

it("makes any arrangement from any other", async () => {
  const ids = ["A", "A-2", "B", "C"];
  const { player } = ask(scryPrompt(["A", "A", "B", "C"], { zones: ["hand", "libraryTop", "exile"] }));
  const arrangements = fc
    .tuple(fc.shuffledSubarray(ids, { minLength: 4 }), fc.array(fc.nat(2), { minLength: 4, maxLength: 4 }))
    .map(([order, bins]) => [0, 1, 2].map((bin) => order.filter((_, at) => bins[at] === bin)));
  for (const piles of fc.sample(arrangements, { seed: 20270104, numRuns: 15 })) {
    await player.arrange(piles);
    expect(shownIds()).toEqual(piles);
  }
});

it("does not wait under fake timers, where a host has given jsdom a hit test", async () => {
  stopClock();
  stubHitTest();
  vi.stubGlobal("visualViewport", {});
  const { player, onSubmit } = ask(triggers("AB"), { memory: createOrderMemory() });
  expect(button("Confirm")).toHaveAttribute("data-arming");
  await player.setAlways(true);
  await player.confirm();
  expect(screen.getByRole("checkbox")).toBeChecked();
  expect(onSubmit).toHaveBeenCalledTimes(1);
});

it("drives one of two prompts", async () => {
  const [first, second] = ["A", "B"].map((name) =>
    render(<Prompt prompt={scryPrompt([name])} onSubmit={() => {}} />),
  );
  await expect(drivePrompt(userEvent).confirm()).rejects.toThrow("found 2");
  await drivePrompt(userEvent, { within: second!.container }).put("B", 1);
  expect(drivePrompt(userEvent, { within: first!.container }).shown()).toEqual([["A"], []]);
  expect(drivePrompt(userEvent, { within: second!.container }).shown()).toEqual([[], ["B"]]);
});

describe.each(["buttons", "keys"])("by %s", (by) => {
  it("must say where the cards go before it confirms", async () => {
    const { player, sent, show } = ask(forgeOrder(RANSACK), { by });
    await expect(player.confirm()).rejects.toThrow("Call chooseDestination");
    await player.chooseDestination(true);
    await player.chooseDestination(false);
    await player.confirm();
    expect(sent()).toEqual([["A", "B", "C"]]);
    show({ ...forgeOrder(PONDER), promptId: 2 });
    await expect(player.chooseDestination(true)).rejects.toThrow("does not offer");
  });

  it("picks in order, and can go on with other moves", async () => {
    const { player } = ask(triggers("ABCDEF"), { by });
    await player.pickInOrder(["E", "A", "F"]);
    expect(initials()).toBe("EAFBCD");
    await player.move("D", "up");
    await player.pickInOrder(["B"]);
    expect(initials()).toBe("BEAFDC");
  });

  it("takes one out of a group, just before the rest", async () => {
    const { player } = ask(triggers("AWWW"), { by });
    await player.groupAlike();
    await player.takeOne("W x3");
    expect(player.shown()).toEqual([["A", "W (A)", "W x2"]]);
    await expect(player.takeOne("A")).rejects.toThrow("does not offer");
  });

  it("takes an id wherever it takes a name, and a grouped item's for its group", async () => {
    const { player } = ask(triggers("AWWWBCD"), { by });
    await player.groupAlike();
    await player.pickInOrder(["trigger-4", "trigger-3", "trigger-2"]);
    await player.move("trigger-2", "last");
    await player.takeOne("trigger-3");
    expect(player.shown()).toEqual([["B", "A", "C", "D", "W (A)", "W x2"]]);
  });

  it("makes no move for the arrangement that is shown", async () => {
    const { player } = ask(scryPrompt(["A", "A", "B"]), { by });
    await player.arrange(player.shown());
    expect(button("Undo")).toHaveAttribute("aria-disabled");
  });

  it("arranges a group by its name, and its items by their ids", async () => {
    const { player, sent } = ask(triggers("WAWW"), { by });
    await player.groupAlike();
    await player.arrange([["A", "W x3"]]);
    expect(player.shown()).toEqual([["A", "W x3"]]);
    await expect(player.arrange([["A", "trigger-2"]])).rejects.toThrow("lacks: trigger-0; trigger-3.");
    await player.arrange([["trigger-3", "A", "trigger-0", "trigger-2"]]);
    await player.confirm();
    expect(sent()).toEqual([["trigger-3", "trigger-1", "trigger-0", "trigger-2"]]);
  });

  it("moves the cards that are named, while another is held or picked", async () => {
    const { player, user, click, sent } = ask(scryPrompt("ABCDEF".split("")), { by });
    await user.click(grip("A"));
    await player.put("B", 1);
    await click("Pick in order");
    await user.click(grip("E"));
    await player.arrange([["A", "C", "D", "E", "F"], ["B"]]);
    await player.confirm();
    expect(sent()).toEqual([["A", "C", "D", "E", "F"], ["B"]]);
  });

  it("puts a card at the end of a bin that has no digit", async () => {
    const zones = Array.from({ length: 10 }, (_, index) => `zone${index}`);
    const { player } = ask(scryPrompt(["A", "B"], { zones }), { by });
    for (const [card, bin] of [
      ["A", 9],
      ["B", 9],
      ["A", 0],
      ["A", 9],
    ] as const)
      await player.put(card, bin);
    expect(player.shown()[9]).toEqual(["B", "A"]);
  });

  it("sets the checkbox, whatever it was", async () => {
    const { player } = ask(triggers("AB"), { by, memory: createOrderMemory() });
    for (const always of [true, true, false, false]) {
      await player.setAlways(always);
      expect(screen.getByRole<HTMLInputElement>("checkbox").checked).toBe(always);
    }
  });
});
