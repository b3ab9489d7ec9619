import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { ReorderPrompt } from "mtg-prompt-kit";
import { drivePrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, vi } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, button, initials } from "./host.tsx";
import { forgeOrder, IMPULSE, PONDER, RANSACK, textOf, triggers } from "./prompts.ts";

const RUST = "Arrange these cards on top of your library.";
const OTHER = "Put these in order.";
const question = () => screen.queryByRole("radiogroup", { name: "Where do these cards go?" });
const radio = (name) => screen.getByRole("radio", { name });
const idsIn = (callback) => callback.mock.lastCall[0].action.output.orderedIds.join("");

describe("a player who sees B, C, A", () => {
  const TOP = ["Top of library", "Drawn next Last of these"];
  const BOTTOM = ["Bottom of library", "First of these Very bottom"];
  const ANYWHERE = ["Card order", "Drawn first, if in a library Last"];
  const SPECIFIED = ["Card order", "Ends up on top Ends up underneath"];

  it.each([
    ["Ponder on Forge", forgeOrder(PONDER), {}, TOP, "ACB"],
    ["Ponder on the Rust engine", forgeOrder(PONDER, RUST), {}, TOP, "ACB"],
    ["Ponder on another engine", forgeOrder(PONDER, OTHER), {}, TOP, "BCA"],
    ["Ponder on a mended Forge", forgeOrder(PONDER), { engine: "spec" }, TOP, "BCA"],
    ["Ponder with a rewritten description", forgeOrder(PONDER, OTHER), { engine: "forge" }, TOP, "ACB"],
    ["Impulse on Forge", forgeOrder(IMPULSE), {}, BOTTOM, "BCA"],
    ["Impulse on the Rust engine", forgeOrder(IMPULSE, RUST), {}, BOTTOM, "BCA"],
    ["Doomsday", forgeOrder(textOf("Doomsday")), {}, ANYWHERE, "ACB"],
    ["Collected Company", forgeOrder(textOf("Collected Company")), {}, ANYWHERE, "BCA"],
    ["Ransack on another engine", forgeOrder(RANSACK, OTHER), {}, SPECIFIED, "BCA"],
    ["Ransack on a mended Forge", forgeOrder(RANSACK), { engine: "spec" }, SPECIFIED, "BCA"],
    ["Ransack, known to be for the top", forgeOrder(RANSACK), { destination: "libraryTop" }, TOP, "ACB"],
    [
      "Doomsday, known to be for the top",
      forgeOrder(textOf("Doomsday")),
      { destination: "libraryTop" },
      TOP,
      "ACB",
    ],
    [
      "Ponder, known to be for the bottom",
      forgeOrder(PONDER),
      { destination: "libraryBottom" },
      BOTTOM,
      "BCA",
    ],
    [
      "a known graveyard",
      forgeOrder(null),
      { destination: "graveyard" },
      ["Graveyard", "Put there first Ends on top"],
      "BCA",
    ],
    [
      "an ability that differs from its card",
      { ...forgeOrder(PONDER), sourceAbilityText: IMPULSE },
      {},
      BOTTOM,
      "BCA",
    ],
  ])("reads true words for %s, and is not asked", async (_, prompt, props, [name, ends], wire) => {
    const onChange = vi.fn();
    const { player, onSubmit } = ask(prompt, { ...props, onChange });
    expect(screen.getByRole("list", { name })).toHaveAccessibleDescription(ends);
    expect(question()).toBeNull();
    await player.move("A", "last");
    await player.confirm();
    expect([initials(), idsIn(onSubmit), idsIn(onChange)]).toEqual(["BCA", wire, wire]);
  });
});

it.each([
  ["reorder-ponder", "Top of library", /Bottom of library/],
  ["reorder-impulse", "Bottom of library", /Top|Drawn next/],
])("heads the recording %s with %s", (recording, name, untrue) => {
  ask(recordings[recording]);
  expect(screen.getByRole("heading", { name })).toBeVisible();
  expect(document.body).not.toHaveTextContent(untrue);
});

it.each([
  ["triggers", triggers("ABC"), [["trigger-0", "trigger-1", "trigger-2"]]],
  ["a scry", scryPrompt(["A", "B"]), [["A", "B"], []]],
])("never corrects %s", async (_, prompt, expected) => {
  const sourceCard = { id: "ponder", text: PONDER };
  const { player, sent } = ask({ ...prompt, sourceCard }, { engine: "forge", destination: "libraryTop" });
  await player.confirm();
  expect(sent()).toEqual(expected);
});

