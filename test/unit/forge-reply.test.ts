import type { ActionReply, WirePrompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";
import { describe, expect, it } from "vitest";

const SHOWN = ["b", "c", "a"];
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

describe("the reply", () => {
  it("keeps an order for the top of a library, which the components have corrected", () => {
    const prompt: any = reorderPrompt(PONDER);
    prompt.input.presentation = { description: "Arrange these cards in order." };
    expect(toForgeReply(prompt, reorderReply())).toEqual(reorderReply(SHOWN));
  });

  it("answers an empty scry whose zones are null", () => {
    const prompt: any = { promptId: 7, input: { type: "scry", cards: [], zones: null } };
    expect(toForgeReply(prompt, scryReply())).toEqual(scryReply());
  });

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
    expect(toForgeReply(prompt, reorderReply(SHOWN, "7"))).toEqual(reorderReply(SHOWN, 7));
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
