import { act, fireEvent, screen } from "@testing-library/react";
import { PromptDialog } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ask, button, grip, row, shownIds } from "./host.tsx";

const abc = (promptId = 1) => scryPrompt(["A", "B", "C"], { promptId });
const focus = (element: HTMLElement) => act(() => element.focus());
const TYPES = ["keydown", "keypress", "keyup"];
const heard = vi.fn();
const listener = (event) => heard(event.key);

beforeEach(() => {
  heard.mockClear();
  for (const type of TYPES) document.addEventListener(type, listener);
});
afterEach(() => TYPES.forEach((type) => document.removeEventListener(type, listener)));

it("keeps our keys from the host, and only those", async () => {
  const { user } = ask(abc());
  focus(grip("A"));
  await user.keyboard(" {ArrowDown}2{Escape}{Enter}{Enter}");
  focus(button("Confirm"));
  await user.keyboard(" ");
  expect(heard).not.toHaveBeenCalled();
  await user.keyboard("{Escape}x");
  expect(new Set(heard.mock.calls.flat())).toEqual(new Set(["Escape", "x"]));
});

it("lets a held arrow repeat", async () => {
  const { user } = ask(abc());
  focus(grip("A"));
  await user.keyboard(" {ArrowDown>2/}");
  expect(shownIds()[0]).toEqual(["B", "C", "A"]);
  expect(heard).not.toHaveBeenCalled();
});

it("keeps Enter until its release, though the prompt has gone", async () => {
  const { user, show, onSubmit } = ask(abc());
  focus(button("Confirm"));
  onSubmit.mockImplementation(() => show(null));
  await user.keyboard("{Enter>3/}");
  expect(onSubmit).toHaveBeenCalledTimes(1);
  expect(heard).not.toHaveBeenCalled();
});

it("keeps the Escape that closed a closer look", async () => {
  const { user, click } = ask(abc(), { cardImage: () => "/card.png" });
  await click("Look at A");
  await user.keyboard("{Escape>3/}");
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(heard).not.toHaveBeenCalled();
});

it("puts a held card down on Space from anywhere on the board", async () => {
  const { user } = ask(abc());
  await user.click(grip("A"));
  await user.click(screen.getByRole("heading", { name: "Scry 3" }));
  await user.keyboard(" ");
  expect(grip("A")).toHaveAccessibleName("1. Pick up A");
  expect(heard).not.toHaveBeenCalled();
});

it("keeps our keys in a drag, where they do nothing, and the Escape that ends it", async () => {
  const { user, onSubmit } = ask(abc());
  focus(grip("A"));
  // A hold that comes back to where it began must not end the drag that follows.
  await user.keyboard(" {ArrowDown}{ArrowUp}");
  fireEvent.mouseDown(row("A"));
  fireEvent.mouseMove(row("A"), { clientY: 50, buttons: 1 });
  await user.keyboard("2{Shift>}{ArrowDown}{/Shift}{Control>}z{Enter}{/Control}");
  expect(row("A")).toHaveAttribute("data-dragged");
  await user.keyboard("{Escape>3/}");
  fireEvent.mouseUp(row("A"));
  expect(row("A")).not.toHaveAttribute("data-dragged");
  expect(shownIds()).toEqual([["A", "B", "C"], []]);
  expect(onSubmit).not.toHaveBeenCalled();
  expect(new Set(heard.mock.calls.flat())).toEqual(new Set(["Shift", "Control"]));
});

it("ends a drag whose release was lost, and gives the keys back", async () => {
  const { user } = ask(abc());
  focus(grip("A"));
  fireEvent.mouseDown(row("A"));
  fireEvent.mouseMove(row("A"), { clientY: 50, buttons: 1 });
  expect(row("A")).toHaveAttribute("data-dragged");
  fireEvent.mouseMove(row("A"), { clientY: 60, buttons: 0 });
  expect(row("A")).not.toHaveAttribute("data-dragged");
  await user.keyboard("2");
  expect(shownIds()).toEqual([["B", "C"], ["A"]]);
});

it("gives focus to any prompt that comes up in an open dialog", async () => {
  const { show, user } = ask(null, {
    wrapper: ({ children }) => <PromptDialog open>{children}</PromptDialog>,
  });
  show(abc());
  await user.keyboard(" ");
  expect(grip("A")).toHaveAccessibleName("1. Put down A");
  expect(heard).not.toHaveBeenCalled();
});
