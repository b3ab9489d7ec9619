import { fireEvent, screen } from "@testing-library/react";
import { PromptDialog } from "mtg-prompt-kit";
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
