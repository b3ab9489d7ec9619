import { act, fireEvent, screen, within } from "@testing-library/react";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it } from "vitest";
import { ask, button, grip, row, shownIds, spoken } from "./host.tsx";

const abc = () => scryPrompt(["A", "B", "C"]);
const shown = () =>
  shownIds()
    .map((pile) => pile.join(""))
    .join("|");
const focus = (id) => act(() => grip(id).focus());

describe("keys", () => {
  it("carry a held card, as one step of history", async () => {
    const { user } = ask(abc());
    focus("A");
    await user.keyboard(" ");
    expect(spoken()).toMatch(/^Picked up A\. Top of library, position 1 of 3\./);
    const steps: string[] = [];
    for (const key of [
      "{ArrowDown}",
      "{End}",
      "{ArrowUp}",
      "{ArrowRight}",
      "{ArrowRight}",
      "{ArrowLeft}",
      "2",
    ]) {
      await user.keyboard(key);
      steps.push(shown());
    }
    expect(steps).toEqual(["BAC|", "BCA|", "BAC|", "BC|A", "BC|A", "ABC|", "BC|A"]);
    await user.keyboard(" ");
    expect(spoken()).toBe("A put down in Bottom of library, position 1 of 1.");
    await user.keyboard("{Meta>}z{/Meta}");
    expect(shown()).toBe("ABC|");
    expect(grip("A")).toHaveFocus();
  });

  it("put a held card back on Escape", async () => {
    const { user } = ask(abc());
    focus("B");
    await user.keyboard(" {ArrowRight}{Escape}");
    expect(shown()).toBe("ABC|");
    expect(grip("B")).toHaveFocus();
    expect(button("Undo")).toHaveAttribute("aria-disabled");
  });

  it("move focus when nothing is held, past empty bins", async () => {
    const { user } = ask(scryPrompt(["A", "B", "C"], { zones: ["libraryTop", "exile", "hand"] }));
    focus("C");
    await user.keyboard("3");
    const stops: unknown[] = [];
    for (const key of ["ArrowLeft", "End", "ArrowDown", "Home", "ArrowRight"]) {
      await user.keyboard(`{${key}}`);
      stops.push(document.activeElement!.closest("li")!.dataset.itemId);
    }
    expect(stops).toEqual(["A", "B", "B", "A", "C"]);
    expect(shown()).toBe("AB||C");
  });

  it("read digits and undo on other layouts", () => {
    ask(abc());
    fireEvent.keyDown(grip("A"), { key: "é", code: "Digit2" });
    expect(shown()).toBe("BC|A");
    fireEvent.keyDown(grip("A"), { key: "я", code: "KeyZ", ctrlKey: true });
    expect(shown()).toBe("ABC|");
  });

  it("tab through one row of a pile", async () => {
    const { user } = ask(reorderPrompt(["A", "B"]));
    const names: unknown[] = [];
    for (let stop = 0; stop < 6; stop++) {
      await user.tab();
      names.push(document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
    }
    expect(names).toEqual(["1. Pick up A", "Move A up", "Move A down", "Undo", "Reset", "Confirm"]);
  });

  it("do nothing from outside, or from a field in the host's card face", async () => {
    const { user, onSubmit } = ask(abc(), { renderCard: (card) => <input aria-label={card.id} /> });
    await user.keyboard("2{Control>}{Enter}{/Control}");
    await user.type(screen.getByRole("textbox", { name: "A" }), "2 {Control>}{Enter}{/Control}");
    expect(screen.getByRole("textbox", { name: "A" })).toHaveValue("2 ");
    expect(shown()).toBe("ABC|");
    expect(onSubmit).not.toHaveBeenCalled();
  });
});

describe("a held card", () => {
  async function holding() {
    const asked = ask(abc());
    focus("A");
    await asked.user.keyboard(" {ArrowDown}");
    return asked;
  }

  it("is confirmed where it is shown", async () => {
    const { player, sent } = await holding();
    await player.confirm();
    expect(sent()).toEqual([["B", "A", "C"], []]);
  });

  it("stays in hand when an unavailable button is pressed", async () => {
    const { click } = await holding();
    await click("Move all to Top of library");
    expect(grip("A")).toHaveAccessibleName("2. Put down A");
  });

  it("is put down when focus leaves", async () => {
    const { user } = await holding();
    await user.click(document.body);
    expect(grip("A")).toHaveAccessibleName("2. Pick up A");
    expect(shown()).toBe("BAC|");
  });

  it("is put down where it is shown when the prompt is disabled", async () => {
    const { show, click, onSubmit } = await holding();
    show(abc(), { disabled: true });
    await click("Move C up");
    await click("Confirm");
    expect(shown()).toBe("BAC|");
    expect(grip("A")).toHaveAccessibleName("2. Pick up A");
    expect(onSubmit).not.toHaveBeenCalled();
  });
});

describe("taps", () => {
  it("pick a card up and place it on a card, in a bin or at an end, and never submit", async () => {
    const { user, click, onSubmit } = ask(abc());
    const tap = (id) => user.click(within(row(id)).getByText(id));
    const pickUp = (id) => user.click(grip(id));
    await pickUp("A");
    expect(grip("C")).toHaveAccessibleName("3. Put A in the place of C");
    await tap("C");
    expect(shown()).toBe("BCA|");
    await pickUp("B");
    await click("Move B last");
    expect(shown()).toBe("CAB|");
    await pickUp("A");
    await user.click(screen.getByText("No cards"));
    await pickUp("B");
    await tap("A");
    expect(shown()).toBe("C|BA");
    expect(onSubmit).not.toHaveBeenCalled();
  });

  it("on one face and then another look at each, and move nothing", async () => {
    const { user } = ask(abc());
    for (const id of ["A", "C"]) {
      await user.click(within(row(id)).getByText(id));
      expect(screen.getByRole("dialog")).toHaveAccessibleName(id);
    }
    expect(shown()).toBe("ABC|");
  });

  it("on Cancel put back the card that the screen says is held", async () => {
    const { user, click } = ask(abc());
    await click("1. Pick up A");
    await user.keyboard("{End}");
    expect(screen.getByText(/^Holding A\./)).toBeVisible();
    await click("Cancel");
    expect(shown()).toBe("ABC|");
    expect(screen.queryByText(/^Holding/)).toBeNull();
  });

  it("twice on a look's Close do not reach a Confirm that lay under it", () => {
    const { onSubmit } = ask(abc(), { cardImage: () => "/a.png" });
    function tap(name, clientX) {
      for (const send of [fireEvent.pointerDown, fireEvent.pointerUp])
        send(button(name), { pointerType: "touch" });
      fireEvent.click(button(name), { detail: 1, clientX, clientY: 600 });
    }
    fireEvent.click(button("Look at A"));
    tap("Close", 300);
    tap("Confirm", 304);
    expect(onSubmit).not.toHaveBeenCalled();
    tap("Confirm", 200);
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it("are not misread in a host that uses the same attributes", async () => {
    const wrapper = ({ children }) => (
      <div data-row="1" data-bin="1">
        {children}
      </div>
    );
    const renderCard = (card) => <span data-row="2">{card.id}</span>;
    const { user, click, sent } = ask(abc(), { wrapper, renderCard });
    await click("1. Pick up A");
    await user.click(screen.getByText("B", { selector: "[data-row]" }));
    await click("Confirm");
    expect(sent()).toEqual([["B", "A", "C"], []]);
  });

  it("do not move the card that slid under a double click", () => {
    ask(abc());
    fireEvent.click(button("Move A to Bottom of library"), { detail: 1 });
    fireEvent.click(button("Move B to Bottom of library"), { detail: 2 });
    expect(shown()).toBe("BC|A");
  });
});
