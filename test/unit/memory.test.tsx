import { screen } from "@testing-library/react";
import { createOrderMemory } from "mtg-prompt-kit";
import { reorderPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { ask } from "./host.tsx";

let promptId = 0;
const triggers = (names) =>
  triggerPrompt(
    names
      .split("")
      .map((card) => ({ card, oracle: `${card} happens. [Zone Changer: Token (${promptId++})]` })),
    { promptId },
  );
const initials = (player) =>
  player
    .shown()[0]
    .map((name) => name[0])
    .join("");
const saysSo = () => screen.queryByText(/chosen last time/) !== null;

it("pre-fills an earlier order, says so, and leaves the answer to the player", async () => {
  const { player, show, onSubmit, sent } = ask(triggers("ABC"), { memory: createOrderMemory() });
  expect(saysSo()).toBe(false);
  await player.move("C", "first");
  await player.confirm();
  show(triggers("BACB"));
  expect([initials(player), saysSo()]).toEqual(["CABB", true]);
  expect(onSubmit).toHaveBeenCalledTimes(1);
  await player.reset();
  expect([initials(player), saysSo()]).toEqual(["BACB", false]);
  await player.undo();
  await player.confirm();
  expect(sent()).toEqual([["trigger-2", "trigger-1", "trigger-0", "trigger-3"]]);
  expect(localStorage.length + sessionStorage.length + document.cookie.length).toBe(0);
});

it.each([
  ["ABA", "AAB", "ABA"],
  ["ABA", "BA", "AB"],
  ["ABA", "BBAAA", "ABBAA"],
  ["BA", "ABC", "BAC"],
  ["CBA", "AB", "BA"],
  ["CB", "AB", "AB"],
])("after %s, shows %s as %s", async (earlier, asked, expected) => {
  const { player, show } = ask(triggers(earlier), { memory: createOrderMemory() });
  await player.confirm();
  show(triggers(asked));
  expect(initials(player)).toBe(expected);
});

it("learns nothing from card orders, or from an order that was not confirmed", async () => {
  const { player, show } = ask(reorderPrompt(["A", "B"]), { memory: createOrderMemory() });
  await player.move("B", "up");
  await player.confirm();
  show(triggers("AB"));
  await player.move("B", "up");
  for (const next of [triggers("AB"), reorderPrompt(["A", "B"])]) {
    show(next);
    expect([initials(player), saysSo()]).toEqual(["AB", false]);
  }
});
