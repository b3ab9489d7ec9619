import { act, fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { Prompt, PromptDialog } from "mtg-prompt-kit";
import { reorderPrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { Activity, StrictMode, Suspense, useState } from "react";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, button, grip, initials, row, shownIds } from "./host.tsx";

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

  const noted = (number, promptId: any = 1) =>
    triggerPrompt(
      ["A", "B", "C"].map((card) => ({ card, oracle: `It happens. [Zone Changer: Elf (${number})]` })),
      { promptId },
    );
  const reversed = (prompt) => ({
    ...prompt,
    input: { ...prompt.input, items: prompt.input.items.toReversed() },
  });

  it.each([
    ["in another order", reversed(noted(1))],
    ["with a note's number changed", noted(2)],
    ["with its id as a string", noted(1, "1")],
  ])("keeps work, history and lock when it is sent again %s", async (_, again) => {
    const { player, show, click, sent, onSubmit } = ask(noted(1));
    await player.move("A", "last");
    await player.confirm();
    show(again);
    await click("Confirm");
    expect([initials(), onSubmit.mock.calls.length]).toEqual(["BCA", 1]);
    show(again, { error: "No" });
    await player.undo();
    await player.confirm();
    expect(sent()).toEqual([["trigger-0", "trigger-1", "trigger-2"]]);
  });

  it.each([
    ["with no id, in another order", noted(1, null), reversed(noted(1, null)), "CBA"],
    ["with no id, and a note's number changed", noted(1, null), noted(2, null), "ABC"],
  ])("is not assumed %s", async (_, first, next, expected) => {
    const { player, show } = ask(first);
    await player.move("A", "last");
    await player.confirm();
    show(next);
    expect([initials(), locked()]).toEqual([expected, false]);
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
    show(JSON.parse(JSON.stringify(recordings["triggers-50"])), props());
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
    [
      "card name",
      changed((item) => {
        item.card.identity.name = "Z";
      }),
    ],
    [
      "card id",
      changed((item) => {
        item.card.id = "z";
      }),
    ],
    [
      "oracle",
      changed((item) => {
        item.oracle = "Draw a card.";
      }),
    ],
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

it("leaves focus to a chat outside its iframe when the next prompt comes", async () => {
  render(
    <>
      <input aria-label="Chat" />
      <iframe title="Game" />
    </>,
  );
  const frame = screen.getByTitle<HTMLIFrameElement>("Game").contentDocument!;
  const container = frame.body.appendChild(frame.createElement("div"));
  const page = (promptId) => (
    <PromptDialog open>
      <Prompt prompt={ab(promptId)} onSubmit={() => {}} />
    </PromptDialog>
  );
  const { rerender, getByLabelText } = render(page(1), { container });
  act(() => getByLabelText("1. Pick up A").focus());
  await userEvent.click(screen.getByRole("textbox"));
  const focus = vi.spyOn(frame.defaultView!.HTMLElement.prototype, "focus");
  for (const promptId of [1, 2]) rerender(page(promptId));
  expect(focus).not.toHaveBeenCalled();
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

  it("sends once for each Confirm while the host makes a new object of an old error", async () => {
    const sends = vi.fn();
    function Host() {
      const [count, setCount] = useState(0);
      function send() {
        sends();
        setCount(count + 1);
      }
      return <Prompt prompt={ab()} error={count > 0 ? { message: "No" } : null} onSubmit={send} />;
    }
    render(<Host />);
    for (let press = 0; press < 3; press++) await userEvent.click(button("Confirm"));
    expect([sends.mock.calls.length, locked()]).toEqual([2, true]);
    expect(screen.queryByRole("alert")).toBeNull();
  });

  it("shows an error that comes with the prompt that it names", () => {
    const { show } = ask(ab());
    show(ab(2), { error: { message: "Mine", promptId: 2 } });
    expect(screen.getByRole("alert")).toHaveTextContent("Mine");
  });

  it.each([
    [
      "throws",
      () => {
        throw new Error("No");
      },
    ],
    ["rejects", () => Promise.reject(new Error("No"))],
  ])("shows and speaks a second failure in the same words when onSubmit %s", async (_, onSubmit) => {
    ask(ab(), { onSubmit, wrapper: StrictMode });
    await userEvent.click(button("Confirm"));
    const first = await screen.findByRole("alert");
    await userEvent.click(button("Confirm"));
    expect(await screen.findByRole("alert")).toHaveTextContent("No (2 times now)");
    expect(first).not.toBeInTheDocument();
    expect(locked()).toBe(false);
  });

  it("shows what onChange gave when a timer sends that and disables the prompt, with a card in hand", async () => {
    const onChange = vi.fn();
    const { user, show, click, onSubmit } = ask(ab(), { onChange });
    await click("1. Pick up A");
    await user.keyboard("{ArrowDown}");
    const { orderedIds } = onChange.mock.lastCall![0].action.output;
    show(ab(), { disabled: true });
    await click("Confirm");
    expect([orderedIds, initials(), onSubmit.mock.calls]).toEqual([["B", "A"], "BA", []]);
  });

  it("ignores an error and a rejection that belong to an earlier prompt", async () => {
    let reject;
    const { show, player, onSubmit } = await swapAndSend({
      onSubmit: () =>
        new Promise((_, fail) => {
          reject = fail;
        }),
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
    onTestFinished(() => {
      vi.unstubAllGlobals();
    });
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
    onTestFinished(() => {
      vi.useRealTimers();
    });
    const { onSubmit, sent } = ask(ab());
    fireEvent.click(button("Move B up"));
    fireEvent.click(button("Confirm"));
    act(() => {
      vi.advanceTimersByTime(1999);
    });
    expect(screen.queryByRole("button", { name: "Answer again" })).toBeNull();
    act(() => {
      vi.advanceTimersByTime(1);
    });
    fireEvent.click(button("Answer again"));
    expect(button("Confirm")).toHaveFocus();
    expect(onSubmit).toHaveBeenCalledTimes(1);
    fireEvent.click(button("Confirm"));
    expect(onSubmit).toHaveBeenCalledTimes(2);
    expect(sent()).toEqual([["B", "A"]]);
  });
});

describe("a prompt that is hidden and shown again", () => {
  const pending = new Promise(() => {});
  function Loading(): never {
    throw pending;
  }
  const hiders = {
    Activity: ({ hidden, children }) => <Activity mode={hidden ? "hidden" : "visible"}>{children}</Activity>,
    Suspense: ({ hidden, children }) => (
      <Suspense>
        {children}
        {hidden && <Loading />}
      </Suspense>
    ),
  };

  it.each(Object.keys(hiders))(
    "by %s leaves the chat its focus and its keys, and reports nothing twice",
    async (name) => {
      const Hider = hiders[name];
      const [onSubmit, onChange] = [vi.fn(), vi.fn()];
      const page = (hidden) => (
        <>
          <input aria-label="Chat" />
          <Hider hidden={hidden}>
            <Prompt prompt={scryPrompt(["A", "B"])} onSubmit={onSubmit} onChange={onChange} autoFocus />
          </Hider>
        </>
      );
      const { rerender } = render(page(false));
      await userEvent.click(button("Move B up"));
      await userEvent.click(screen.getByRole("textbox"));
      for (const hidden of [true, false]) await act(async () => rerender(page(hidden)));
      await userEvent.keyboard(" 2{Control>}{Enter}{/Control}");
      expect(screen.getByRole("textbox")).toHaveValue(" 2");
      expect(shownIds()).toEqual([["B", "A"], []]);
      expect([onSubmit.mock.calls.length, onChange.mock.calls.length]).toEqual([0, 2]);
    },
  );
});

describe("a change of kind", () => {
  it("keeps the player's work, and then the lock", async () => {
    const { player, show, onSubmit } = ask(ab(), { kind: "cards" });
    await player.move("B", "up");
    show(ab(), { kind: "triggers" });
    expect(initials()).toBe("BA");
    await player.confirm();
    show(ab(), { kind: "cards" });
    expect([locked(), initials(), onSubmit.mock.calls.length]).toEqual([true, "BA", 1]);
  });
});

describe("the host's own card objects", () => {
  const withCounters = (count: number) =>
    scryPrompt([{ name: "A", text: "Fly.", counters: new Map([["+1/+1", count]]) } as any, "B"]);

  it("are drawn again when a Map in one changes", () => {
    const renderCard = (card) => card.counters && `${card.counters.get("+1/+1")} counters`;
    const { show } = ask(withCounters(1), { renderCard });
    show(withCounters(2));
    expect(screen.getByText("2 counters")).toBeInTheDocument();
  });

  it("reach each callback from the latest of two equal prompts", () => {
    const [onLook, validate] = [vi.fn(), vi.fn()];
    const { show } = ask(withCounters(1), { onLook, validate });
    const copy = withCounters(1);
    const renderCard = vi.fn();
    show(copy, { renderCard });
    fireEvent.click(button("Look at A"));
    const [card] = copy.input.cards;
    expect(onLook.mock.lastCall![0]).toBe(card);
    expect(validate.mock.lastCall![0][0].items[0].card).toBe(card);
    expect(renderCard.mock.calls[0]![0]).toBe(card);
  });
});
