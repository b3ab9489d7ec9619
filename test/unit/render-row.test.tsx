import { act, screen, within } from "@testing-library/react";
import { scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { lazy } from "react";
import { expect, it, vi } from "vitest";
import { ask, button, catchReports, grip, row } from "./host.tsx";

const SCRY = scryPrompt([{ name: "Opt", text: "Draw a card." }, "Island"]);

it("draws a row's name and text, which describe the grip, and chooses rows", async () => {
  const renderRow = vi.fn((card, { zone }) => <em>{`${card.id} in ${zone}`}</em>);
  const { player, sent } = ask(SCRY, { renderRow, displayCard: (card) => ({ ...card }) });
  expect(renderRow.mock.calls[0]![0]).toBe(SCRY.input.cards[0]);
  expect(row("Opt")).not.toHaveTextContent("Draw a card.");
  expect(grip("Opt")).toHaveTextContent("1");
  await player.put("Opt", "libraryBottom");
  expect(grip("Opt")).toHaveAccessibleDescription("Opt in libraryBottom");
  await player.confirm();
  expect(sent()).toEqual([["Island"], ["Opt"]]);
});

it('is not asked in the layout "cards"', () => {
  const renderRow = vi.fn(() => "Mine");
  ask(SCRY, { renderRow, layout: "cards" });
  expect(renderRow).not.toHaveBeenCalled();
});

it("keeps a group's count, its buttons and a thumbnail", async () => {
  const prompt = triggerPrompt(["A", "A", "B"].map((card) => ({ card, oracle: "Gain 1 life." })));
  const { click } = ask(prompt, {
    renderRow: (_, { oracle }) => `Mine: ${oracle}`,
    cardImage: () => "/a.jpg",
  });
  await click("Group alike");
  const group = document.querySelector<HTMLElement>("[data-group]")!;
  expect(within(group).getByText("Mine: Gain 1 life.")).toBeVisible();
  expect(within(group).getByText("x2")).toBeVisible();
  expect(group.querySelector("img")).toHaveAttribute("src", "/a.jpg");
  expect(button("Ungroup A x2")).toBeVisible();
});

function Broken(): never {
  throw new Error("No row");
}

it.each([
  ["returns nothing", () => null],
  ["throws", Broken],
  ["returns what throws", () => <Broken />],
])("leaves the kit's row where it %s", (_, renderRow) => {
  catchReports();
  ask(SCRY, { renderRow });
  expect(within(row("Opt")).getByText("Opt")).toBeVisible();
  expect(grip("Opt")).toHaveAccessibleDescription("Draw a card.");
});

it("leaves the kit's row while it suspends", async () => {
  let deliver;
  const Late = lazy(
    () =>
      new Promise<any>((resolve) => {
        deliver = resolve;
      }),
  );
  ask(SCRY, { renderRow: () => <Late /> });
  expect(grip("Opt")).toHaveAccessibleDescription("Draw a card.");
  await act(async () => deliver({ default: () => "Mine" }));
  expect(await screen.findAllByText("Mine")).toHaveLength(2);
  expect(grip("Opt")).toHaveAccessibleDescription("Mine");
});
