import type { CardSide } from "../card/art.ts";
import { isRecord } from "../protocol/fields.ts";
import type { Card } from "../protocol/types.ts";
import { createCatalogue, facesOf, findCard, type PicturedFace, type ScryfallCard } from "./catalogue.ts";
import { joinCard } from "./join.ts";

/** Two props of a prompt. */
export interface ScryfallProps {
  /** The address of the card's picture on Scryfall's servers, or nothing for a card that is unknown or face down. */
  cardImage: (card: Card, face?: CardSide) => string | undefined;
  /** The card with all that the engine left out. A card that is unknown or face down comes back as it is. */
  displayCard: (card: Card) => Card;
}

/** Each of these sizes shows the whole card, as Scryfall's terms require. */
function addressOf(face: PicturedFace | undefined): string | undefined {
  const sizes = face?.image_uris;
  return sizes?.normal ?? sizes?.large ?? sizes?.png ?? sizes?.small;
}

function pictureOf(card: Card, entry: ScryfallCard, side: CardSide): string | undefined {
  const [front, back] = facesOf(entry);
  if (side === "front") return addressOf(entry) ?? addressOf(front);
  if (back) return addressOf(back);
  // A melded card is the back of two cards to an engine, and a card of its own to Scryfall.
  return card.isTransformed ? addressOf(entry) : undefined;
}

function requireList(cards: unknown): void {
  if (typeof cards === "object" && cards !== null && Symbol.iterator in cards) return;
  if (isRecord(cards) && Array.isArray(cards["data"])) {
    throw new TypeError("fromScryfall got a whole reply. Pass the cards in it: fromScryfall(reply.data).");
  }
  throw new TypeError("fromScryfall takes an array of cards, as Scryfall gives them.");
}

/**
 * Gives a prompt pictures, and all that an engine leaves out, from Scryfall cards that the host already has. It makes
 * no request. Call it once for a list of cards, and not on every render.
 *
 * A card is found by its set and number, then by its whole name, then by the name of a face. An entry that is no
 * card, or is an art card, is passed over. What the engine says of a card's present state wins.
 *
 * @throws If `cards` is not a list. For a reply such as `{ data: [...] }`, pass its `data`.
 * @example
 * const scryfall = fromScryfall(deck);
 * <Prompt prompt={prompt} onSubmit={send} {...scryfall} />;
 */
export function fromScryfall(cards: Iterable<unknown>): ScryfallProps {
  requireList(cards);
  const catalogue = createCatalogue(cards);

  function find(card: Card): ScryfallCard | undefined {
    // A face-down card has none of what is printed on it.
    return card.isFaceDown ? undefined : findCard(catalogue, card);
  }

  return {
    cardImage(card, face = "front") {
      const entry = find(card);
      return entry ? pictureOf(card, entry, face) : undefined;
    },
    displayCard(card) {
      const entry = find(card);
      return entry ? joinCard(card, entry) : card;
    },
  };
}
