import { screen } from "@testing-library/react";
import { createOrderMemory } from "mtg-prompt-kit";
import { reorderPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { ask, initials } from "./host.tsx";
import { triggers } from "./prompts.ts";

const saysSo = () => screen.queryByText(/chosen last time/) !== null;

it("pre-fills an earlier order, says so, and leaves the answer to the player", async () => {
  const { player, show, onSubmit, sent } = ask(triggers("ABC"), { memory: createOrderMemory() });
  expect(saysSo()).toBe(false);
  await player.move("C", "first");
  await player.confirm();
  show(triggers("BACB"));
  expect([initials(), saysSo()]).toEqual(["CABB", true]);
  expect(onSubmit).toHaveBeenCalledTimes(1);
  await player.reset();
  expect([initials(), saysSo()]).toEqual(["BACB", false]);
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
  expect(initials()).toBe(expected);
});

it("learns nothing from card orders, or from an order that was not confirmed", async () => {
  const { player, show } = ask(reorderPrompt(["A", "B"]), { memory: createOrderMemory() });
  await player.move("B", "up");
  await player.confirm();
  show(triggers("AB"));
  await player.move("B", "up");
  for (const next of [triggers("AB"), reorderPrompt(["A", "B"])]) {
    show(next);
    expect([initials(), saysSo()]).toEqual(["AB", false]);
  }
});

const notice = () => screen.queryByText(/last time|earlier order/)?.textContent;

it.each([
  ["ABC", "CBA", "In the order chosen last time."],
  ["ABBC", "CBBA", "Based on the order chosen last time."],
  ["ANC", "CNA", "Based on an earlier order."],
  ["AN", "AN", undefined],
])("after CBA, shows %s as %s, and says: %s", async (asked, shown, said) => {
  const { player, show } = ask(triggers("CBA"), { memory: createOrderMemory() });
  await player.confirm();
  show(triggers(asked));
  expect([initials(), notice()]).toEqual([shown, said]);
  await player.move("A", shown.startsWith("A") ? "last" : "first");
  expect(notice()).toBeUndefined();
});

it("keeps split copies split, whatever was confirmed in between", async () => {
  const { player, show } = ask(triggers("WASW"), { memory: createOrderMemory() });
  await player.confirm();
  show(triggers("WAS"));
  await player.confirm();
  show(triggers("ASWW"));
  expect([initials(), notice()]).toEqual(["WASW", "Based on an earlier order."]);
});

it("swaps two triggers that differ only in their targets", async () => {
  const aimed = ["Bear (1)", "Elf (2)"].map((target) => ({
    card: "X",
    oracle: `Tap it. (Targeting: [[${target}]])`,
  }));
  const { player, show, sent } = ask(triggerPrompt(aimed), { memory: createOrderMemory() });
  await player.move("X (B)", "up");
  await player.confirm();
  show(triggerPrompt(aimed, { promptId: 2 }));
  expect(notice()).toBe("In the order chosen last time.");
  await player.confirm();
  expect(sent()).toEqual([["trigger-1", "trigger-0"]]);
});

it("knows triggers by their wording where they have their cards' ids", async () => {
  const prompt = (promptId) => {
    const built: any = reorderPrompt(["A", "B", "C"], { promptId });
    for (const item of built.input.items) item.oracle = "When this enters, draw a card.";
    return built;
  };
  const { player, show } = ask(prompt(1), { memory: createOrderMemory() });
  expect(screen.getByText("Resolves first")).toBeVisible();
  await player.move("C", "first");
  await player.confirm();
  show(prompt(2));
  expect(initials()).toBe("CAB");
});
