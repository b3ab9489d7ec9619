import { fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createOrderMemory, Prompt, ReorderPrompt } from "mtg-prompt-kit";
import { drivePrompt, reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { Activity, useState } from "react";
import { expect, it } from "vitest";
import { ask, button } from "./host.tsx";
import { triggers } from "./prompts.ts";

it("does not open in the last prompt's order, where a host feeds onChange back as defaultAnswer", async () => {
  const { input } = reorderPrompt(["A", "B"]);
  function Host({ promptId }) {
    const [saved, save] = useState<any>();
    return (
      <ReorderPrompt {...{ input, promptId }} defaultAnswer={saved} onChange={save} onSubmit={() => {}} />
    );
  }
  const { rerender } = render(<Host promptId={1} />);
  const player = drivePrompt(userEvent);
  await player.move("B", "up");
  rerender(<Host promptId={2} />);
  expect(player.shown()).toEqual([["A", "B"]]);
});

it("shows a rejection that comes at once, in the same words as the last prompt's", async () => {
  function Host({ promptId }) {
    const prompt = reorderPrompt(["A", "B"], { promptId });
    function refuse() {
      throw new Error("Too late");
    }
    return <Prompt prompt={prompt} onSubmit={refuse} />;
  }
  const { rerender } = render(<Host promptId={1} />);
  await userEvent.click(button("Confirm"));
  rerender(<Host promptId={2} />);
  expect(screen.queryByRole("alert")).toBeNull();
  await userEvent.click(button("Confirm"));
  expect(screen.getByRole("alert")).toHaveTextContent("Too late");
});

it("does not take the second click of a double click for the destination", () => {
  ask(reorderPrompt(["A", "B"]), { engine: "forge" });
  const elsewhere = screen.getByRole("radio", { name: "Somewhere else" });
  fireEvent.click(elsewhere, { detail: 2 });
  expect(elsewhere).not.toBeChecked();
  fireEvent.click(elsewhere, { detail: 1 });
  expect(elsewhere).toBeChecked();
});

it("says that grouping would change an order that it recalls", async () => {
  const { player, show } = ask(triggers("WAW"), { memory: createOrderMemory() });
  expect(screen.queryByText(/also reorders/)).toBeNull();
  await player.confirm();
  show(triggers("WAW"));
  expect(screen.getByText(/also reorders/)).toBeVisible();
});

it("can be answered after it was hidden with a look open", async () => {
  const prompt = scryPrompt(["A"]);
  const host = (mode) => (
    <Activity mode={mode}>
      <Prompt prompt={prompt} onSubmit={() => {}} />
    </Activity>
  );
  const { rerender } = render(host("visible"));
  await userEvent.click(screen.getByText("A"));
  expect(screen.getByRole("dialog")).toBeVisible();
  rerender(host("hidden"));
  rerender(host("visible"));
  await userEvent.click(button("Confirm"));
  expect(screen.getByText("Answer sent")).toBeVisible();
});
