// The benchmark's cards as Scryfall would give them.
import type { Card } from "mtg-prompt-kit";
import { fromScryfall, type ScryfallProps } from "mtg-prompt-kit/scryfall";
import { PRINTED_MARK } from "./scenes.ts";

/** One card in so many has two halves. */
const SPLIT_EVERY = 5;

export function toScryfall(card: Card, index: number): Card & { name: string } {
  const name = card.identity?.name ?? card.name ?? "";
  const face = {
    name,
    printed_name: `${name} ${PRINTED_MARK}`,
    mana_cost: card.manaCost,
    type_line: card.types?.join(" "),
    oracle_text: card.text,
  };
  if ((index + 1) % SPLIT_EVERY > 0) return { id: card.id, layout: "normal", ...face };
  return { id: card.id, name, layout: "split", card_faces: [face, { ...face, name: "Other half" }] };
}

/** What a host that has these cards from Scryfall spreads on its prompts. */
export function catalogueOf(
  cards: Card[],
  addressOf: ((card: Card) => string | undefined) | undefined,
): ScryfallProps {
  return fromScryfall(
    cards.map((card, index) => ({ ...toScryfall(card, index), image_uris: { normal: addressOf?.(card) } })),
  );
}
