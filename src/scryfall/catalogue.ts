// Finds the Scryfall card that an engine's card stands for. Every look-up is a few reads of a Map.
import { isToken, sentName } from "../protocol/face.ts";
import { isRecord, name } from "../protocol/fields.ts";
import type { Card, ScryfallFace } from "../protocol/types.ts";

/** A face, or a whole card, with the addresses of its pictures by size. */
export interface PicturedFace extends ScryfallFace {
  image_uris?: Partial<Record<"small" | "normal" | "large" | "png", string>> | null | undefined;
}

/** A card as Scryfall gives it. Only its name is needed. */
export interface ScryfallCard extends PicturedFace {
  /** What kind of thing it is. Scryfall's lists can also hold sets, errors and others. */
  object?: string | null | undefined;
  layout?: string | null | undefined;
  /** The code of its set, in lower case. */
  set?: string | null | undefined;
  collector_number?: string | null | undefined;
  card_faces?: readonly PicturedFace[] | null | undefined;
}

/** Cards by each kind of key. Where two cards have one key, the first in the host's list keeps it. */
interface Shelf {
  /** By set and number. */
  byPrinting: Map<string, ScryfallCard>;
  byWholeName: Map<string, ScryfallCard>;
  /** By the name of the first face, which is the name that the card has in a library. */
  byFirstFace: Map<string, ScryfallCard>;
  byLaterFace: Map<string, ScryfallCard>;
}

/** Tokens are kept apart, because a token can have the name of a real card. */
export interface Catalogue {
  cards: Shelf;
  tokens: Shelf;
  /** Many tokens share a name, such as Spirit. This tells them apart by power, toughness and colours as well. */
  tokensByLooks: Map<string, ScryfallCard>;
}

const nameKey = (cardName: unknown): string => name(cardName).toLowerCase();

function printingKey(set: unknown, number: unknown): string {
  return set && number ? `${nameKey(set)} ${nameKey(number)}` : "";
}

function looksKey(tokenName: string, { power, toughness }: ScryfallFace, colors: unknown): string {
  const letters = Array.isArray(colors) ? colors.join("") : name(colors);
  return [tokenName, name(power), name(toughness), letters.split("").sort().join("")].join("/");
}

export function facesOf(entry: ScryfallCard): PicturedFace[] {
  return Array.isArray(entry.card_faces) ? entry.card_faces.filter(isRecord) : [];
}

function isPlayableCard(entry: unknown): entry is ScryfallCard {
  if (!isRecord(entry) || typeof entry["name"] !== "string") return false;
  return (entry["object"] ?? "card") === "card" && entry["layout"] !== "art_series";
}

function add(map: Map<string, ScryfallCard>, key: string, entry: ScryfallCard): void {
  if (key !== "" && !map.has(key)) map.set(key, entry);
}

function createShelf(): Shelf {
  return { byPrinting: new Map(), byWholeName: new Map(), byFirstFace: new Map(), byLaterFace: new Map() };
}

export function createCatalogue(entries: Iterable<unknown>): Catalogue {
  const catalogue: Catalogue = { cards: createShelf(), tokens: createShelf(), tokensByLooks: new Map() };
  for (const entry of entries) {
    if (!isPlayableCard(entry)) continue;
    const wholeName = nameKey(entry.name);
    const shelf = isToken(entry) ? catalogue.tokens : catalogue.cards;
    add(shelf.byPrinting, printingKey(entry.set, entry.collector_number), entry);
    add(shelf.byWholeName, wholeName, entry);
    for (const [index, face] of facesOf(entry).entries()) {
      add(index === 0 ? shelf.byFirstFace : shelf.byLaterFace, nameKey(face.name), entry);
    }
    if (shelf === catalogue.tokens)
      add(catalogue.tokensByLooks, looksKey(wholeName, entry, entry.colors), entry);
  }
  return catalogue;
}

/** The name to look a card up by. Forge calls a token `Spirit Token`, where Scryfall has `Spirit`. */
function nameToFind(card: Card): string {
  const cardName = nameKey(sentName(card));
  return isToken(card) ? cardName.replace(/ token$/, "") : cardName;
}

/** The face of `entry` that the card is named after, if there is one. */
export function faceNamed(card: Card, entry: ScryfallCard): PicturedFace | undefined {
  const cardName = nameToFind(card);
  return facesOf(entry).find((face) => nameKey(face.name) === cardName);
}

function findByName(shelf: Shelf, cardName: string): ScryfallCard | undefined {
  return (
    shelf.byWholeName.get(cardName) ?? shelf.byFirstFace.get(cardName) ?? shelf.byLaterFace.get(cardName)
  );
}

/** The printing with this card's set and number, which are in `identity`, or where Scryfall has them. */
function findPrinting(shelf: Shelf, card: Card & ScryfallCard): ScryfallCard | undefined {
  const { setCode, cardNumber } = card.identity ?? {};
  return shelf.byPrinting.get(printingKey(setCode ?? card.set, cardNumber ?? card.collector_number));
}

export function findCard({ cards, tokens, tokensByLooks }: Catalogue, card: Card): ScryfallCard | undefined {
  const cardName = nameToFind(card);
  const hasThatName = (entry: ScryfallCard | undefined): boolean =>
    entry !== undefined && (nameKey(entry.name) === cardName || faceNamed(card, entry) !== undefined);

  const printing = findPrinting(cards, card);
  if (!isToken(card)) {
    // A printing of another name is the last resort: the card may have become a copy of something else.
    return hasThatName(printing) ? printing : (findByName(cards, cardName) ?? printing);
  }
  // A token may be a copy of a real card. Any other token's number can be a real card's by chance.
  return (
    [findPrinting(tokens, card), printing].find(hasThatName) ??
    tokensByLooks.get(looksKey(cardName, card, card.color ?? card.colors)) ??
    findByName(tokens, cardName) ??
    findByName(cards, cardName)
  );
}
