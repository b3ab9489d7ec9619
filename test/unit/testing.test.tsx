import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createOrderMemory, Prompt } from "mtg-prompt-kit";
import { drivePrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it } from "vitest";
import { ask, initials } from "./host.tsx";
import { forgeOrder, PONDER, RANSACK, triggers } from "./prompts.ts";

it("builds distinct ids from any names", () => {
  const { cards } = scryPrompt(["Island", "Island-2", "Island", { name: "Opt", id: "mine" }]).input;
  expect(cards.map(({ id }) => id)).toEqual(["Island", "Island-2", "Island-3", "mine"]);
});

it("says what there is when a player could not act", async () => {
  const { player } = ask(scryPrompt(["Island", "Island"]));
  await expect(player.put("Island", "libraryBottom")).rejects.toThrow("It has: Island (A); Island (B).");
  await expect(player.put("Island (A)", "exile")).rejects.toThrow("It has: libraryTop; libraryBottom.");
  await expect(player.undo()).rejects.toThrow('does not offer "undo"');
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

  it("sets the checkbox, whatever it was", async () => {
    const { player } = ask(triggers("AB"), { by, memory: createOrderMemory() });
    for (const always of [true, true, false, false]) {
      await player.setAlways(always);
      expect(screen.getByRole<HTMLInputElement>("checkbox").checked).toBe(always);
    }
  });
});