it("takes items with an engine's card description for cards, whatever their oracles", async () => {
  const prompt = forgeOrder(PONDER);
  for (const item of prompt.input.items) item.oracle = "When this enters, draw a card.";
  const { player, onSubmit } = ask(prompt);
  await player.confirm();
  expect(idsIn(onSubmit)).toBe("CBA");
});

it("corrects in ReorderPrompt too, which asks if it is given no source", async () => {
  const { input, sourceCard } = forgeOrder(PONDER);
  const onSubmit = vi.fn();
  const { rerender } = render(<ReorderPrompt input={input} onSubmit={onSubmit} />);
  expect(question()).toBeVisible();
  rerender(<ReorderPrompt input={input} sourceCard={sourceCard} onSubmit={onSubmit} />);
  await drivePrompt(userEvent).confirm();
  expect(onSubmit.mock.calls).toEqual([[{ type: "reorderDecision", orderedIds: ["C", "B", "A"] }]]);
});

describe("where the text cannot tell", () => {
  it.each([
    ["Top of library", "CBA", true],
    ["Somewhere else", "ABC", false],
  ])("a player who says %s sends %s", async (name, wire, drawnNext) => {
    const { user, click, onSubmit } = ask(forgeOrder(RANSACK));
    expect(screen.queryByText("Drawn next")).toBeNull();
    await user.click(radio(name));
    expect(screen.queryByText("Drawn next") !== null).toBe(drawnNext);
    await click("Confirm");
    expect([initials(), idsIn(onSubmit)]).toEqual(["ABC", wire]);
  });

  it("Confirm sends nothing, by click or by key, and points to the question", async () => {
    const { user, click, onSubmit } = ask(forgeOrder(null, RUST));
    await click("Confirm");
    expect(radio("Top of library")).toHaveFocus();
    expect(screen.getByText("Say where these cards go, then confirm.")).toBeVisible();
    await user.keyboard("{Control>}{Enter}{/Control}");
    expect(screen.queryByRole("radio", { checked: true })).toBeNull();
    expect(onSubmit).not.toHaveBeenCalled();
    await user.click(radio("Somewhere else"));
    expect(screen.queryByText(/^Say where/)).toBeNull();
  });

  it("onChange assumes the top until the player says otherwise", async () => {
    const onChange = vi.fn();
    const { player } = ask(forgeOrder(RANSACK), { onChange });
    expect(idsIn(onChange)).toBe("CBA");
    await player.chooseDestination(false);
    expect(idsIn(onChange)).toBe("ABC");
  });

  it("the choice is frozen with the answer, kept through a rejection, and asked anew for the next prompt", async () => {
    const prompt = forgeOrder(RANSACK);
    const { player, user, show } = ask(prompt);
    await player.chooseDestination(false);
    await player.confirm();
    await user.click(radio("Top of library"));
    expect(radio("Somewhere else")).toBeChecked();
    show(structuredClone(prompt), { error: "No" });
    expect(radio("Somewhere else")).toBeChecked();
    show({ ...prompt, promptId: 2 });
    expect(screen.queryByRole("radio", { checked: true })).toBeNull();
    expect(button("Confirm")).not.toHaveAttribute("aria-disabled");
  });
});

describe("whose library it is", () => {
  const owned = (ownerId, zones?) =>
    scryPrompt(
      ["A", "B"].map((name) => ({ name, ownerId })),
      { zones },
    );
  const portent = forgeOrder(textOf("Portent"));
  const exile = structuredClone(recordings["reorder-exile"]);
  for (const { card } of [...portent.input.items, ...exile.input.items]) card.ownerId = "player-1";

  it.each([
    ["a fateseal", owned("player-1"), true],
    ["Portent on an opponent", portent, true],
    ["the player's own scry", owned("player-0"), false],
    ["cards with no owner", owned(undefined), false],
    ["a prompt with no deciding player", { ...owned("player-1"), decidingPlayerId: null }, false],
    ["cards that go to no library", owned("player-1", ["exile", "hand"]), false],
    ["an order of another's cards for exile", exile, false],
  ])("is said for %s only if it is another's", (_, prompt, said) => {
    ask(prompt);
    expect(screen.queryByText("Another player's library") !== null).toBe(said);
  });

  it("can be named by the host, in ReorderPrompt too", () => {
    const labels = { otherLibrary: (id) => `Library of ${id}` };
    render(<ReorderPrompt {...portent} labels={labels} onSubmit={() => {}} />);
    expect(screen.getByText("Library of player-1")).toBeVisible();
  });
});
