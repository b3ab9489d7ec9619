import { act, cleanup, fireEvent, render, renderHook, screen } from "@testing-library/react";
import { createOrderMemory, Prompt, PromptDialog, usePrompt } from "mtg-prompt-kit";
import { reorderPrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { Activity, StrictMode, useState } from "react";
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

it("tells a screen reader which key stops its countdown", async () => {
  await again();
  expect(document.querySelector('[data-notice="countdown"] [aria-live]')).toHaveTextContent(
    "Escape stops it.",
  );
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

  it("changes it by confirming another order with the box ticked again", async () => {
    const { wait, player, show, sent, onSubmit } = await again();
    await player.move("A", "up");
    await player.setAlways(true);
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

/** What the next game gets with no press: the order shown, and whether it answered itself. */
function nextTime({ wait, memory }) {
  cleanup();
  const { onSubmit } = ask(triggers("AB"), { memory });
  wait(LONG);
  return [initials(), onSubmit.mock.calls.length];
}

describe("memory that comes late", () => {
  it.each([
    ["none", undefined],
    ["an empty one", createOrderMemory()],
  ])("in the place of %s is taken up, and Confirm keeps the standing order", async (_, first) => {
    const game = await standing();
    const prompt = triggers("AB");
    const { show, player, sent } = ask(prompt, { memory: first });
    show(prompt, { memory: game.memory });
    expect([initials(), counting()]).toEqual(["BA", true]);
    await player.confirm();
    expect(sent()).toEqual([["trigger-1", "trigger-0"]]);
    expect(nextTime(game)).toEqual(["BA", 1]);
  });

  it("leaves the player's work alone, which leaves the standing order alone", async () => {
    const game = await standing();
    const prompt = triggers("AB");
    const { show, player, click } = ask(prompt);
    await click("1. Pick up A");
    show(prompt, { memory: game.memory });
    expect([initials(), counting()]).toEqual(["AB", false]);
    await player.confirm();
    expect(nextTime(game)).toEqual(["BA", 1]);
  });

  it("changes nothing while the prompt is disabled", async () => {
    const { memory } = await standing();
    const prompt = triggers("AB");
    const { show } = ask(prompt, { disabled: true });
    show(prompt, { memory });
    expect(initials()).toBe("AB");
    show(prompt, { memory, disabled: false });
    expect([initials(), counting()]).toEqual(["BA", true]);
  });
});

it("hydrates to the stored order in a host that feeds onChange back as defaultAnswer", async () => {
  const game = await standing();
  const [prompt, changes] = [triggers("AB"), vi.fn()];
  function Host() {
    const [answer, setAnswer] = useState<any>();
    function keep(next) {
      changes(next.action.output.orderedIds);
      setAnswer(next);
    }
    return (
      <Prompt
        prompt={prompt}
        memory={game.memory}
        defaultAnswer={answer}
        onChange={keep}
        onSubmit={() => {}}
      />
    );
  }
  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = renderToString(<Host />);
  render(<Host />, { container, hydrate: true });
  expect([initials(), changes.mock.calls]).toEqual(["BA", [[["trigger-1", "trigger-0"]]]]);
  fireEvent.click(button("Confirm"));
  expect(nextTime(game)).toEqual(["BA", 1]);
});

it("is not overwritten by a defaultAnswer in another order", async () => {
  const game = await standing();
  const prompt = triggers("AB");
  const output = { type: "reorderDecision", orderedIds: ["trigger-0", "trigger-1"] };
  const { player } = ask(prompt, {
    memory: game.memory,
    defaultAnswer: { promptId: prompt.promptId, output },
  });
  expect(box()).not.toBeChecked();
  await player.confirm();
  expect(nextTime(game)).toEqual(["BA", 1]);
});

describe("when another tab confirms another order", () => {
  function confirmElsewhere(names) {
    const [prompt, memory] = [triggers(names), createOrderMemory(stored())];
    const { result, unmount } = renderHook(() => usePrompt({ prompt, memory, onSubmit() {} }));
    act(() => result.current.reset());
    act(() => result.current.setAlways(true));
    act(() => result.current.confirm());
    unmount();
  }

  it("a paused countdown shows the newer one for the whole time, and sends it", async () => {
    const game = await standing(triggers("BA"), stored());
    const { onSubmit, sent } = ask(triggers("AB"), { memory: game.memory });
    const hidden = vi.spyOn(document, "visibilityState", "get").mockReturnValue("hidden");
    game.wait(LONG);
    confirmElsewhere("AB");
    hidden.mockRestore();
    game.wait(2900);
    expect([initials(), onSubmit.mock.calls]).toEqual(["AB", []]);
    game.wait(100);
    expect(sent()).toEqual([["trigger-0", "trigger-1"]]);
    expect(nextTime(game)).toEqual(["AB", 1]);
  });

  it("Confirm on the older one does not store it over the newer", async () => {
    const game = await standing(triggers("BA"), stored());
    const { player } = ask(triggers("AB"), { memory: game.memory });
    confirmElsewhere("AB");
    await player.confirm();
    expect(nextTime(game)).toEqual(["AB", 1]);
  });

  it("Confirm in a prompt that opened before it stood does not erase it", async () => {
    const game = { wait: stopClock(), memory: createOrderMemory(stored()) };
    const { player } = ask(triggers("AB"), { memory: game.memory });
    confirmElsewhere("BA");
    await player.confirm();
    expect(nextTime(game)).toEqual(["BA", 1]);
  });
});

describe("after a rejection, the same triggers wait under a new promptId", () => {
  const named = ({ promptId }) => ({ error: { message: "No", promptId } });
  const error = "No";

  it.each<[string, (first, next) => any[][]]>([
    ["the error comes first", (first, next) => [[first, { error }], [next]]],
    ["both come at once", (_, next) => [[next, { error }]]],
    ["both come at once, and the error names the first", (first, next) => [[next, named(first)]]],
    ["the error comes last", (first, next) => [[next], [next, named(first)]]],
    ["the error comes between prompts", (_, next) => [[null], [null, { error }], [next]]],
    ["each prompt has its own key", (first, next) => [[next, { ...named(first), key: "next" }]]],
  ])("when %s", async (_, script) => {
    const { wait, show, prompt, onSubmit } = await again();
    wait(1500);
    for (const [shown, props] of script(prompt, triggers("AB"))) show(shown, props);
    wait(LONG);
    expect([counting(), onSubmit.mock.calls.length]).toEqual([false, 1]);
  });

  it("when onSubmit rejects after the next prompt has come", async () => {
    let reject;
    const { wait, show, onSubmit } = await again({
      onSubmit: () =>
        new Promise((_, fail) => {
          reject = fail;
        }),
    });
    wait(1500);
    show(triggers("AB"));
    await act(async () => reject(new Error("No")));
    wait(LONG);
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it("until the player has confirmed them, and the error is cleared", async () => {
    const { wait, show, prompt, player, onSubmit } = await again();
    wait(1500);
    show(prompt, { error });
    show(triggers("AB"), { error });
    await player.confirm();
    show(triggers("AB"), { error });
    wait(LONG);
    expect(onSubmit).toHaveBeenCalledTimes(2);
    show(triggers("AB"));
    wait(LONG);
    expect(onSubmit).toHaveBeenCalledTimes(3);
  });

  it("and other triggers do not", async () => {
    const { wait, show, player, onSubmit } = await again();
    const other = triggers("CD");
    show(other);
    await player.confirm();
    show(other, { error });
    show(triggers("AB"), { error });
    wait(LONG);
    expect(onSubmit).toHaveBeenCalledTimes(2);
  });
});

it.each([
  ["two prompts", () => [triggers("AB"), triggers("AB")], 2],
  ["two copies of one prompt", () => Array(2).fill(triggers("AB")), 1],
])("answers %s that share a memory once, also when both are mounted again", async (_, make, answers) => {
  const { wait, memory } = await standing();
  const onSubmit = vi.fn();
  const page = make().map((prompt, seat) => <Prompt key={seat} {...{ prompt, memory, onSubmit }} />);
  for (let mount = 0; mount < 2; mount++) {
    render(page);
    wait(LONG);
    cleanup();
  }
  expect(onSubmit).toHaveBeenCalledTimes(answers);
});

it("neither counts down nor answers while validate objects", async () => {
  const { wait, show, prompt, onSubmit } = await again({ validate: () => "Not now" });
  wait(LONG);
  expect([counting(), onSubmit.mock.calls]).toEqual([false, []]);
  show(prompt, { validate: undefined });
  wait(1400);
  expect(onSubmit).not.toHaveBeenCalled();
  wait(100);
  expect(onSubmit).toHaveBeenCalledTimes(1);
});

it("is neither read nor used up by a shownAnswer", async () => {
  const game = await standing();
  const prompt = triggers("AB");
  const output = { type: "reorderDecision", orderedIds: ["trigger-0", "trigger-1"] };
  const recall = vi.spyOn(game.memory, "recall");
  const { onSubmit } = ask(prompt, {
    memory: game.memory,
    shownAnswer: { promptId: prompt.promptId, output },
  });
  game.wait(LONG);
  expect([initials(), box(), onSubmit.mock.calls, recall.mock.calls]).toEqual(["AB", null, [], []]);
  expect(nextTime(game)).toEqual(["BA", 1]);
});

describe("an order that the player makes after Stop", () => {
  it("clears the box for as long as it differs, and leaves the standing order as it was", async () => {
    const { player, click, show } = await again();
    await click("Stop");
    await player.move("A", "up");
    expect(box()).not.toBeChecked();
    await player.undo();
    expect(box()).toBeChecked();
    await player.move("A", "up");
    await player.confirm();
    show(triggers("AB"));
    expect([initials(), counting()]).toEqual(["BA", true]);
  });
});
