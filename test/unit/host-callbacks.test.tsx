import { act, render, renderHook, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createOrderMemory, Prompt, ReorderPrompt, ScryPrompt, usePrompt } from "mtg-prompt-kit";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, it, vi } from "vitest";
import { ask, button, catchReports, grip, initials, row, shownIds } from "./host.tsx";
import { forgeOrder, PONDER, RANSACK, triggers } from "./prompts.ts";

const dig = () => scryPrompt(["A", "B", "C"], { zones: ["libraryTop", "hand"] });

describe("validate", () => {
  const oneToHand = ([, hand]: any[]) => hand.items.length > 1 && "One card at most.";

  it("shows its message, and lets no button or key answer until the player has mended it", async () => {
    const { user, click, player, onSubmit, sent } = ask(dig(), { validate: oneToHand });
    await player.put("A", "hand");
    await player.put("B", "hand");
    expect(screen.getByText("One card at most.")).toBeVisible();
    await user.keyboard("{Control>}{Enter}{/Control}");
    await click("Confirm");
    expect(onSubmit).not.toHaveBeenCalled();
    await player.undo();
    await player.confirm();
    expect(sent()).toEqual([["B", "C"], ["A"]]);
  });

  it("checks a move made just before confirm, and gives way to force", () => {
    const [prompt, onSubmit] = [dig(), vi.fn()];
    const { result } = renderHook(() => usePrompt({ prompt, onSubmit, validate: oneToHand }));
    const { move, confirm } = result.current;
    act(() => {
      for (const id of "AB") move(id, { pile: 1, index: 0 });
      confirm();
    });
    expect(onSubmit).not.toHaveBeenCalled();
    act(() => confirm({ force: true }));
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it("shows a message that it gives only on Confirm, and lets the player try again", async () => {
    const validate = vi.fn();
    const { click, onSubmit } = ask(dig(), { validate });
    validate.mockReturnValueOnce("Not your turn.");
    await click("Confirm");
    expect(screen.getByText("Not your turn.")).toBeVisible();
    expect(onSubmit).not.toHaveBeenCalled();
    await click("Confirm");
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it("is the latest one", () => {
    const { show } = ask(dig(), { validate: () => "Wait." });
    show(dig(), { validate: () => "Still wait." });
    expect(screen.getByText("Still wait.")).toBeVisible();
  });

  it("allows the answer if it throws", async () => {
    const reported = catchReports();
    const { player, onSubmit } = ask(dig(), { validate: () => JSON.parse("") });
    await player.confirm();
    expect(onSubmit).toHaveBeenCalledTimes(1);
    expect(reported).toHaveBeenCalledWith(expect.any(SyntaxError));
  });
});

describe("shownAnswer", () => {
  const scried = (zoneCardIds, promptId: unknown = 1): any => ({
    kind: "response",
    promptId,
    action: { type: "scry", output: { type: "scryDecision", zoneCardIds } },
  });
  const ordered = (ids): any => ({ type: "reorderDecision", orderedIds: ids.split("") });

  it("leaves the player's pile as it was, when it is their own answer for somewhere else", async () => {
    const prompt = forgeOrder(RANSACK);
    const { player, show, onSubmit } = ask(prompt);
    await player.chooseDestination(false);
    await player.confirm();
    show(prompt, { shownAnswer: onSubmit.mock.lastCall![0] });
    expect(initials()).toBe("ABC");
    show(prompt, { shownAnswer: null });
    expect(initials()).toBe("ABC");
    expect(screen.getByRole("radio", { name: "Somewhere else" })).toBeChecked();
  });

  it("is followed in the same elements, and nothing is moved, sent or reported", async () => {
    const [onEvent, onChange] = [vi.fn(), vi.fn()];
    const { show, user, onSubmit } = ask(dig(), {
      shownAnswer: scried([["C", "A"], ["B"]]),
      onEvent,
      onChange,
      autoFocus: true,
    });
    const card = row("A");
    expect(shownIds()).toEqual([["C", "A"], ["B"]]);
    await user.keyboard("2{Control>}{Enter}{/Control}");
    show(dig(), { shownAnswer: scried([["A", "C", "B"], []]) });
    expect(shownIds()).toEqual([["A", "C", "B"], []]);
    expect(row("A")).toBe(card);
    expect([onSubmit, onEvent, onChange].flatMap((told) => told.mock.calls)).toEqual([]);
  });

  it("is a bare output for the two prompts, needs no onSubmit, and is drawn by a server", () => {
    const { rerender } = render(<ReorderPrompt {...forgeOrder(PONDER)} shownAnswer={ordered("ACB")} />);
    expect(initials()).toBe("BCA");
    const { input } = dig();
    rerender(<ScryPrompt input={input} shownAnswer={null} />);
    expect(screen.getByRole("group", { name: /scry/i })).toHaveAttribute("data-frozen");
    const html = renderToString(<Prompt prompt={dig()} shownAnswer={scried([["C", "B", "A"], []])} />);
    expect(html.match(/(?<=data-item-id=")\w/g)).toEqual(["C", "B", "A"]);
  });

  it.each([
    ["a scry", scryPrompt("ABCDE".split("")), 5],
    ["triggers", triggers("AWWW"), 4],
    ["an order whose player is asked where it goes", forgeOrder(RANSACK), 3],
  ])("has no controls but the look, for %s", async (_, prompt, cards) => {
    const { container } = render(<Prompt prompt={prompt} shownAnswer={null} memory={createOrderMemory()} />);
    // The source card's text is looked at too.
    const controls = () =>
      [...container.querySelectorAll<HTMLElement>('button:not([data-control="source"]), input')].map(
        ({ dataset }) => dataset.control,
      );
    expect(controls()).toEqual(Array(cards).fill("look"));
    await userEvent.click(screen.getAllByRole("button", { name: /^Look at/ })[0]!);
    expect(within(screen.getByRole("dialog")).getByRole("button")).toHaveAccessibleName("Close");
  });

  it("asks for no destination", () => {
    const prompt = forgeOrder(RANSACK);
    const shownAnswer = { promptId: 1, output: ordered("ACB") };
    const { result } = renderHook(() => usePrompt({ prompt, envelope: "flat", shownAnswer }));
    expect(result.current).toMatchObject({ destination: undefined, answer: shownAnswer, canReset: false });
  });

  it.each([
    ['zoneCardIds[1][0] is "Z", which is not in this prompt', scried([["A", "B", "C"], ["Z"]])],
    ['shownAnswer leaves out "B"', scried([["A", "C"], []])],
    ['is "A", which is used twice', scried([["A", "B", "C"], ["A"]])],
    ["wrong number of piles: this prompt has 2", scried([["A", "B", "C"]])],
    [`promptId is "7", which is another prompt's`, scried([["A", "B", "C"], []], 7)],
    [`is "reorderDecision", which is not this prompt's type`, { promptId: 1, output: ordered("ABC") }],
    ["zoneCardIds[0] is not a list", scried(["ABC", []])],
    ["shownAnswer is not an object", "ABC"],
  ])("that does not fit says: %s", (cause, shownAnswer) => {
    const onInvalid = vi.fn();
    const { show } = ask(dig(), { shownAnswer, onInvalid, wrapper: StrictMode });
    show(dig(), { shownAnswer: structuredClone(shownAnswer) });
    expect(screen.getByRole("alert")).toHaveTextContent(cause);
    expect(onInvalid.mock.calls).toEqual([
      [expect.objectContaining({ message: expect.stringContaining(cause) })],
    ]);
    show(dig(), { shownAnswer: scried([["B"], ["C", "A"]]) });
    expect(shownIds()).toEqual([["B"], ["C", "A"]]);
  });
});

describe("onLook", () => {
  it("takes the place of the kit's look, for a tap and for Look at, and moves nothing", async () => {
    const [prompt, onLook] = [dig(), vi.fn()];
    const { user, player } = ask(prompt, { onLook });
    await player.put("C", "hand");
    await user.click(within(row("A")).getByText("A"));
    act(() => button("Look at C").focus());
    await user.keyboard("{Enter}");
    const [a, , c] = prompt.input.cards;
    expect(onLook.mock.calls).toEqual([
      [a, { id: "A", zone: "libraryTop", element: row("A") }],
      [c, { id: "C", zone: "hand", element: row("C") }],
    ]);
    expect(screen.queryByRole("dialog")).toBeNull();
    expect(shownIds()).toEqual([["A", "B"], ["C"]]);
  });

  it("is not called for a tap that places a held card, or that picks", async () => {
    const onLook = vi.fn();
    const { user, click } = ask(reorderPrompt("ABCDE".split("")), { onLook });
    await user.click(grip("A"));
    await user.click(within(row("B")).getByText("B"));
    await click("Pick in order");
    await user.click(within(row("E")).getByText("E"));
    await click("Pick in order");
    expect([initials(), onLook.mock.calls]).toEqual(["EBACD", []]);
  });

  it("is the latest one, and is called for a spectator too", async () => {
    const [first, latest] = [vi.fn(), vi.fn()];
    const { click, show } = ask(dig(), { onLook: first });
    show(dig(), {
      onLook: latest,
      shownAnswer: { promptId: 1, output: { zoneCardIds: [["A", "C"], ["B"]] } },
    });
    await click("Look at B");
    expect([first.mock.calls.length, latest.mock.lastCall![1].zone]).toEqual([0, "hand"]);
  });

  it("breaks nothing by throwing", async () => {
    const reported = catchReports();
    const { click, player, sent } = ask(dig(), { onLook: () => JSON.parse("") });
    await click("Look at A");
    await player.confirm();
    expect([sent(), reported.mock.calls.length]).toEqual([[["A", "B", "C"], []], 1]);
  });
});

describe("onEvent", () => {
  function listen(prompt, props = {}) {
    const heard: string[] = [];
    const onEvent = ({ type, id }) => heard.push(id ? `${type} ${id}` : type);
    return { heard, ...ask(prompt, { onEvent, autoFocus: true, wrapper: StrictMode, ...props }) };
  }

  it.each([
    ["{ArrowDown}", []],
    ["{Enter}{Enter}", ["pickUp A", "cancel A"]],
    ["{Enter}{ArrowUp}{Escape}", ["pickUp A", "cancel A"]],
    ["{Enter}{ArrowDown}{Enter}", ["pickUp A", "move A"]],
    ["{Enter}{ArrowDown}{ArrowUp}{Enter}", ["pickUp A", "move A", "move A", "cancel A"]],
    ["{Enter}{ArrowDown}{Control>}{Enter}{Enter}{/Control}", ["pickUp A", "move A", "confirm"]],
  ])("hears %s as %j", async (keys, expected) => {
    const { user, heard } = listen(reorderPrompt(["A", "B", "C"]), { layout: "list" });
    await user.keyboard(keys);
    expect(heard).toEqual(expected);
  });

  it("hears each button once, and none that does nothing", async () => {
    const { player, click, heard } = listen(dig());
    await click("Undo");
    await player.put("B", "hand");
    await player.reset();
    await player.undo();
    await player.confirm();
    expect(heard).toEqual(["move B", "reset", "undo", "confirm"]);
  });

  it("hears a pick of the card that is first already, and its Undo", async () => {
    const { user, click, heard } = listen(reorderPrompt("ABCDE".split("")));
    await click("Pick in order");
    await user.click(grip("A"));
    await click("Undo");
    await click("Pick in order");
    expect(heard).toEqual(["move A", "undo"]);
  });

  it("hears no confirm while nothing is sent", async () => {
    const { click, heard } = listen(forgeOrder(RANSACK));
    await click("Confirm");
    expect(heard).toEqual([]);
  });

  it("breaks nothing by throwing", async () => {
    const reported = catchReports();
    const { player, sent } = ask(triggers("AB"), { onEvent: () => JSON.parse("") });
    await player.move("B", "up");
    await player.confirm();
    expect([sent(), reported.mock.calls.length]).toEqual([[["trigger-1", "trigger-0"]], 2]);
  });
});

it.each([
  [undefined, "libraryTop"],
  ["cards", "libraryTop"],
  ["triggers", undefined],
] as const)("takes a reorder of the kind %s to %s", (kind, destination) => {
  const prompt = forgeOrder(PONDER);
  const { result } = renderHook(() => usePrompt({ prompt, kind, onSubmit() {} }));
  expect(result.current.destination).toBe(destination);
});
