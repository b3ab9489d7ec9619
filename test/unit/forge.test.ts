import type { ActionReply, WirePrompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";
import { describe, expect, it } from "vitest";
import measuredCards from "../fixtures/forge-cards.json";

const SHOWN = ["b", "c", "a"];
const REVERSED = ["a", "c", "b"];
const PONDER = "Look at the top three cards of your library, then put them back in any order.";
const cards = ["a", "b", "c"].map((id) => ({ id, name: "Island" }));

function reorderPrompt(text: string | null, more: Partial<WirePrompt> = {}): WirePrompt {
  return {
    promptId: 7,
    sourceCard: { id: "source", name: "Source", text },
    input: { type: "reorder", items: cards.map((card) => ({ id: card.id, card })) },
    ...more,
  };
}

function reorderReply(orderedIds = SHOWN, promptId: ActionReply["promptId"] = 7): ActionReply {
  return {
    kind: "response",
    promptId,
    action: { type: "reorder", output: { type: "reorderDecision", orderedIds } },
  };
}

const scryPrompt = reorderPrompt(PONDER, {
  input: { type: "scry", cards, zones: ["libraryTop", "libraryBottom"] },
});

function scryReply(...zoneCardIds: string[][]): ActionReply {
  return {
    kind: "response",
    promptId: 7,
    action: { type: "scry", output: { type: "scryDecision", zoneCardIds } },
  };
}

const adapt = (text: string | null): ActionReply => toForgeReply(reorderPrompt(text), reorderReply());

describe("cards measured on the engine", () => {
  // Their texts order cards at both ends of a library, and the prompts for the two look the same.
  const UNDECIDED = ["Ransack", "Lim-Dûl's Vault", "Munda, Ambush Leader"];
  const measured = measuredCards.flatMap(({ name, prompts }) =>
    prompts.filter(({ direction }) => direction !== "not drawn").map((prompt) => ({ name, ...prompt })),
  );

  it.each(measured.filter(({ name }) => !UNDECIDED.includes(name)))(
    "$name, $direction by Forge, is drawn as shown",
    ({ text, direction }) => {
      expect(adapt(text)).toEqual(reorderReply(direction === "reversed" ? REVERSED : SHOWN));
    },
  );

  it.each(UNDECIDED)("%s is left as the player gave it", (card) => {
    const { text } = measured.find(({ name }) => name === card)!;
    expect(adapt(text)).toEqual(reorderReply(SHOWN));
  });
});

describe("reading the source card", () => {
  const SCRY =
    "(To scry 2, look at the top two cards of your library, then put any number of them on the bottom and the rest on top in any order.)";
  const SURVEIL =
    "(Look at the top two cards of your library, then put any number of them into your graveyard and the rest on top of your library in any order.)";

  it.each([
    [
      "a single card to the bottom in another ability, as on Jace",
      "[+2]: Look at the top card of target player's library. You may put that card on the bottom of that player's library.\r\n[0]: Draw three cards, then put two cards from your hand on top of your library in any order.",
    ],
    [
      "one card to the bottom, then the rest on top",
      "Put one of them on the bottom of your library and the rest on top in any order.",
    ],
    ["a line that has no full stop", "Champion of the bottom\r\nPut them back in any order."],
    ["two clauses that agree", `${PONDER}\n{4}{U}: ${PONDER}`],
    ["scry's reminder text beside a top order", `Scry 2. ${SCRY}\n${PONDER}`],
    [
      "some to a hand and the rest on top",
      "Put two of them into your hand and the rest on top of your library.",
    ],
    ["capitals", PONDER.toUpperCase()],
  ])("reverses for %s", (_, text) => {
    expect(adapt(text)).toEqual(reorderReply(REVERSED));
  });

  it.each([
    ["back, but on the bottom", "Put the rest back on the bottom of your library in any order."],
    ["surveil's reminder text alone", `Surveil 2. ${SURVEIL}`],
    [
      "a top order and a bottom order in two abilities",
      `${PONDER}\n{T}: Put the rest on the bottom of your library in any order.`,
    ],
    [
      "several cards to each end, as on Inzerva",
      "Put any number of them on the bottom of that library and the rest on top in any order.",
    ],
    [
      "a choice of ends, as on Dream Cache",
      "Put two cards from your hand both on top of your library or both on the bottom of your library.",
    ],
    ["an order with no place", `${PONDER} Exile those cards in any order.`],
    [
      "one card on top",
      "You may put one of those cards back on top of your library. Put the rest into your graveyard.",
    ],
    [
      "the rest to a graveyard, as on Tunnel Vision",
      "That player puts the rest of the revealed cards into their graveyard and puts the card with the chosen name on top of their library.",
    ],
    ["another language", "Lege sie dann in beliebiger Reihenfolge zurück."],
    ["an empty text", ""],
    ["no text", null],
  ])("keeps the order for %s", (_, text) => {
    expect(adapt(text)).toEqual(reorderReply(SHOWN));
  });

  it.each([undefined, null])("keeps the order when the source card is %s", (sourceCard) => {
    expect(toForgeReply(reorderPrompt(PONDER, { sourceCard }), reorderReply())).toEqual(reorderReply(SHOWN));
  });
});

describe("the reply", () => {
  it("keeps a trigger order, whatever the source card says", () => {
    const items = cards.map(({ id }) => ({ id, card: { id: "owl", name: "Sage Owl" }, oracle: PONDER }));
    const prompt = reorderPrompt(PONDER, { input: { type: "reorder", items } });
    expect(toForgeReply(prompt, reorderReply())).toEqual(reorderReply(SHOWN));
  });

  it("keeps a scry answer, whatever the source card says", () => {
    expect(toForgeReply(scryPrompt, scryReply(["c", "a"], ["b"]))).toEqual(scryReply(["c", "a"], ["b"]));
  });

  it("has a number for a promptId that came as a string", () => {
    const prompt = reorderPrompt(PONDER, { promptId: "7" });
    expect(toForgeReply(prompt, reorderReply(SHOWN, "7"))).toEqual(reorderReply(REVERSED, 7));
  });

  it("accepts prompt 0", () => {
    expect(toForgeReply(reorderPrompt("", { promptId: 0 }), reorderReply(SHOWN, 0)).promptId).toBe(0);
  });

  it("leaves its arguments as they were", () => {
    const [prompt, reply] = [reorderPrompt(PONDER), reorderReply(["b", "c", "a"])];
    toForgeReply(prompt, reply);
    expect([prompt, reply]).toEqual([reorderPrompt(PONDER), reorderReply(["b", "c", "a"])]);
  });
});

describe("a reply that does not belong to the prompt", () => {
  const ponder = reorderPrompt(PONDER);

  it.each([
    ["another promptId", ponder, reorderReply(SHOWN, 8), "for prompt 8, not prompt 7"],
    ["a scry reply to a reorder", ponder, scryReply(SHOWN, []), '"scry" reply does not answer'],
    ["a reorder reply to a scry", scryPrompt, reorderReply(), '"reorder" reply does not answer'],
    ["another type of prompt", { promptId: 7, input: { type: "mulligan" } }, reorderReply(), '"mulligan"'],
    ["a missing id", ponder, reorderReply(["a", "b"]), "exactly once"],
    ["an unknown id", ponder, reorderReply(["a", "b", "z"]), "exactly once"],
    ["a repeated id", ponder, reorderReply(["a", "b", "c", "c"]), "exactly once"],
    ["a card in two zones", scryPrompt, scryReply(["a", "b"], ["b"]), "exactly once"],
    ["a missing zone", scryPrompt, scryReply(SHOWN), "one list for each zone"],
  ])("throws for %s", (_, prompt, reply, message) => {
    expect(() => toForgeReply(prompt, reply)).toThrow(message);
  });

  it.each([null, "", "p-7", "0x7", 1.5])(
    "throws for the promptId %j, which Forge cannot take",
    (promptId) => {
      const prompt = reorderPrompt(PONDER, { promptId });
      expect(() => toForgeReply(prompt, reorderReply(SHOWN, promptId))).toThrow("whole number");
    },
  );

  it("throws for the flat envelope", () => {
    const flat = { promptId: 7, output: reorderReply().action.output };
    // @ts-expect-error A host in plain JavaScript can still pass one.
    expect(() => toForgeReply(ponder, flat)).toThrow("default envelope");
  });
});

describe("input that the components accept", () => {
  const order = (prompt: WirePrompt) => toForgeReply(prompt, reorderReply()).action.output;

  it.each([
    ["malformed text", ["x"], SHOWN],
    ["a flood of brackets", PONDER + "(".repeat(100_000), REVERSED],
    [
      "cards that go to the bottom in a random order",
      `${PONDER} Put the rest on the bottom in a random order.`,
      REVERSED,
    ],
  ])("is read with %s", (_, text: any, orderedIds) => {
    expect(order(reorderPrompt(text))).toMatchObject({ orderedIds });
  });

  it("is not taken for triggers on a blank oracle", () => {
    const items = cards.map((card) => ({
      id: card.id,
      card: { ...card, id: `card-${card.id}` },
      oracle: " ",
    }));
    expect(order(reorderPrompt(PONDER, { input: { type: "reorder", items } }))).toMatchObject({
      orderedIds: REVERSED,
    });
  });
});
