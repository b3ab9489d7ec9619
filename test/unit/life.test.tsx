import { act, fireEvent, screen } from "@testing-library/react";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { StrictMode } from "react";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, button, grip, row, shownIds } from "./host.tsx";

const ab = (promptId = 1) => reorderPrompt(["A", "B"], { promptId });
const locked = () => button("Confirm").hasAttribute("aria-disabled");

async function swapAndSend(props = {}) {
  const asked = ask(ab(), props);
  await asked.player.move("B", "up");
  await asked.player.confirm();
  return asked;
}

describe("the same prompt", () => {
  it("keeps work and lock through a fresh copy", async () => {
    const { show } = await swapAndSend();
    show(structuredClone(ab()));
    expect(shownIds()).toEqual([["B", "A"]]);
    expect(locked()).toBe(true);
  });

  it("keeps work when only its looks change", async () => {
    const { player, show } = ask(ab());
    await player.move("B", "up");
    show(reorderPrompt([{ name: "A", power: "3", toughness: "3" }, "B"], { title: "New title" }));
    expect(shownIds()).toEqual([["B", "A"]]);
    expect(row("A")).toHaveTextContent("3/3");
    expect(screen.getByRole("heading")).toHaveTextContent("New title");
  });

  it("renders no row for an equal prompt and new callbacks", async () => {
    const [moveUp, renderCard] = [vi.fn((card) => `Raise ${card}`), vi.fn(() => null)];
    const props = () => ({ labels: { moveUp }, renderCard, onChange() {}, onHighlight() {} });
    const { show } = ask(recordings["triggers-50"], props());
    expect(moveUp).toHaveBeenCalled();
    vi.clearAllMocks();
    show(structuredClone(recordings["triggers-50"]), props());
    expect(renderCard).not.toHaveBeenCalled();
    show(recordings["triggers-50"], { ...props(), renderCard: () => null, cardImage: () => null });
    expect(moveUp).not.toHaveBeenCalled();
  });
});

describe("another prompt", () => {
  const changed = (change) => {
    const prompt: any = ab();
    change(prompt.input.items[0]);
    return prompt;
  };

  it.each([
    ["id", ab(2)],
    ["card name", changed((item) => (item.card.identity.name = "Z"))],
    ["card id", changed((item) => (item.card.id = "z"))],
    ["oracle", changed((item) => (item.oracle = "Draw a card."))],
    ["type", scryPrompt(["A", "B"])],
  ])("starts afresh with another %s, and takes focus over", async (_, next) => {
    const { show } = await swapAndSend({ wrapper: StrictMode });
    show(next);
    expect(shownIds()[0]).toEqual(["A", "B"]);
    expect(locked()).toBe(false);
    expect(grip("A")).toHaveFocus();
  });

  it("starts afresh when Forge uses its trigger ids again", async () => {
    const { player, show } = ask(recordings["triggers-2"]);
    await player.move("Soul Warden", "up");
    show(recordings["triggers-3-next"]);
    expect(shownIds()).toEqual([["sa-0", "sa-1", "sa-2"]]);
  });

  it("starts afresh when the host changes its input in place", async () => {
    const prompt: any = ab();
    const { player, show, sent } = ask(prompt);
    prompt.input.items[0].id = "Z";
    show(prompt);
    await player.confirm();
    expect(sent()).toEqual([["Z", "B"]]);
  });

  it("takes focus from a chat box only with autoFocus", async () => {
    const wrapper = ({ children }) => (
      <>
        <input aria-label="Chat" />
        {children}
      </>
    );
    const { show, user } = await swapAndSend({ wrapper });
    await user.click(screen.getByRole("textbox"));
    show(ab(2));
    expect(screen.getByRole("textbox")).toHaveFocus();
    show(ab(3), { autoFocus: true });
    expect(grip("A")).toHaveFocus();
  });

  it.each([null, { input: { type: "mulligan" } }, { input: { type: "scry" } }])(
    "takes focus over across %j, unless the player has gone elsewhere",
    async (between) => {
      const { show, user } = await swapAndSend();
      show(between);
      show(ab(2));
      expect(grip("A")).toHaveFocus();
      show(between);
      await user.click(document.body);
      show(ab(3));
      expect(document.body).toHaveFocus();
    },
  );

  it("is not answered by a second click or a repeating key", () => {
    const { onSubmit } = ask(ab());
    fireEvent.click(button("Confirm"), { detail: 2 });
    fireEvent.keyDown(grip("A"), { key: "Enter", ctrlKey: true, repeat: true });
    const pressed = fireEvent.keyDown(button("Confirm"), { key: "Enter", repeat: true });
    expect(pressed).toBe(false);
    expect(onSubmit).not.toHaveBeenCalled();
  });
});

