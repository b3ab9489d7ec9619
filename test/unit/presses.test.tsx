// Presses whose meaning does not depend on layout. Those that do are in the browser suite.
import { act, fireEvent, render } from "@testing-library/react";
import { Prompt, PromptButton, PromptPiles, PromptRoot, usePrompt } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { useState } from "react";
import { createPortal } from "react-dom";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ask, button, grip, initials, row, shownIds, stopClock, stubHitTest } from "./host.tsx";

/** Each test presses somewhere else, so that its first tap repeats no other test's last. */
function press(target, pointerType, clientX, detail = 1) {
  for (const type of ["pointerdown", "pointerup"])
    fireEvent(target, Object.assign(new MouseEvent(type, { bubbles: true }), { pointerType, pointerId: 1 }));
  fireEvent.click(target, { detail, clientX, clientY: 50 });
}

const face = (id) => row(id).querySelector(".mpk-face")!;

describe("a double press answers one prompt", () => {
  const WAYS = {
    "a form's submit": (confirm) => (
      <form onSubmit={(submit) => (submit.preventDefault(), confirm())}>
        <button>Go</button>
      </form>
    ),
    "a wrapper's own event": (confirm) => (
      <button
        onClick={() => {
          const wrapper = document.createElement("div");
          wrapper.addEventListener("press", () => confirm());
          wrapper.dispatchEvent(new Event("press"));
        }}
      >
        Go
      </button>
    ),
  };
  const cases = Object.keys(WAYS).flatMap((way) => ["mouse", "touch"].map((pointer) => [way, pointer]));

  it.for(cases)("through %s, by %s", ([way, pointer]) => {
    const answered: unknown[] = [];
    function Host() {
      const [promptId, setId] = useState(1);
      const decision = usePrompt({
        prompt: scryPrompt(["A", "B"], { promptId }),
        onSubmit: () => (answered.push(promptId), setId(promptId + 1)),
      });
      return (
        <>
          <PromptRoot decision={decision} />
          {WAYS[way](decision.confirm)}
        </>
      );
    }
    render(<Host />);
    press(button("Go"), pointer, 100);
    press(button("Go"), pointer, 100, pointer === "mouse" ? 2 : 1);
    expect(answered).toEqual([1]);
    press(button("Go"), pointer, 200);
    expect(answered).toEqual([1, 2]);
  });
});

it("moves no card with the second tap on the host's button that brought the prompt up", () => {
  function Host() {
    const [prompt, show] = useState<any>(null);
    return (
      <>
        <button onClick={() => show(scryPrompt(["A", "B"]))}>Cast</button>
        <Prompt prompt={prompt} onSubmit={() => {}} />
      </>
    );
  }
  render(<Host />);
  press(button("Cast"), "touch", 300);
  press(button(/Move A to Bottom/), "touch", 300);
  expect(shownIds()).toEqual([["A", "B"], []]);
});

it("hears the taps between two prompts in the iframe that a portal puts them in", () => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  onTestFinished(() => frame.remove());
  const { body } = frame.contentDocument!;
  const wrapper = ({ children }) => createPortal(children, body);
  const { show } = ask(scryPrompt(["A", "B"]), { wrapper });
  show(null);
  press(body, "touch", 600);
  show(scryPrompt(["C", "D"], { promptId: 2 }));
  press(body.querySelector('[data-control="send"]'), "touch", 600);
  expect(body.querySelectorAll('[data-pile="libraryTop"] > li')).toHaveLength(2);
});

it("does not answer on Ctrl+Enter while the host's own Confirm is disabled", () => {
  const onSubmit = vi.fn();
  function Host({ disabled }) {
    return (
      <PromptRoot decision={usePrompt({ prompt: scryPrompt(["A"]), onSubmit })}>
        <PromptPiles />
        <PromptButton action="confirm" render={<button disabled={disabled}>Done</button>} />
      </PromptRoot>
    );
  }
  const { rerender } = render(<Host disabled />);
  fireEvent.keyDown(grip("A"), { key: "Enter", ctrlKey: true });
  expect(onSubmit).not.toHaveBeenCalled();
  rerender(<Host disabled={false} />);
  fireEvent.keyDown(grip("A"), { key: "Enter", ctrlKey: true });
  expect(onSubmit).toHaveBeenCalledTimes(1);
});

it("is armed from the start where a test setup has stubbed the hit test", () => {
  stubHitTest();
  ask(scryPrompt(["A"]));
  expect(button("Confirm")).not.toHaveAttribute("aria-disabled");
});

it("moves one card first and then another, with a mouse that rests", () => {
  ask(scryPrompt(["A", "B", "C"]));
  press(button("Move C first"), "mouse", 400);
  press(button("Move B first"), "mouse", 400);
  expect(initials()).toBe("BCA");
});

it("places a held card on a slow tap", () => {
  const pass = stopClock();
  ask(scryPrompt(["A", "B", "C"]));
  fireEvent.click(grip("A"));
  const touches = [{ identifier: 1, clientX: 5, clientY: 5 }];
  fireEvent.touchStart(face("C"), { touches, changedTouches: touches });
  pass(400);
  if (fireEvent.touchEnd(face("C"), { changedTouches: touches })) press(face("C"), "touch", 500);
  expect(initials()).toBe("BCA");
});

it("tells of the end of a hold that the host has frozen", async () => {
  const onEvent = vi.fn();
  const prompt = scryPrompt(["A", "B"]);
  const { user, show } = ask(prompt, { onEvent });
  await user.click(grip("A"));
  show(prompt, { disabled: true });
  expect(onEvent.mock.calls.flat()).toEqual(["pickUp", "cancel"].map((type) => ({ type, id: "A" })));
});

it("brings back no pick of an earlier round on Undo", () => {
  ask(scryPrompt(["A", "B", "C", "D", "E"]));
  const toggle = button("Pick in order");
  for (const target of [toggle, grip("E"), grip("D"), toggle, toggle, button("Undo")])
    fireEvent.click(target);
  expect(initials()).toBe("EABCD");
  expect(document.querySelector("[data-picked]")).toBeNull();
});

describe("keeps from the host the key that closes", () => {
  function askInHost() {
    const heard = vi.fn();
    ask(scryPrompt(["A", "B"], { sourceCard: { name: "Opt", text: "Scry 1." } }), {
      wrapper: ({ children }) => (
        <div role="presentation" onKeyDown={heard}>
          {children}
        </div>
      ),
    });
    return heard;
  }

  it("the source's text", () => {
    const heard = askInHost();
    act(() => button("Source").focus());
    fireEvent.click(button("Source"));
    expect(button("Source")).toHaveAttribute("aria-expanded", "true");
    fireEvent.keyDown(button("Source"), { key: "Escape" });
    expect(button("Source")).toHaveAttribute("aria-expanded", "false");
    expect(heard).not.toHaveBeenCalled();
  });

  it("a look", () => {
    const heard = askInHost();
    fireEvent.click(face("A"));
    fireEvent.keyDown(document.querySelector(".mpk-look")!, { key: " " });
    expect(document.querySelector(".mpk-look")).toBeNull();
    expect(heard).not.toHaveBeenCalled();
  });
});
