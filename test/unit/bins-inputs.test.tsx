// Keys, taps and announcements under the rules of `bins`. In jsdom the bins are lists that stand side by side.
import { act, screen } from "@testing-library/react";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, vi } from "vitest";
import { ask, button, grip, row, shownIds, spoken } from "./host.tsx";

const ZONES = ["libraryTop", "hand", "exile"];
const ONE = { max: 1 };

const only = (ids: string) => (card) => ids.includes(card.id);
/** The piles on screen, as in "AB||C". */
const shown = () =>
  shownIds()
    .map((ids) => ids.join(""))
    .join("|");

function open(ids: string, bins, props = {}) {
  const game = ask(scryPrompt(ids.split(""), { zones: ZONES }), { bins, ...props });
  /** Presses keys on a card's rank. */
  async function press(id: string, keys: string) {
    act(() => grip(id).focus());
    await game.user.keyboard(keys);
  }
  return { ...game, press };
}

const shift = (arrow: string) => `{Shift>}{Arrow${arrow}}{/Shift}`;

describe("an arrow", () => {
  it("passes over a bin that refuses the card, both ways", async () => {
    const { press } = open("AB", { hand: { accepts: only("B") } });
    await press("A", shift("Right"));
    expect(shown()).toBe("B||A");
    await press("A", shift("Left"));
    expect(shown()).toBe("AB||");
    await press("B", shift("Right"));
    expect(shown()).toBe("A|B|");
  });

  it("passes over a full bin", async () => {
    const { press, player } = open("ABC", { hand: { max: 2 } });
    await player.arrange([["C"], ["A", "B"], []]);
    await press("C", " {ArrowRight} ");
    expect(shown()).toBe("|AB|C");
  });

  it("says why the card stays, if no bin that way takes it", async () => {
    const onEvent = vi.fn();
    const { press } = open(
      "AB",
      { hand: { accepts: only("B") }, exile: { accepts: only("B") } },
      { onEvent },
    );
    await press("A", shift("Right"));
    expect(shown()).toBe("AB||");
    expect(spoken()).toBe("A cannot go to Hand.");
    expect(grip("A")).toHaveFocus();
    expect(button("Undo")).toHaveAttribute("aria-disabled");
    expect(onEvent).not.toHaveBeenCalled();
  });

  it("moves no card within a bin that has no order, and takes one out of it", async () => {
    const { press } = open("ABC", { libraryTop: { ordered: false } });
    await press("B", `${shift("Up")}${shift("Down")}{Shift>}{Home}{End}{PageDown}{/Shift}1`);
    expect(shown()).toBe("ABC||");
    expect(button("Undo")).toHaveAttribute("aria-disabled");
    await press("B", shift("Right"));
    expect(shown()).toBe("AC|B|");
  });

  it("still takes focus through a bin with no order, and into a full one", async () => {
    const { press, player } = open("ABCD", { libraryTop: { ordered: false }, hand: { max: 2 } });
    await player.arrange([["A", "B"], ["C", "D"], []]);
    await press("A", "{ArrowDown}{ArrowRight}");
    expect(grip("D")).toHaveFocus();
  });
});

