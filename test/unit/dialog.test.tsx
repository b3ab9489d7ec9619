import { fireEvent, render, screen } from "@testing-library/react";
import { Prompt, PromptDialog } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { ask, button, grip } from "./host.tsx";

const wrapper = ({ children }) => <PromptDialog open>{children}</PromptDialog>;

it("shrinks to a bar and back, with the work kept", async () => {
  const { player, click, sent } = ask(scryPrompt(["A", "B"]), { wrapper });
  expect(grip("A")).toHaveFocus();
  await player.put("A", "libraryBottom");
  await click("View battlefield");
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(button("Back to prompt")).toHaveFocus();
  await click("Back to prompt");
  await click("Confirm");
  expect(sent()).toEqual([["B"], ["A"]]);
});

it("refuses to be cancelled", () => {
  ask(scryPrompt(["A"]), { wrapper });
  expect(fireEvent(screen.getByRole("dialog"), new Event("cancel", { cancelable: true }))).toBe(false);
});

it("gives focus back to the card that had it", async () => {
  const { player, click } = ask(scryPrompt(["A", "B", "C"]), { wrapper });
  await player.move("C", "up");
  await click("View battlefield");
  await click("Back to prompt");
  expect(grip("C")).toHaveFocus();
});

it("says in the bar whether the answer was sent or rejected, or another prompt has come", async () => {
  const { click, show } = ask(scryPrompt(["A"]), { wrapper });
  const bar = () => screen.getByRole("region", { name: "Game prompt" });
  await click("Confirm");
  await click("View battlefield");
  expect(bar()).toHaveTextContent("Answer sent");
  show(scryPrompt(["A"]), { error: "Stale" });
  expect(bar()).toHaveTextContent("The answer did not go through: Stale");
  show(scryPrompt(["B"], { promptId: 2 }));
  expect(bar()).toHaveTextContent("A new prompt is waiting");
});

it("does not show an old error, which names no prompt, when it opens on a new one", () => {
  const page = (prompt, error?) => (
    <PromptDialog open={prompt.input.type === "scry"}>
      <Prompt prompt={prompt} error={error} onSubmit={() => {}} />
    </PromptDialog>
  );
  const { rerender } = render(page(scryPrompt(["A"])));
  rerender(page(scryPrompt(["A"]), "Old"));
  expect(screen.getByRole("alert")).toHaveTextContent("Old");
  rerender(page({ promptId: 2, input: { type: "mulligan" } }, "Old"));
  rerender(page(scryPrompt(["B"], { promptId: 3 }), "Old"));
  expect(screen.queryByRole("alert")).toBeNull();
  rerender(page(scryPrompt(["B"], { promptId: 3 }), "New"));
  expect(screen.getByRole("alert")).toHaveTextContent("New");
});
