// Adds what Scryfall knows of a card to what the engine sent. `protocol/face.ts` reads the result.
import { isToken, sentTypeLine } from "../protocol/face.ts";
import { name } from "../protocol/fields.ts";
import type { Card, ScryfallFace } from "../protocol/types.ts";
import { faceNamed, facesOf, type ScryfallCard } from "./catalogue.ts";

/** The fields that a face is drawn from. A Scryfall card has dozens more, which a prompt would compare on every render. */
const DRAWN_FIELDS = [
  "name",
  "mana_cost",
  "type_line",
  "oracle_text",
  "colors",
  "power",
  "toughness",
  "loyalty",
  "defense",
  "printed_name",
  "printed_type_line",
  "printed_text",
] as const;

type DrawnField = (typeof DRAWN_FIELDS)[number];

/** These describe a card only while it has the types that are printed on it. */
const FIELDS_OF_PRINTED_TYPES: DrawnField[] = [
  "power",
  "toughness",
  "loyalty",
  "defense",
  "printed_type_line",
];

function drawnFieldsOf(face: ScryfallFace, leftOut: readonly DrawnField[] = []): ScryfallFace {
  const kept = DRAWN_FIELDS.filter((field) => face[field] !== undefined && !leftOut.includes(field));
  return Object.fromEntries(kept.map((field) => [field, face[field]]));
}

/** The fields of `face` that are no longer true of the card, by what the engine says of it. */
function outdatedFields(card: Card, face: ScryfallFace): DrawnField[] {
  const outdated: DrawnField[] = [];
  const printedTypes = name(face.type_line);
  const sentTypes = sentTypeLine(card).split(" ");
  if (printedTypes && !sentTypes.every((type) => printedTypes.includes(type))) {
    outdated.push(...FIELDS_OF_PRINTED_TYPES);
  }
  // A token with no abilities may have been matched, by its name alone, with one that has some.
  if (isToken(card) && card.text === "") outdated.push("oracle_text", "printed_text");
  return outdated;
}

/** The protocol's fields come first when a card is read, so the engine's English must make way for a printing's words. */
function withPrintedWords(card: Card, { printed_name, printed_type_line, printed_text }: ScryfallFace): Card {
  const translated = { ...card };
  if (printed_name) {
    translated.name = printed_name;
    translated.identity = { ...card.identity, name: printed_name };
  }
  if (printed_type_line)
    Object.assign(translated, { supertypes: undefined, types: undefined, subtypes: undefined });
  if (printed_text) translated.text = printed_text;
  return translated;
}

function joinSingleFace(card: Card, entry: ScryfallCard): Card {
  const given = DRAWN_FIELDS.filter((field) => card[field] !== undefined && card[field] !== null);
  const added = drawnFieldsOf(entry, ["name", ...given, ...outdatedFields(card, entry)]);
  return withPrintedWords({ ...card, ...added }, added);
}

export function joinCard(card: Card, entry: ScryfallCard): Card {
  const faces = facesOf(entry);
  const [first, second] = faces;
  if (!first || !second) return joinSingleFace(card, entry);

  const joined: Card = { colors: entry.colors, ...card, layout: entry.layout };
  const named = faceNamed(card, entry);
  if (entry.layout === "split" && !named) {
    joined.card_faces = faces.map((face) => drawnFieldsOf(face));
    const isTranslated = first.printed_name && second.printed_name;
    if (!isTranslated) return joined;
    return withPrintedWords(joined, { printed_name: `${first.printed_name} // ${second.printed_name}` });
  }

  // The engine's fields describe the one face that is in use.
  const inUse = card.isTransformed ? second : (named ?? first);
  const wordsInUse = drawnFieldsOf(inUse, outdatedFields(card, inUse));
  joined.card_faces = faces.map((face) => (face === inUse ? wordsInUse : drawnFieldsOf(face)));
  // Without a layout, a card is known to have two sides by their pictures, which are not kept.
  if (first.image_uris) joined.isDoubleFaced = true;
  return withPrintedWords(joined, wordsInUse);
}
