import { render, screen } from "@testing-library/react";
import { ReorderPrompt, ScryPrompt } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { StrictMode } from "react";
import { describe, expect, it, vi } from "vitest";
import { ask, row } from "./host.tsx";

const TOP_AND_BOTTOM = ["libraryTop", "libraryBottom"];
const scry = (cards, zones: unknown = TOP_AND_BOTTOM, more = {}) => ({
  input: { type: "scry", cards, zones, ...more },
});
const reorder = (items, more = {}) => ({ input: { type: "reorder", items, ...more } });
const named = (...ids) => ids.map((id) => ({ id, name: `Card ${id}` }));
const many = (count) => Array.from({ length: count }, (_, index) => ({ id: `c${index}` }));

function freeze(value) {
  if (typeof value === "object" && value) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

describe("answerable input", () => {
  const nulls = {
    name: null,
    identity: null,
    color: null,
    manaCost: null,
    types: null,
    power: null,
    text: null,
  };
  const junk = {
    name: {},
    identity: 7,
    color: [],
    manaCost: {},
    types: "Land",
    subtypes: [null, {}],
    text: [1],
  };
  const odd = ["", "0", "__proto__", "constructor", "libraryTop", '"]'];

  it.each([
    ["unknown fields", scry([{ id: "a", extra: { deep: [1] } }], undefined, { more: 1 }), [["a"], []]],
    [
      "nulls",
      { ...reorder([{ id: "a", card: nulls, oracle: null }], { presentation: null }), sourceCard: null },
      [["a"]],
    ],
    [
      "malformed cosmetics",
      {
        ...scry([{ id: "a", ...junk }], undefined, { presentation: { title: {}, targets: [null, 3] } }),
        sourceCard: junk,
      },
      [["a"], []],
    ],
    ["an item with no card", reorder([{ id: "a" }, { id: "b", card: "x", oracle: {} }]), [["a", "b"]]],
    ["odd ids", scry(named(...odd)), [odd, []]],
    ["odd zones", scry(named("a"), ["__proto__", "", "toString"]), [["a"], [], []]],
    ["no libraryTop", scry(named("a"), ["graveyard", "exile"]), [["a"], []]],
    ["no cards", scry([]), [[], []]],
    ["no cards and no zones", scry([], []), []],
    ["no items", reorder([]), [[]]],
  ])("works with %s, frozen", async (_, prompt, expected) => {
    const onInvalid = vi.fn();
    const { player, sent } = ask(freeze(prompt), { onInvalid });
    await player.confirm();
    expect(sent()).toEqual(expected);
    expect(onInvalid).not.toHaveBeenCalled();
    expect(document.body).not.toHaveTextContent(/undefined|null|\[object/);
  });

  it("reads both shapes of name in both prompts, and gives a nameless card a placeholder", () => {
    const cards = [{ id: "a", name: "稲妻" }, { id: "b", identity: { name: "برق" } }, { id: "c" }];
    const { player, show } = ask(scry(cards));
    expect(player.shown()[0]).toEqual(["稲妻", "برق", "Unknown card"]);
    show(reorder(cards.map((card) => ({ id: card.id, card }))));
    expect(player.shown()[0]).toEqual(["稲妻", "برق", "Unknown card"]);
  });

  it("gives an unknown zone its own name, and a repeated zone two bins", async () => {
    const { click, sent } = ask(scry(named("a", "b"), ["exile", "sideboard", "exile"]));
    await click("Move Card a to Exile (B)");
    await click("Move Card b to sideboard");
    await click("Confirm");
    expect(sent()).toEqual([[], ["b"], ["a"]]);
  });

  it("keeps a long name and unknown symbols, and cuts overlong text", () => {
    const name = "N".repeat(300);
    ask(
      scry([
        { id: "a", name, text: "{FOO} {W/X}" },
        { id: "b", text: "{".repeat(100_000) },
      ]),
    );
    expect(row("a")).toHaveTextContent(`${name}{FOO} {W/X}`);
    expect(screen.getByText(`${"{".repeat(4000)}…`)).toBeVisible();
  });

  it("takes 5,000 cards in 32 bins without a button for each pair", async () => {
    const zones = many(32).map(({ id }) => id);
    const { player, sent, container } = ask(scry(many(5000), zones));
    expect(container.querySelectorAll("button").length).toBeLessThan(5000 * 2);
    await player.confirm();
    expect(sent().map((pile) => pile.length)).toEqual([5000, ...Array(31).fill(0)]);
  });
});

describe("unanswerable input", () => {
  it.each([
    ["a string", "prompt is not an object"],
    [[], "prompt is not an object"],
    [{}, "prompt.input is missing"],
    [{ input: { items: [] } }, "prompt.input.type is missing"],
    [reorder(undefined), "input.items is missing"],
    [reorder({}), "input.items is not a list"],
    [reorder(["a"]), "input.items[0] is not an object"],
    [reorder([{ id: "a" }, { card: { id: "b" } }]), "input.items[1].id is missing"],
    [scry([{ id: 7 }]), "input.cards[0].id is not a string"],
    [scry(named("a", "b", "a")), 'input.cards[2].id is "a", which is used twice'],
    [scry(named("a"), []), "input.zones has no zone to put the cards in"],
    [scry(named("a"), null), "input.zones has no zone to put the cards in"],
    [scry(named("a"), ["hand", 2]), "input.zones[1] is not a string"],
    [reorder(many(5001)), "input.items has more than 5,000 entries"],
    [scry([], Array(33).fill("hand")), "input.zones has more than 32 entries"],
  ])("is refused by name (%#), once, and the next prompt works", async (prompt, cause) => {
    const onInvalid = vi.fn();
    const { show, player, onSubmit } = ask(prompt, { onInvalid, wrapper: StrictMode });
    show(structuredClone(prompt));
    expect(screen.getByRole("alert")).toHaveTextContent(cause);
    expect(screen.queryByRole("button")).toBeNull();
    expect(onInvalid.mock.calls).toEqual([
      [
        expect.objectContaining({
          field: cause.split(" ")[0],
          message: screen.getByRole("alert").textContent,
        }),
      ],
    ]);
    show(scryPrompt(["A"]));
    await player.confirm();
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it.each([
    [ReorderPrompt, scry([]).input, 'input.type is "scry", which is not this'],
    [ScryPrompt, reorder([]).input, 'input.type is "reorder", which is not this'],
    [ScryPrompt, { items: [] }, "input.cards is missing"],
    [ReorderPrompt, null, "input is missing"],
    [ScryPrompt, 7, "input is not an object"],
  ])("is refused by the two prompts (%#)", (Component: any, input, cause) => {
    render(<Component input={input} onSubmit={() => {}} />);
    expect(screen.getByRole("alert")).toHaveTextContent(cause);
  });
});
