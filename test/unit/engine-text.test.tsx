import { screen } from "@testing-library/react";
import { createOrderMemory } from "mtg-prompt-kit";
import { reorderPrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it } from "vitest";
import { recallOrder, rememberOrder } from "../../src/model/recall.ts";
import { readPrompt } from "../../src/protocol/prompt.ts";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, grip, shownIds } from "./host.tsx";
import { forgeOrder, PONDER } from "./prompts.ts";

const read = (prompt) => readPrompt(prompt).question!;
const question = () => screen.queryByRole("radiogroup", { name: "Where do these cards go?" });
const triggersOf = (card: string, ...oracles: string[]) =>
  triggerPrompt(oracles.map((oracle) => ({ card, oracle })));

/** The same prompt in another game, where every object has another number. */
const renumbered = (prompt) =>
  JSON.parse(JSON.stringify(prompt).replace(/\((\d+)\)/g, (_, number) => `(${Number(number) + 500})`));

function recalledIn(next, prompt, order: number[]) {
  const memory = createOrderMemory();
  rememberOrder(memory, read(prompt), order, true);
  return recallOrder(memory, read(next));
}

describe("a storm spell's copies", () => {
  const storm = recordings["triggers-storm"];

  it("show no number, and fold into one row", async () => {
    const { player } = ask(storm);
    expect(grip("sa-0")).toHaveAccessibleDescription(
      "Empty the Warrens - You creates two 1/1 red Goblin creature tokens.",
    );
    await player.groupAlike();
    expect(player.shown()).toEqual([["Empty the Warrens x13"]]);
  });

  it("are under a standing order in the next game", () => {
    expect(recalledIn(renumbered(storm), storm, [...Array(13).keys()])).toMatchObject({ always: true });
  });

  it("name their target, and fold while it is the same", async () => {
    const { player } = ask(recordings["triggers-storm-targets"]);
    expect(grip("sa-0")).toHaveAccessibleDescription("Grapeshot - Grapeshot deals 1 damage to You.");
    await player.groupAlike();
    expect(player.shown()).toEqual([["Grapeshot x4"]]);
  });

  it("differ by the targets that their text names", () => {
    const shot = (own, target) =>
      `Grapeshot (${own}) - Grapeshot (${own}) deals 1 damage to Elf (${target}).`;
    const prompt = triggersOf("Grapeshot", shot(94, 7), shot(95, 7), shot(96, 8));
    expect(read(prompt).items.map(({ kind }) => kind)).toEqual([0, 0, 2]);
    expect(recalledIn(renumbered(prompt), prompt, [2, 0, 1])?.always).toBeFalsy();
    ask(prompt);
    expect(grip("trigger-2")).toHaveAccessibleDescription("Grapeshot - Grapeshot deals 1 damage to Elf #8.");
  });
});

describe("an effect's trigger", () => {
  const effect = recordings["triggers-effect"];

  it("has no number in its name", () => {
    expect(ask(effect).player.shown()).toEqual([["Beast Whisperer", "Glimpse of Nature's Effect"]]);
    expect(document.body).not.toHaveTextContent("(43)");
  });

  it("is the same kind next turn", () => {
    expect(recalledIn(renumbered(effect), effect, [1, 0])).toEqual({
      order: [1, 0],
      match: "same",
      always: true,
    });
  });

  it("is the same kind when its text names its maker", () => {
    const prompt = triggerPrompt(
      [43, 44].map((id) => ({ card: `Rift (${id})'s Effect`, oracle: `Rift (${id}) deals 1 damage.` })),
    );
    expect(read(prompt).items.map(({ kind }) => kind)).toEqual([0, 0]);
  });
});

describe("a trigger's notes", () => {
  it.each([
    ["triggers-effect", "Whenever you cast a creature spell, draw a card. Caused by Memnite #38"],
    ["triggers-upkeep", "At the beginning of your upkeep, you draw a card and you lose 1 life."],
  ])("in %s show no field of the engine's", (name, text) => {
    ask(recordings[name]);
    expect(grip("sa-0")).toHaveAccessibleDescription(text);
    expect(document.body).not.toHaveTextContent(/Card:|Activator|SpellAbility|Phase/);
  });

  it.each([
    ["Damage Source: Niv-Mizzet, Parun (3), Damaged: Elf (4), Amount: 2", "Caused by Niv-Mizzet, Parun #3"],
    ["Card: Circle of Protection: Red (5), Activator: You", "Caused by Circle of Protection: Red #5"],
    ["Added once: Elf (4) Amount: 2", "Caused by Elf #4"],
    ["Attackers: [Elf (4), Bear (5)]", "Caused by Elf #4, Bear #5"],
    ["Zonenwechsler: Elf (4)", "Caused by Elf #4"],
    ["optional", "optional"],
  ])("read [%s] as %j", (note, shown) => {
    ask(triggersOf("A", `Draw. [${note}]`, "Discard."));
    expect(grip("trigger-0")).toHaveAccessibleDescription(`Draw. ${shown}`);
  });

  it("keep a value that is all that tells like triggers apart", () => {
    ask(triggersOf("A", "Drain. [Player: You, Gained Amount: 1]", "Drain. [Player: You, Gained Amount: 4]"));
    expect(grip("trigger-0")).toHaveAccessibleDescription("Drain. 1");
    expect(grip("trigger-1")).toHaveAccessibleDescription("Drain. 4");
  });
});

describe("a card order", () => {
  it("for exile has no question and no word of a library, and goes as shown", async () => {
    const { player, sent } = ask(recordings["reorder-exile"]);
    expect(question()).toBeNull();
    expect(document.body).not.toHaveTextContent(/library|drawn/i);
    await player.move("Ornithopter", "last");
    await player.confirm();
    expect(sent()).toEqual(shownIds());
  });

  it("with more cards than its text names asks, as for ripple on a Ponder", () => {
    ask(recordings["reorder-ripple"]);
    expect(question()).toBeVisible();
    expect(screen.queryByText("Drawn next")).toBeNull();
  });

  it("does not show the Rust engine's sentence, which names the top for any zone", () => {
    ask(forgeOrder(null, "Arrange these cards on top of your library."));
    expect(question()).toBeVisible();
    expect(document.body).not.toHaveTextContent("Arrange these cards");
  });
});

describe("a host's word on the kind", () => {
  it("overrides the guess", () => {
    expect(readPrompt(recordings["triggers-2"], undefined, "cards").question?.subject).toBe("cards");
    expect(readPrompt(forgeOrder(PONDER), "reorder", "triggers").question?.subject).toBe("triggers");
  });

  it("means nothing to a scry", () => {
    expect(readPrompt(scryPrompt(["A"]), undefined, "triggers").question?.subject).toBe("scry");
  });
});

describe('the builders, with engine: "forge"', () => {
  const engine = "forge";

  it.each([
    ["reorder-ponder", reorderPrompt(["A"], { engine })],
    ["triggers-2", triggerPrompt([], { engine })],
    ["scry-1", scryPrompt(["A"], { engine })],
    ["surveil-3-a", scryPrompt(["A"], { engine, zones: ["libraryTop", "graveyard"] })],
  ])("write the description of %s", (name, { input }) => {
    expect(input.presentation?.description).toBe(recordings[name].input.presentation.description);
  });

  it("make a Ponder that is corrected", async () => {
    const sourceCard = { name: "Ponder", text: PONDER };
    const { player, sent } = ask(reorderPrompt(["A", "B", "C"], { engine, sourceCard }));
    await player.confirm();
    expect(sent()).toEqual([["C", "B", "A"]]);
  });
});
