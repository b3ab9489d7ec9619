// The driver, under the rules of `bins`.
import { render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import fc from "fast-check";
import { PromptPiles, PromptRoot, usePrompt } from "mtg-prompt-kit";
import { drivePrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, vi } from "vitest";
import { ask, button, shownIds } from "./host.tsx";

const ZONES = ["libraryTop", "hand", "exile"];
const ONE = { max: 1 };

const only = (ids: string) => (card) => ids.includes(card.id);
const scry = (ids: string, bins = 3) => scryPrompt(ids.split(""), { zones: ZONES.slice(0, bins) });
/** Reads "AB||C" as three piles. */
const piles = (text: string) => text.split("|").map((ids) => ids.split(""));

it.each(["library_top", "Library Top", "LIBRARY-TOP"])("reads %s as a zone", async (zone) => {
  const { player } = ask(scry("AB"));
  await player.putAll("Hand");
  await player.put("A", zone);
  expect(player.shown()).toEqual(piles("A|B|"));
});

it("says that an answered prompt is locked", async () => {
  const { player } = ask(scry("AB"));
  await player.confirm();
  await expect(player.put("A", "hand")).rejects.toThrow("The prompt is locked");
  await expect(player.confirm()).rejects.toThrow("The prompt is locked");
});

describe.each(["buttons", "keys"] as const)("by %s", (by) => {
  it("says why a move cannot be made, and makes none", async () => {
    const bins = { hand: { max: 2, accepts: only("ABC"), ordered: false } };
    const { player } = ask(scry("ABCDEFG", 2), { by, bins });
    await expect(player.put("D", "hand")).rejects.toThrow('The bin "hand" does not accept "D".');
    await player.put("B", "hand");
    await player.put("A", "hand");
    await expect(player.put("C", "hand")).rejects.toThrow('The bin "hand" is full.');
    await expect(player.put("A", "hand")).rejects.toThrow('The bin "hand" has "A" already.');
    await expect(player.move("A", "up")).rejects.toThrow('The bin "hand" has no order.');
    await expect(player.pickInOrder(["G", "A"])).rejects.toThrow('The bin "hand" has no order.');
    await expect(player.putAll("hand")).rejects.toThrow('The bin "hand" has no "Move all".');
    await expect(player.arrange(piles("GFED|ABC"))).rejects.toThrow(
      "at most 2, and the arrangement gives it 3.",
    );
    await expect(player.arrange(piles("GFEBC|AD"))).rejects.toThrow('does not accept "D"');
    expect(shownIds()).toEqual(piles("CDEFG|BA"));
  });

  it("says which min Confirm waits for", async () => {
    const { player, sent } = ask(scry("ABC"), { by, bins: { hand: { min: 2 } } });
    await expect(player.confirm()).rejects.toThrow('now: The bin "hand" needs 2 more.');
    await player.put("C", "hand");
    await expect(player.confirm()).rejects.toThrow('now: The bin "hand" needs 1 more.');
    await player.put("A", "hand");
    await player.confirm();
    expect(sent()).toEqual(piles("B|CA|"));
  });

  it("swaps with a full bin of one, unless its card has nowhere to go", async () => {
    const { player } = ask(scry("ABC"), { by, bins: { hand: ONE, exile: { accepts: only("C") } } });
    await player.put("A", "hand");
    await player.put("B", "hand");
    await player.put("C", "exile");
    await expect(player.put("C", "hand")).rejects.toThrow('The bin "hand" is full.');
    expect(shownIds()).toEqual(piles("A|B|C"));
  });

  it("parks a card in a third bin, to exchange the cards of two full ones", async () => {
    const { player, sent } = ask(scry("ABCD"), { by, bins: { hand: { max: 2 }, exile: { max: 2 } } });
    await player.arrange(piles("|AB|CD"));
    await player.arrange(piles("|DC|BA"));
    await player.confirm();
    expect(sent()).toEqual(piles("|DC|BA"));
  });

  it("moves a card that is in its bin already, where only that makes room", async () => {
    const bins = { libraryTop: { max: 2 }, hand: { max: 2 }, exile: { accepts: only("A"), max: 2 } };
    const { player } = ask(scry("ABCD"), { by, bins });
    expect(shownIds()).toEqual(piles("AB|CD|"));
    await player.arrange(piles("AC|BD|"));
    expect(shownIds()).toEqual(piles("AC|BD|"));
  });

  it("says so where the rules leave no way to an arrangement that they allow", async () => {
    const bins = { libraryTop: { max: 2 }, hand: { max: 2 }, exile: { accepts: only("") } };
    const { player } = ask(scry("ABCD"), { by, bins });
    await expect(player.arrange(piles("AC|BD|"))).rejects.toThrow("finds no moves");
    expect(button("Undo")).toHaveAttribute("aria-disabled");
  });

  it.each([
    ["three bins of one", "ABC", { libraryTop: ONE, hand: ONE, exile: ONE }],
    [
      "full bins that only a swap can change",
      "ABCDE",
      { libraryTop: { max: 2 }, hand: ONE, exile: { max: 2 } },
    ],
    [
      "a filter and no order",
      "ABCDE",
      { hand: { max: 2, accepts: only("ABC"), ordered: false }, exile: ONE },
    ],
    ["no order and no max", "ABCD", { libraryTop: { ordered: false }, hand: { ordered: false } }],
  ])("plays to each exact answer under %s", async (_, ids, bins: any) => {
    const rules = ZONES.map((zone) => ({ max: Infinity, accepts: () => true, ordered: true, ...bins[zone] }));
    const { length } = ids;
    const allowed = fc
      .tuple(
        fc.shuffledSubarray(ids.split(""), { minLength: length }),
        fc.array(fc.nat(2), { minLength: length }),
      )
      .map(([order, goals]) => ZONES.map((_zone, pile) => order.filter((_id, at) => goals[at] === pile)))
      .filter((all) =>
        all.every(
          (cards, pile) =>
            cards.length <= rules[pile].max && cards.every((id) => rules[pile].accepts({ id })),
        ),
      );
    const { player, sent, show } = ask(scry(ids), { by, bins });
    const samples = fc.sample(fc.tuple(allowed, allowed), { seed: 20270105, numRuns: 3, unbiased: true });
    for (const [round, [first, second]] of samples.entries()) {
      show({ ...scry(ids), promptId: round + 2 });
      await player.arrange(first);
      await player.arrange(second);
      await player.confirm();
      expect(sent()).toEqual(second.map((cards, pile) => (rules[pile].ordered ? cards : cards.toSorted())));
    }
  });

  it("presses a host's own buttons outside the root", async () => {
    const onSubmit = vi.fn();
    function Seat() {
      const decision = usePrompt({ prompt: scry("ABC", 2), onSubmit });
      return (
        <section aria-label="Seat">
          <PromptRoot decision={decision}>
            <PromptPiles />
          </PromptRoot>
          <button data-control="undo" disabled={!decision.canUndo} onClick={decision.undo}>
            Back
          </button>
          <button data-control="reset" onClick={decision.reset}>
            Start over
          </button>
          <button data-control="confirm" onClick={decision.confirm}>
            Done
          </button>
        </section>
      );
    }
    render(<Seat />);
    const player = drivePrompt(userEvent.setup(), { by, within: screen.getByRole("region") });
    await expect(player.undo()).rejects.toThrow('does not offer "undo"');
    await player.put("A", "hand");
    await player.reset();
    await player.put("B", "hand");
    await player.put("C", "hand");
    await player.undo();
    await player.confirm();
    expect(onSubmit.mock.calls.map(([reply]) => reply.action.output.zoneCardIds)).toEqual([piles("AC|B")]);
  });
});
