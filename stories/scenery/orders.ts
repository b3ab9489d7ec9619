import type { Card, WirePrompt } from "mtg-prompt-kit";
import { reorderPrompt } from "mtg-prompt-kit/testing";
import { recorded } from "./cards.ts";

/** A card order as Forge words it, which is how the kit knows that engine. */
export function forgeOrder(sourceCard: Card & { name: string }, ownerId = "player-0"): WirePrompt {
  const cards = ["Tarmogoyf", "Island", "Dismember"].map((name) => ({ ...recorded(name), ownerId }));
  const prompt = reorderPrompt(cards, { sourceCard });
  const presentation = { title: sourceCard.name, description: "Arrange these cards in order." };
  return { ...prompt, input: { ...prompt.input, presentation } };
}

/** Its two prompts, for the bottom and for the top, look the same. */
export const ransack = forgeOrder({
  id: "Ransack",
  name: "Ransack",
  text: "Look at the top five cards of target player's library. Put any number of them on the bottom of that library in any order and the rest on top of the library in any order.",
});