describe("a held card", () => {
  it("leaves a bin of one as it was when it passes through, and the hold is one step of Undo", async () => {
    const { press, user, click } = open("ABC", { libraryTop: ONE, hand: ONE, exile: ONE });
    await press("A", " {ArrowRight}");
    expect(shown()).toBe("B|A|C");
    await user.keyboard("{ArrowRight} ");
    expect(shown()).toBe("C|B|A");
    await click("Undo");
    expect(shown()).toBe("A|B|C");
  });

  it("takes its swap back on Escape", async () => {
    const { press } = open("ABC", { libraryTop: ONE, hand: ONE, exile: ONE });
    await press("A", " {ArrowRight}{Escape}");
    expect(shown()).toBe("A|B|C");
  });

  it("comes back to its own place in a bin with no order", async () => {
    const { press } = open("ABC", { libraryTop: { ordered: false } });
    await press("B", " {ArrowRight}{ArrowLeft} ");
    expect(shown()).toBe("ABC||");
    expect(button("Undo")).toHaveAttribute("aria-disabled");
  });

  it("stays in hand after a tap on a bin that refuses it, and can then go elsewhere", async () => {
    const { user } = open("AB", { hand: { accepts: only("B") } });
    await user.click(grip("A"));
    await user.click(screen.getByRole("list", { name: "Hand" }));
    expect(spoken()).toBe("A cannot go to Hand.");
    expect(row("A")).toHaveAttribute("data-held");
    await user.click(screen.getByRole("list", { name: "Exile" }));
    expect(shown()).toBe("B||A");
    expect(row("A")).not.toHaveAttribute("data-held");
  });

  it("stays in hand after a tap on a card of a full bin, and swaps with the card of a bin of one", async () => {
    const { user, player } = open("ABCDE", { hand: { max: 2 }, exile: ONE });
    await player.arrange([["A", "B"], ["C", "D"], ["E"]]);
    await user.click(grip("A"));
    await user.click(grip("C"));
    expect(spoken()).toBe("Hand is full.");
    await user.click(grip("E"));
    expect(shown()).toBe("EB|CD|A");
  });

  it("is put down where it is by a tap on a neighbour, in a bin with no order", async () => {
    const { user } = open("ABC", { libraryTop: { ordered: false } });
    await user.click(grip("A"));
    await user.click(grip("C"));
    expect(shown()).toBe("ABC||");
    expect(spoken()).toBe("A put down in Top of library.");
  });
});

it("while picking in order, a card of a bin with no order is not picked, but picked up", async () => {
  const { user, player, click } = open("ABCDEFG", { hand: { ordered: false } });
  await player.put("A", "hand");
  await player.put("B", "hand");
  await click("Pick in order");
  await user.click(grip("G"));
  await click("Pick up B");
  expect(row("B")).toHaveAttribute("data-held");
  expect(shown()).toBe("GCDEF|AB|");
});

describe("a screen reader hears", () => {
  it("the count of each bin with a max that gains or loses a card", async () => {
    const { press } = open("ABC", { hand: { max: 2 }, exile: { max: 3 } });
    await press("A", "2");
    expect(spoken()).toBe("A moved to Hand, position 1 of 1. Hand: 1 of 2 chosen.");
    await press("A", "3");
    expect(spoken()).toBe("A moved to Exile, position 1 of 1. Hand: 0 of 2 chosen. Exile: 1 of 3 chosen.");
    await press("B", shift("Down"));
    expect(spoken()).toBe("B moved to Top of library, position 2 of 2.");
    await press("B", "{Control>}zz{/Control}");
    expect(spoken()).toMatch(/ Hand: 1 of 2 chosen. Exile: 0 of 3 chosen.$/);
  });

  it("where both cards of a swap went", async () => {
    const { press } = open("ABC", { hand: ONE });
    await press("A", "2");
    await press("C", "2");
    expect(spoken()).toBe("C moved to Hand. A moved to Top of library, position 2 of 2.");
  });

  it("no position in a bin with no order", async () => {
    const { press, user } = open("ABC", { hand: { ordered: false } });
    await press("A", "2");
    expect(spoken()).toBe("A moved to Hand.");
    await user.keyboard(" ");
    expect(spoken()).toMatch(/^Picked up A\. Hand\. Arrow/);
  });

  it("a refusal again for each try", async () => {
    const { press } = open("ABC", { hand: { max: 2 } });
    for (const id of "ABC") await press(id, "2");
    const first = screen.getByRole("status").firstChild;
    await press("C", "2");
    expect(spoken()).toBe("Hand is full.");
    expect(screen.getByRole("status").firstChild).not.toBe(first);
  });
});

it("Control+Enter before a min is met sends nothing, leaves focus on the card, and says again what is missing", async () => {
  const { press, onSubmit } = open("ABC", { hand: { min: 1 } });
  const first = screen.getByText("Choose 1 card for Hand.");
  await press("B", "{Control>}{Enter}{/Control}");
  expect(onSubmit).not.toHaveBeenCalled();
  expect(grip("B")).toHaveFocus();
  expect(screen.getByText("Choose 1 card for Hand.")).not.toBe(first);
});
