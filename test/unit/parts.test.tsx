import { act, fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import {
  createOrderMemory,
  PromptButton,
  PromptNotice,
  PromptPiles,
  PromptRoot,
  usePrompt,
} from "mtg-prompt-kit";
import { drivePrompt, reorderPrompt } from "mtg-prompt-kit/testing";
import { StrictMode } from "react";
import { describe, expect, it, vi } from "vitest";
import { button, catchReports, grip, initials, stopClock } from "./host.tsx";
import { forgeOrder, RANSACK, triggers } from "./prompts.ts";

const MyButton = (props) => <button className="mine" {...props} />;

function Client({ hidden, onDone, onDecision, ...options }: any) {
  const decision = usePrompt(options);
  onDecision(decision);
  return (
    !hidden && (
      <PromptRoot decision={decision}>
        <input aria-label="Note" />
        <PromptPiles />
        <PromptNotice />
        <PromptButton action="undo" render={<MyButton />} />
        <PromptButton action="confirm" render={<MyButton onClick={onDone} />}>
          Done
        </PromptButton>
        <button onClick={() => decision.confirm()}>Send</button>
      </PromptRoot>
    )
  );
}

function seat(prompt, props = {}) {
  const [onSubmit, onDecision] = [vi.fn(), vi.fn()];
  const element = (next, more?) => (
    <Client prompt={next} {...{ onSubmit, onDecision }} {...props} {...more} />
  );
  const { rerender } = render(element(prompt), { wrapper: StrictMode });
  const user = userEvent.setup({ delay: null });
  return {
    user,
    onSubmit,
    player: drivePrompt(user),
    show: (next, more?) => rerender(element(next, more)),
    timeUp: () =>
      act(() => {
        onDecision.mock.lastCall![0].confirm({ force: true });
      }),
    sent: () => onSubmit.mock.calls.map(([{ action }]) => action.output.orderedIds.join("")),
  };
}

const abc = (promptId = 1) => reorderPrompt(["A", "B", "C"], { promptId });

describe("a host's own buttons", () => {
  it("keep their look and their handler, and act as ours do", async () => {
    const onDone = vi.fn();
    const { player, user, sent } = seat(abc(), { onDone });
    expect(button("Undo")).toHaveAttribute("aria-disabled", "true");
    expect(button("Done")).toHaveClass("mine", { exact: true });
    await player.move("C", "first");
    await player.move("B", "up");
    await user.click(button("Undo"));
    await user.click(button("Done"));
    await user.click(button("Done"));
    expect(sent()).toEqual(["CAB"]);
    expect(onDone).toHaveBeenCalledTimes(1);
  });

  it("can hold the answer back", async () => {
    const { user, sent } = seat(abc(), { onDone: (event) => event.preventDefault() });
    await user.click(button("Done"));
    expect(sent()).toEqual([]);
  });

  it.each(["Done", "Send"])(
    "do not answer the next prompt on a double click of %s, but do on a first click",
    (name) => {
      const { show, sent } = seat(abc());
      fireEvent.click(button(name), { detail: 1 });
      show(abc(2));
      fireEvent.click(button(name), { detail: 2 });
      expect(sent()).toHaveLength(1);
      fireEvent.click(button(name), { detail: 1 });
      expect(sent()).toHaveLength(2);
    },
  );

  it("do not answer the next prompt while Enter is held", async () => {
    const { user, show, onSubmit } = seat(abc());
    onSubmit.mockImplementation(({ promptId }) => show(abc(promptId + 1)));
    act(() => button("Send").focus());
    await user.keyboard("{Enter>4/}");
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });
});

it("leaves keys to a host's field inside the root", async () => {
  const { user, sent } = seat(abc());
  await user.type(screen.getByRole("textbox"), "a 2{Control>}{Enter}{/Control}");
  expect(screen.getByRole("textbox")).toHaveValue("a 2");
  expect(sent()).toEqual([]);
});

it("keeps work, history and lock while the content is unmounted", async () => {
  const { player, show, sent } = seat(abc());
  const reopen = () => {
    show(abc(), { hidden: true });
    expect(screen.queryByRole("list")).toBeNull();
    show(abc());
  };
  await player.move("C", "first");
  await player.move("B", "up");
  reopen();
  expect(initials()).toBe("CBA");
  await player.undo();
  await player.confirm();
  reopen();
  fireEvent.click(button("Done"));
  expect(sent()).toEqual(["CAB"]);
});

it("answers once when the turn ends with a card in hand, and shows what it sent", async () => {
  const { user, timeUp, sent } = seat(abc());
  act(() => grip("A").focus());
  await user.keyboard(" {ArrowDown}");
  timeUp();
  await user.keyboard("{ArrowDown}{Escape}");
  await user.click(button("Done"));
  expect([initials(), sent()]).toEqual(["BAC", ["BAC"]]);
});

it("shows the destination that a timer assumed", () => {
  const { timeUp, sent } = seat(forgeOrder(RANSACK));
  timeUp();
  expect(sent()).toEqual(["CBA"]);
  expect(screen.getByRole("radio", { name: "Top of library" })).toBeChecked();
});

it("offers Answer again, which leads to the host's own Confirm", async () => {
  const wait = stopClock();
  const { player, user } = seat(abc());
  await player.confirm();
  wait(2000);
  await user.click(button("Answer again"));
  expect(button("Done")).toHaveFocus();
});

it("runs a standing order only while the content is mounted", async () => {
  const wait = stopClock();
  const { player, show, sent } = seat(triggers("AB"), { memory: createOrderMemory() });
  await player.setAlways(true);
  await player.confirm();
  const [second, third] = [triggers("AB"), triggers("AB")];
  show(second, { hidden: true });
  wait(5000);
  expect(sent()).toHaveLength(1);
  show(second);
  wait(1500);
  expect(sent()).toHaveLength(2);
  show(third, { hidden: true });
  wait(5000);
  expect(sent()).toHaveLength(2);
});

it("says where a stray part belongs", () => {
  catchReports();
  expect(() => render(<PromptPiles />)).toThrow("inside a <PromptRoot>");
});

it("keeps the piles when the host mounts them anew while a look is open", async () => {
  const prompt = reorderPrompt(["A", "B"]);
  function Moving({ place }) {
    return (
      <PromptRoot decision={usePrompt({ prompt, onSubmit: vi.fn() })}>
        <PromptPiles key={place} />
      </PromptRoot>
    );
  }
  const { rerender } = render(<Moving place="beside" />);
  await userEvent.click(screen.getByText("A"));
  expect(screen.getByRole("dialog")).toBeInTheDocument();
  rerender(<Moving place="below" />);
  expect(drivePrompt(userEvent).shown()).toEqual([["A", "B"]]);
});
