import { reorderPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import measuredCards from "../fixtures/forge-cards.json";

export const textOf = (card: string) => measuredCards.find(({ name }) => name === card)!.prompts[0]!.text;

export const PONDER = "Look at the top three cards of your library, then put them back in any order.";
export const IMPULSE = textOf("Impulse");
export const RANSACK = textOf("Ransack");

/** An order of A, B and C as Forge asks for it, for a source card with this text. */
export function forgeOrder(text, description = "Arrange these cards in order.", names = "ABC"): any {
  const prompt: any = reorderPrompt(names.split(""), { sourceCard: { name: "Source", text } });
  prompt.input.presentation.description = description;
  return prompt;
}

let promptId = 0;

/** One trigger for each letter. As in a game, each prompt has another id, and other numbers in its notes. */
export function triggers(names: string) {
  const each = (card) => ({ card, oracle: `${card} happens. [Zone Changer: Token (${promptId++})]` });
  return triggerPrompt(names.split("").map(each), { promptId });
}