describe("the lock", () => {
  it("holds against two clicks before a render", () => {
    const { onSubmit } = ask(ab());
    act(() => {
      button("Confirm").click();
      button("Confirm").click();
    });
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it.each([
    [
      "throws",
      () => {
        throw new Error("Socket closed");
      },
    ],
    ["rejects", () => Promise.reject(new Error("Socket closed"))],
  ])("opens when onSubmit %s", async (_, onSubmit) => {
    const asked = await swapAndSend({ onSubmit });
    expect(await screen.findByRole("alert")).toHaveTextContent("Socket closed");
    await asked.player.confirm();
    expect(asked.onSubmit).toHaveBeenCalledTimes(2);
    expect(asked.sent()).toEqual([["B", "A"]]);
  });

  it("opens for each error that is new by value, and for no other", async () => {
    const { show, player } = await swapAndSend();
    show(ab(), { error: { message: "Stale", promptId: 1 } });
    expect(screen.getByRole("alert")).toHaveTextContent("Stale");
    await player.confirm();
    show(ab(), { error: { message: "Stale", promptId: 1 } });
    show(ab(), { error: null });
    show(ab(), { error: { message: "Another prompt's", promptId: 0 } });
    expect(locked()).toBe(true);
    show(ab(), { error: "Stale" });
    expect(locked()).toBe(false);
    expect(shownIds()).toEqual([["B", "A"]]);
    show(ab());
    expect(screen.queryByRole("alert")).toBeNull();
  });

  it("ignores an error and a rejection that belong to an earlier prompt", async () => {
    let reject;
    const { show, player, onSubmit } = await swapAndSend({
      onSubmit: () => new Promise((_, fail) => (reject = fail)),
      error: "Old",
    });
    onSubmit.mockImplementation(() => {});
    show(ab(2));
    expect(screen.queryByRole("alert")).toBeNull();
    await player.confirm();
    await act(async () => reject(new Error("Late")));
    expect(locked()).toBe(true);
  });

  it("keeps an error with its own prompt, across a gap and past a late one", () => {
    const { show } = ask(ab(), { error: "Bad order" });
    show(null);
    show(ab());
    expect(screen.getByRole("alert")).toHaveTextContent("Bad order");
    show(null);
    show(ab(2));
    expect(screen.queryByRole("alert")).toBeNull();
    show(ab(2), { error: { message: "Mine", promptId: 2 } });
    show(ab(2), { error: { message: "Late", promptId: 1 } });
    expect(screen.getByRole("alert")).toHaveTextContent("Mine");
    show(scryPrompt(["Z"], { promptId: 2 }), { error: { message: "Late", promptId: 1 } });
    expect(screen.queryByRole("alert")).toBeNull();
  });

  it("is not held up by a host's callback or memory that throws", async () => {
    const reportError = vi.fn();
    vi.stubGlobal("reportError", reportError);
    onTestFinished(() => void vi.unstubAllGlobals());
    const fail = (name) => () => {
      throw name;
    };
    const memory = { remember: fail("remember"), recall: fail("recall") };
    const callbacks = {
      onChange: fail("onChange"),
      onHighlight: fail("onHighlight"),
      onInvalid: fail("onInvalid"),
    };
    const { show, player, sent } = ask({}, { memory, ...callbacks });
    show(recordings["triggers-2"]);
    await player.move("Soul Warden", "up");
    await player.confirm();
    expect(sent()).toEqual([["sa-1", "sa-0"]]);
    expect(new Set(reportError.mock.calls.flat())).toEqual(new Set(Object.keys({ ...memory, ...callbacks })));
  });

  it("offers Answer again after two seconds of silence", () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { onSubmit, sent } = ask(ab());
    fireEvent.click(button("Move B up"));
    fireEvent.click(button("Confirm"));
    act(() => void vi.advanceTimersByTime(1999));
    expect(screen.queryByRole("button", { name: "Answer again" })).toBeNull();
    act(() => void vi.advanceTimersByTime(1));
    fireEvent.click(button("Answer again"));
    expect(button("Confirm")).toHaveFocus();
    expect(onSubmit).toHaveBeenCalledTimes(1);
    fireEvent.click(button("Confirm"));
    expect(onSubmit).toHaveBeenCalledTimes(2);
    expect(sent()).toEqual([["B", "A"]]);
  });
});
