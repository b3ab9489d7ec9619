import { screen } from "@testing-library/react";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, vi } from "vitest";
import { ask, button, grip, shownIds, spoken } from "./host.tsx";

const prompts = { reorder: reorderPrompt, scry: scryPrompt };

describe.each([
  ["reorder", "buttons"],
  ["reorder", "keys"],
  ["scry", "buttons"],
  ["scry", "keys"],
])("%s by %s", (type, by) => {
  const start = (names = "ABCDE", props = {}) => ask(prompts[type](names.split("")), { by, ...props });
  const order = () => shownIds()[0]!.join("");

  it("keeps the engine's order in one gesture", async () => {
    const { player, sent, onSubmit } = start();
    expect(onSubmit).not.toHaveBeenCalled();
    await player.confirm();
    expect(sent()[0]).toEqual(["A", "B", "C", "D", "E"]);
  });

  it("swaps two in two gestures", async () => {
    const { player, sent } = start("AB");
    await player.move("B", "up");
    await player.confirm();
    expect(sent()[0]).toEqual(["B", "A"]);
  });

  it("shows, speaks and emits the same ranks", async () => {
    const { player, sent } = start();
    for (const [card, step, expected] of [
      ["E", "first", "EABCD"],
      ["A", "down", "EBACD"],
      ["E", "last", "BACDE"],
      ["D", "up", "BADCE"],
    ] as const) {
      await player.move(card, step);
      expect(order()).toBe(expected);
      expect(expected.split("").map((id) => grip(id).textContent)).toEqual(["1", "2", "3", "4", "5"]);
      expect(spoken()).toMatch(new RegExp(`^${card} moved .*position ${expected.indexOf(card) + 1} of 5`));
      expect(document.activeElement!.closest("li")).toHaveAttribute("data-item-id", card);
    }
    await player.confirm();
    expect(sent()[0].join("")).toBe("BADCE");
  });

  it("undoes each step, and a reset too", async () => {
    const { player } = start("ABCD");
    await player.move("D", "first");
    await player.move("A", "last");
    await player.move("B", "up");
    const steps = [order()];
    for (const action of ["undo", "undo", "reset", "undo", "undo"]) {
      await player[action]();
      steps.push(order());
    }
    expect(steps).toEqual(["BDCA", "DBCA", "DABC", "ABCD", "DABC", "ABCD"]);
    expect(button("Undo")).toHaveAttribute("aria-disabled", "true");
  });

  it("answers once, says so, and freezes", async () => {
    const { player, click, user, onSubmit } = start("AB");
    await player.confirm();
    await click("Confirm");
    await user.keyboard("{Control>}{Enter}{/Control}");
    await click("Move B up");
    await user.keyboard("{Shift>}{ArrowUp}{/Shift}");
    expect(onSubmit).toHaveBeenCalledTimes(1);
    expect(order()).toBe("AB");
    expect(screen.getByText("Answer sent")).toBeVisible();
  });

  it("reports the answer at the start and after each change", async () => {
    const onChange = vi.fn();
    const { player, onSubmit } = start("AB", { onChange });
    expect(onChange).toHaveBeenCalledTimes(1);
    await player.move("A", "last");
    await player.confirm();
    expect(onChange).toHaveBeenCalledTimes(2);
    expect(onChange.mock.lastCall).toEqual(onSubmit.mock.lastCall);
  });

  it("hands out copies", async () => {
    const spoil = ({ action: { output } }) => (output.orderedIds ?? output.zoneCardIds[0]).splice(0);
    const { player, sent } = start("AB", { onChange: spoil });
    await player.confirm();
    expect(sent()[0]).toEqual(["A", "B"]);
  });

  it("reaches a card far down a long pile", async () => {
    const names = Array.from({ length: 90 }, (_, index) => `Card ${index}`);
    const { player, sent } = ask(prompts[type](names), { by });
    await player.move("Card 85", "first");
    await player.confirm();
    expect(sent()[0]).toEqual(["Card 85", ...names.filter((name) => name !== "Card 85")]);
  });
});

describe.each(["buttons", "keys"])("scry bins by %s", (by) => {
  it("bottoms one card in two gestures", async () => {
    const { player, sent } = ask(scryPrompt(["Island"]), { by });
    await player.put("Island", "libraryBottom");
    await player.confirm();
    expect(sent()).toEqual([[], ["Island"]]);
  });

  it("bottoms all in two gestures, in the order shown", async () => {
    const { player, sent } = ask(scryPrompt(["A", "B", "C"]), { by });
    await player.putAll("libraryBottom");
    await player.confirm();
    expect(sent()).toEqual([[], ["A", "B", "C"]]);
  });

  it("puts a card at the end of a bin, which can be ordered too", async () => {
    const { player, sent } = ask(scryPrompt(["A", "B", "C"]), { by });
    await player.put("C", "libraryBottom");
    await player.put("A", "libraryBottom");
    expect(player.shown()).toEqual([["B"], ["C", "A"]]);
    expect(grip("A")).toHaveFocus();
    await player.move("A", "up");
    await player.confirm();
    expect(sent()).toEqual([["B"], ["A", "C"]]);
  });

  it("puts a card at the end of the bin that it came from, in one step", async () => {
    const { player } = ask(scryPrompt(["A", "B", "C"]), { by });
    await player.put("A", "libraryBottom");
    await player.put("A", "libraryTop");
    expect(player.shown()).toEqual([["B", "C", "A"], []]);
    await player.undo();
    expect(player.shown()).toEqual([["B", "C"], ["A"]]);
  });

  it("offers all five bins in the order of zones, and starts on top", async () => {
    const zones = ["hand", "exile", "libraryTop", "graveyard", "libraryBottom"];
    const { player, sent } = ask(scryPrompt(["A", "B", "C"], { zones }), { by });
    expect(screen.getAllByRole("list").map((list) => [list.dataset.pile, list.ariaLabel])).toEqual([
      ["hand", "Hand"],
      ["exile", "Exile"],
      ["libraryTop", "Top of library"],
      ["graveyard", "Graveyard"],
      ["libraryBottom", "Bottom of library"],
    ]);
    await player.put("A", "hand");
    await player.put("C", "graveyard");
    expect(spoken()).toBe("C moved to Graveyard, position 1 of 1.");
    await player.confirm();
    expect(sent()).toEqual([["A"], [], ["B"], ["C"], []]);
  });
});

it.each(["auto", "list", "cards"])(
  "a send button takes a card back to its own place, in the layout %s",
  async (layout) => {
    const { click, sent } = ask(scryPrompt(["A", "B", "C"]), { layout });
    for (const card of "BA") await click(`Move ${card} to Bottom of library`);
    expect(shownIds()).toEqual([["C"], ["B", "A"]]);
    expect(grip("A")).toHaveFocus();
    await click("Move B to Top of library");
    expect(spoken()).toBe("B moved to Top of library, position 1 of 2.");
    await click("Confirm");
    expect(sent()).toEqual([["B", "C"], ["A"]]);
  },
);
