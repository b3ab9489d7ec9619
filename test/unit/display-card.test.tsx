import { screen } from "@testing-library/react";
import { createOrderMemory } from "mtg-prompt-kit";
import { scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { expect, it, vi } from "vitest";
import { ask, catchReports, row } from "./host.tsx";
import { forgeOrder, IMPULSE, PONDER, triggers } from "./prompts.ts";

const displayCard = (card) => ({ id: "other", name: `Karte ${card.id}`, text: IMPULSE });

it("shows and speaks the host's words, and reads the destination and ids from the engine's", async () => {
  const { click, sent } = ask(forgeOrder(PONDER), { displayCard });
  expect(screen.getByRole("group", { name: "Source" })).toHaveTextContent("Karte Source");
  expect(row("A")).toHaveTextContent("the rest on the bottom");
  await click("Move Karte A last");
  await click("Confirm");
  expect(sent()).toEqual([["A", "C", "B"]]);
});

it("keeps work and memory through a change of language", async () => {
  const prompt = triggers("AB");
  const { player, show } = ask(prompt, { memory: createOrderMemory() });
  await player.move("B", "up");
  show(prompt, { displayCard });
  expect(player.shown()).toEqual([["Karte B", "Karte A"]]);
  await player.confirm();
  show(triggers("AB"));
  expect(player.shown()).toEqual([["B", "A"]]);
});

it.each([() => null, () => "Insel", (card) => card.missing.name])(
  "shows the engine's card where the host gives none (%#)",
  (broken) => {
    catchReports();
    expect(ask(scryPrompt(["Island"]), { displayCard: broken }).player.shown()).toEqual([["Island"], []]);
  },
);

it("tells renderCard and onHighlight which of a card's triggers it is", async () => {
  const onHighlight = vi.fn();
  const prompt = triggerPrompt(["First.", "Second."].map((oracle) => ({ card: "Saga", oracle })));
  const renderCard = (card, { id, oracle, zone }) => <i>{[card.id, id, oracle, zone].join()}</i>;
  const { user } = ask(prompt, { renderCard, onHighlight, displayCard });
  await user.hover(screen.getByText("Saga,trigger-0,First.,order"));
  await user.hover(screen.getByText("Saga,trigger-1,Second.,order"));
  expect(onHighlight).toHaveBeenLastCalledWith(prompt.input.items[1]!.card, {
    id: "trigger-1",
    oracle: "Second.",
    zone: "order",
    element: row("trigger-1"),
    by: "pointer",
  });
});

it("tells them the bin that a card has moved to", async () => {
  const onHighlight = vi.fn();
  const renderCard = (card, { zone }) => <i>{`${card.id} in ${zone}`}</i>;
  const { player } = ask(scryPrompt(["A"]), { renderCard, onHighlight, by: "keys" });
  await player.put("A", "libraryBottom");
  expect(screen.getByText("A in libraryBottom")).toBeVisible();
  expect(onHighlight.mock.lastCall![1]).toEqual({
    id: "A",
    zone: "libraryBottom",
    element: row("A"),
    by: "focus",
  });
});
