import { render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { drivePrompt } from "mtg-prompt-kit/testing";
import { beforeAll, expect, it, vi } from "vitest";
import { OwnModal } from "../../stories/recipes/OwnModal.tsx";
import { ownModal } from "../../stories/scenery/recipeData.ts";

// jsdom has no `showModal`, which the client's modal calls.
beforeAll(() => {
  HTMLDialogElement.prototype.showModal = function showModal() {
    this.open = true;
  };
  return () => Reflect.deleteProperty(HTMLDialogElement.prototype, "showModal");
});

it.each(["buttons", "keys"] as const)("the driver plays a client's own modal by %s", async (by) => {
  const onDone = vi.fn();
  render(<OwnModal {...ownModal} onDone={onDone} />);
  const player = drivePrompt(userEvent.setup(), { within: screen.getByRole("dialog"), by });
  const discard = screen.getByRole("button", { name: "Discard" });
  expect(discard.closest("[data-prompt]")).toBeNull();
  expect(screen.getByText("Creature, mana value 5")).toBeVisible();

  await player.put("Sol Ring", "graveyard");
  expect(discard).toBeDisabled();
  await expect(player.confirm()).rejects.toThrow('The bin "graveyard" needs 1 more.');

  await player.put("Forest", "graveyard");
  expect(discard).toBeEnabled();
  await player.confirm();
  expect(onDone.mock.calls).toEqual([
    [{ hand: ["Lightning Bolt", "Counterspell", "Serra Angel"], discarded: ["Forest", "Sol Ring"] }],
  ]);
  expect(discard).toBeDisabled();
});
