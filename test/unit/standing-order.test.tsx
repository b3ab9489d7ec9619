import { act, cleanup, fireEvent, render, renderHook, screen } from "@testing-library/react";
import { createOrderMemory, Prompt, PromptDialog, usePrompt } from "mtg-prompt-kit";
import { reorderPrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { Activity, StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ask, button, grip, initials, stopClock } from "./host.tsx";
import { triggers } from "./prompts.ts";

const box = () => screen.queryByRole("checkbox", { name: "Always use this order" });
const counting = () => screen.queryByRole("button", { name: "Stop" }) !== null;
const LONG = 10_000;

/** The player has confirmed `earlier` as a standing order, on a screen that is gone. */
async function standing(earlier: unknown = triggers("BA"), options = {}) {
  const wait = stopClock();
  const memory = createOrderMemory(options);
  const { player } = ask(earlier, { memory });
  await player.setAlways(true);
  await player.confirm();
  cleanup();
  return { wait, memory };
}

/** The same triggers come again. */
async function again(props = {}) {
  const { wait, memory } = await standing();
  const prompt = triggers("AB");
  return { wait, memory, prompt, ...ask(prompt, { memory, wrapper: StrictMode, ...props }) };
}

function stored() {
  onTestFinished(() => localStorage.clear());
  return { storage: localStorage };
}

it("is offered only for triggers with memory, and is off", () => {
  const { show } = ask(triggers("AB"));
  expect(box()).toBeNull();
  const memory = createOrderMemory();
  for (const prompt of [reorderPrompt(["A", "B"]), scryPrompt(["A", "B"])]) {
    show(prompt, { memory });
    expect(box()).toBeNull();
  }
  show(triggers("AB"), { memory });
  expect(box()).not.toBeChecked();
});

it.each([
  ["confirms without it", (player) => player.confirm()],
  ["ticks it and does not confirm", (player) => player.setAlways(true)],
])("does not stand for a player who %s", async (_, play) => {
  const wait = stopClock();
  const { player, show, onSubmit } = ask(triggers("BA"), { memory: createOrderMemory() });
  await play(player);
  onSubmit.mockClear();
  show(triggers("AB"));
  wait(LONG);
  expect(onSubmit).not.toHaveBeenCalled();
  expect(box()).not.toBeChecked();
});

it("shows for 1.5 seconds, and answers each prompt once", async () => {
  const { wait, show, prompt, onSubmit, sent } = await again();
  wait(1499);
  expect([initials(), counting(), onSubmit.mock.calls]).toEqual(["BA", true, []]);
  wait(1);
  expect(sent()).toEqual([["trigger-1", "trigger-0"]]);
  show(structuredClone(prompt));
  wait(LONG);
  show(null);
  show(prompt);
  wait(LONG);
  expect(onSubmit).toHaveBeenCalledTimes(1);
  show(triggers("AB"));
  wait(1500);
  expect(onSubmit).toHaveBeenCalledTimes(2);
});

it("answers all-alike triggers at any count", async () => {
  const { wait, memory } = await standing(triggers("WWWW"));
  const { sent } = ask(triggers("WW"), { memory });
  wait(1500);
  expect(sent()).toEqual([["trigger-0", "trigger-1"]]);
});

const aimed = (target) =>
  triggerPrompt(["A", "B"].map((card) => ({ card, oracle: `Tap it. (Targeting: [[${target}]])` })));

it.each([
  ["another kind", triggers("BA"), triggers("ABC")],
  ["another count", triggers("BA"), triggers("ABB")],
  ["other targets", aimed("Bear (1)"), aimed("Bear (2)")],
])("does not answer a prompt with %s", async (_, earlier, next) => {
  const { wait, memory } = await standing(earlier);
  const { onSubmit } = ask(next, { memory });
  wait(LONG);
  expect(onSubmit).not.toHaveBeenCalled();
});

describe("the player", () => {
  it.each([
    ["Stop", (user) => user.click(button("Stop"))],
    [
      "a press on the title",
      (user) => user.pointer({ keys: "[MouseLeft>]", target: screen.getByRole("heading") }),
    ],
    ["any key", (user) => user.keyboard("x")],
    ["Escape", (user) => user.keyboard("{Escape}")],
  ])("stops it by %s, for this prompt only", async (_, stop) => {
    const { wait, user, show, onSubmit } = await again({ autoFocus: true });
    wait(1400);
    await stop(user);
    wait(LONG);
    expect([counting(), onSubmit.mock.calls]).toEqual([false, []]);
    show(triggers("AB"));
    wait(1500);
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it.each(["{Enter}", " "])(
    "who presses %j on Stop keeps focus in the prompt, and picks nothing up",
    async (key) => {
      const { user } = await again();
      act(() => button("Stop").focus());
      await user.keyboard(key);
      expect(counting()).toBe(false);
      expect(grip("trigger-1")).toHaveFocus();
      expect(grip("trigger-1")).toHaveAccessibleName("1. Pick up B");
    },
  );

  it.each([0, 1500])("takes it back after %i ms, with no Confirm, and keeps the order", async (time) => {
    const { wait, user, show, onSubmit } = await again();
    wait(time);
    await user.click(box()!);
    onSubmit.mockClear();
    show(triggers("AB"));
    wait(LONG);
    expect([initials(), onSubmit.mock.calls]).toEqual(["BA", []]);
    expect(box()).not.toBeChecked();
  });

  it("changes it by confirming another order", async () => {
    const { wait, player, show, sent, onSubmit } = await again();
    await player.move("A", "up");
    await player.confirm();
    show(triggers("BA"));
    wait(1500);
    expect([initials(), sent(), onSubmit.mock.calls.length]).toEqual(["AB", [["trigger-1", "trigger-0"]], 2]);
  });
});

describe("it waits, and then shows for the whole time,", () => {
  function expectWholeCountdown({ wait, onSubmit }, reveal) {
    wait(LONG);
    reveal();
    wait(1400);
    expect(onSubmit).not.toHaveBeenCalled();
    wait(100);
    expect(onSubmit).toHaveBeenCalledTimes(1);
  }

  it("while the prompt is disabled", async () => {
    const game = await again();
    game.wait(1400);
    game.show(game.prompt, { disabled: true });
    expectWholeCountdown(game, () => game.show(game.prompt));
  });

  it("while the tab is hidden", async () => {
    const game = await again();
    const hidden = vi.spyOn(document, "visibilityState", "get").mockReturnValue("hidden");
    expectWholeCountdown(game, () => hidden.mockRestore());
  });

  it("while Activity hides the prompt", async () => {
    const { wait, memory } = await standing();
    const props = { prompt: triggers("AB"), memory, onSubmit: vi.fn() };
    const page = (mode) => (
      <Activity mode={mode}>
        <Prompt {...props} />
      </Activity>
    );
    const { rerender } = render(page("visible"));
    wait(1400);
    rerender(page("hidden"));
    expectWholeCountdown({ wait, ...props }, () => rerender(page("visible")));
  });
});

describe("it never answers again", () => {
  it("after the engine's rejection", async () => {
    const { wait, show, prompt, onSubmit } = await again();
    wait(1500);
    show(prompt, { error: "No" });
    wait(LONG);
    show(prompt, { error: null });
    wait(LONG);
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it("after onSubmit throws", async () => {
    const { wait, onSubmit } = await again({ onSubmit: () => JSON.parse("") });
    wait(LONG);
    expect(screen.getByRole("alert")).toBeVisible();
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it.each([
    ["with a rejection", "No"],
    ["with no word", undefined],
  ])("when PromptDialog closes, and opens on the same prompt %s", async (_, error) => {
    const { wait, memory } = await standing();
    const props = { prompt: triggers("AB"), memory, onSubmit: vi.fn() };
    const page = (open, more?) => (
      <PromptDialog open={open}>
        <Prompt {...props} {...more} />
      </PromptDialog>
    );
    const { rerender } = render(page(true));
    wait(1500);
    rerender(page(false));
    rerender(page(true, { error }));
    wait(LONG);
    expect(props.onSubmit).toHaveBeenCalledTimes(1);
  });
});

it("is made, counted down and stopped through usePrompt alone", () => {
  const wait = stopClock();
  const [memory, onSubmit] = [createOrderMemory(), vi.fn()];
  const { result, rerender } = renderHook((prompt) => usePrompt({ prompt, memory, onSubmit }), {
    initialProps: triggers("BA"),
  });
  act(() => result.current.setAlways(true));
  act(() => result.current.confirm());
  rerender(triggers("AB"));
  wait(500);
  expect(result.current).toMatchObject({ always: true, countdown: 1000 });
  act(() => result.current.stop());
  wait(LONG);
  expect(result.current).toMatchObject({ status: "open", countdown: undefined });
  rerender(triggers("AB"));
  wait(1500);
  expect([result.current.status, onSubmit.mock.calls.length]).toEqual(["sent", 2]);
});

it("does not answer once another tab has cleared it", async () => {
  const { wait, memory } = await standing(triggers("BA"), stored());
  const { onSubmit } = ask(triggers("AB"), { memory });
  createOrderMemory(stored()).clear();
  wait(LONG);
  expect(onSubmit).not.toHaveBeenCalled();
});

it("hydrates a server's page with no mismatch, and then takes up the stored order", async () => {
  const { wait } = await standing(triggers("BA"), stored());
  const props = { prompt: triggers("AB"), onSubmit: vi.fn() };
  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = renderToString(<Prompt {...props} memory={createOrderMemory()} />);
  expect(initials()).toBe("AB");
  expect(container.querySelector("[style]")).toBeNull();

  const onRecoverableError = vi.fn();
  render(<Prompt {...props} memory={createOrderMemory(stored())} />, {
    container,
    hydrate: true,
    onRecoverableError,
  });
  expect([initials(), onRecoverableError.mock.calls]).toEqual(["BA", []]);
  wait(LONG);
  expect(props.onSubmit).toHaveBeenCalledTimes(1);
});

describe("a prompt that is mounted anew is left to the player", () => {
  it("once they have answered it", async () => {
    const prompt = triggers("BA");
    const { wait, memory } = await standing(prompt);
    const { onSubmit } = ask(prompt, { memory });
    wait(LONG);
    expect(onSubmit).not.toHaveBeenCalled();
  });

  it("once they have stopped its countdown", async () => {
    const { wait, memory, prompt, click } = await again();
    await click("Stop");
    cleanup();
    const { onSubmit } = ask(prompt, { memory });
    wait(LONG);
    expect(onSubmit).not.toHaveBeenCalled();
  });
});

it("learns nothing from what a timer sent", () => {
  const memory = createOrderMemory();
  const [prompt, onSubmit] = [triggers("BA"), vi.fn()];
  const { result } = renderHook(() => usePrompt({ prompt, memory, onSubmit }));
  act(() => result.current.confirm({ force: true }));
  expect(onSubmit).toHaveBeenCalledTimes(1);
  expect(initials(ask(triggers("AB"), { memory }).player)).toBe("AB");
});

it("is not taken back by the second click of a double click on the prompt before", async () => {
  await again();
  fireEvent.click(box()!, { detail: 2 });
  expect(box()).toBeChecked();
});
