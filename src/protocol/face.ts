// The one place that reads a card. The protocol's fields come first, and Scryfall's fill in what they leave out.
import { readColoring, type Coloring } from "./face-colors.ts";
import { isRecord, list, name, text } from "./fields.ts";
import type { Card, ScryfallFace } from "./types.ts";

/** The words under one name on a card. A split card has two such parts. Whatever is unknown is `""`. */
export interface Part {
  name: string;
  /** Mana symbols, as `"{2}{R}"`. */
  cost: string;
  /** As `"Legendary Creature — Dog"`. */
  typeLine: string;
  /** The rules text. */
  text: string;
  /** Power and toughness, as `"2/3"`. */
  stats: string;
  /** A planeswalker's starting loyalty. */
  loyalty: string;
  /** A battle's starting defense. */
  defense: string;
}

/** One side of a card. */
export interface Face extends Part, Coloring {
  /** The parts in its text box: both halves of a split card, or the other half of an adventure or a flip card. */
  halves: Part[];
  /** Which side this is, if the card is double-faced. */
  side: "front" | "back" | undefined;
}

/** Scryfall and Forge both write this between the names, or the costs, of a card's parts. */
const BETWEEN_PARTS = " // ";

/** The layouts whose `card_faces` are the two sides of a card. In any other layout they share one side. */
const DOUBLE_FACED_LAYOUTS = [
  "transform",
  "modal_dfc",
  "double_faced_token",
  "reversible_card",
  "art_series",
];

/** Forge names an effect after the object that made it, number and all: `Glimpse of Nature (43)'s Effect`. */
const MAKERS_NUMBER = / \(\d+\)(?=['’]s )/g;

/** A card's name as the engine wrote it. */
export function sentName(card: Card): string {
  return name(card.identity?.name) || name(card.name);
}

/** The name and text by which an item is known, folded and remembered. Only the protocol's fields count. */
export function readSentNameAndText(card: Card): Pick<Face, "name" | "text"> {
  return { name: sentName(card).replace(MAKERS_NUMBER, ""), text: text(card.text) };
}

export function isToken(card: Partial<Card>): boolean {
  return card.identity?.isToken ?? (card.layout === "token" || /^Token\b/.test(name(card.type_line)));
}

/** A card's `card_faces`, if it has more than one. */
function partsOf(card: Card): ScryfallFace[] {
  const parts = list(card.card_faces).filter(isRecord);
  return parts.length > 1 ? parts : [];
}

/** The whole card's name, in the language of its printing. */
function wholeName(card: Card): string {
  const given = name(card.identity?.name) || name(card.printed_name);
  if (given) return given.replace(MAKERS_NUMBER, "");
  const printedNames = partsOf(card).map((part) => name(part.printed_name));
  if (printedNames[0] && printedNames[1]) return printedNames.join(BETWEEN_PARTS);
  return name(card.name).replace(MAKERS_NUMBER, "");
}

function hasTwoSides(card: Card, parts: readonly ScryfallFace[]): boolean {
  if (card.isDoubleFaced === true) return true;
  if (card.layout) return DOUBLE_FACED_LAYOUTS.includes(card.layout);
  // Scryfall gives a face a picture and colours of its own only where it is a whole side.
  return parts.some((part) => "image_uris" in part || "colors" in part);
}

/** A list of types, or a single string of them, as one string. */
function joinTypes(types: unknown): string {
  return Array.isArray(types) ? list(types).map(name).join(" ").trim() : name(types);
}

/** The type line that the protocol's three lists make. */
export function sentTypeLine({ supertypes, types, subtypes }: Partial<Card>): string {
  const beforeDash = `${joinTypes(supertypes)} ${joinTypes(types)}`.trim();
  const afterDash = joinTypes(subtypes);
  return beforeDash && afterDash ? `${beforeDash} — ${afterDash}` : beforeDash + afterDash;
}

function readCost(sent: Partial<Card>, printed: ScryfallFace): string {
  const cost = name(sent.manaCost) || name(printed.mana_cost);
  return cost === "no cost" ? "" : cost;
}

function readText(sent: Partial<Card>, printed: ScryfallFace): string {
  return text(sent.text) || text(printed.printed_text) || text(printed.oracle_text);
}

function joinStats(power: unknown, toughness: unknown): string {
  const numbers = [name(power), name(toughness)];
  return numbers.includes("") ? "" : numbers.join("/");
}

/** `sent` has the protocol's fields for this part, if any, and `printed` has Scryfall's. */
function readPart(sent: Partial<Card>, printed: ScryfallFace): Part {
  return {
    name: name(printed.printed_name) || name(printed.name),
    cost: readCost(sent, printed),
    typeLine: sentTypeLine(sent) || name(printed.printed_type_line) || name(printed.type_line),
    text: readText(sent, printed),
    stats: joinStats(sent.power ?? printed.power, sent.toughness ?? printed.toughness),
    loyalty: name(sent.loyalty ?? printed.loyalty),
    defense: name(sent.defense ?? printed.defense),
  };
}

function colorLetters(sent: Partial<Card>, printed: ScryfallFace): string | undefined {
  if (typeof sent.color === "string" && /^[WUBRGC]*$/i.test(name(sent.color))) return name(sent.color);
  const colors = printed.colors ?? sent.colors;
  return Array.isArray(colors) ? list(colors).map(name).join("") : undefined;
}

/** A face with one part. Its name and its side are still to be set. */
function readPlainFace(sent: Partial<Card>, printed: ScryfallFace): Face {
  const part = readPart(sent, printed);
  // A land is known by its English words, which Scryfall gives beside those of a translated printing.
  const coloring = readColoring({
    name: name(printed.name) || name(sent.identity?.name),
    typeLine: printed.printed_type_line ? name(printed.type_line) : part.typeLine,
    text: printed.printed_text ? text(printed.oracle_text) : part.text,
    cost: part.cost,
    letters: colorLetters(sent, printed),
  });
  return Object.assign(part, coloring, { halves: [], side: undefined });
}

function readSingleFace(card: Card): Face {
  const face = readPlainFace(card, card);
  face.name = wholeName(card);
  if (card.isDoubleFaced === true) {
    face.side = card.isTransformed === true ? "back" : "front";
  } else if (face.name.includes(BETWEEN_PARTS) && name(card.manaCost) && !face.cost.includes("//")) {
    // Forge sends a split card or a Room with the sum of its halves' costs, which is no cost that can be paid.
    face.cost = "";
  }
  return face;
}

/** The part that the card is named after. An engine names a card after the side or half that is in use. */
function namedPart(card: Card, parts: readonly ScryfallFace[]): ScryfallFace | undefined {
  const cardName = wholeName(card);
  return parts.find((part) => part.name === cardName || part.printed_name === cardName);
}

/** The face whose title is that of one of the card's parts. The protocol's fields describe that part. */
function readFaceOfPart(card: Card, parts: readonly ScryfallFace[], part: ScryfallFace): Face {
  const face = readPlainFace(card, part);
  if (namedPart(card, parts)) return face;
  // The card has the names of all its parts, or a name that the host has translated.
  const names = wholeName(card).split(BETWEEN_PARTS);
  return { ...face, name: names[parts.indexOf(part)] ?? wholeName(card) };
}

function sideThatIsUp(card: Card, parts: readonly ScryfallFace[]): "front" | "back" {
  return card.isTransformed === true || namedPart(card, parts) === parts[1] ? "back" : "front";
}

/** A split card has no main part: its title has both names, and its text box both halves. */
function readSplitFace(card: Card, parts: readonly ScryfallFace[]): Face {
  const halves = parts.map((part) => readPart({}, part));
  const cost = halves
    .map((half) => half.cost)
    .filter(Boolean)
    .join(BETWEEN_PARTS);
  const typeLine = [...new Set(halves.map((half) => half.typeLine))].filter(Boolean).join(BETWEEN_PARTS);
  const face = readPlainFace({ ...card, manaCost: cost }, {});
  return { ...face, name: wholeName(card), typeLine: typeLine || face.typeLine, text: "", halves };
}

/** Forge sends a face-down card as a colourless 2/2 under its true name, which would describe that card falsely. */
function readFaceDown(card: Card): Face {
  return { ...readPlainFace({}, {}), name: wholeName(card), text: text(card.text) };
}

/** The side of a card that is up. */
export function readFace(card: Card): Face {
  if (card.isFaceDown === true) return readFaceDown(card);
  const parts = partsOf(card);
  const [first, second] = parts;
  if (!first || !second) return readSingleFace(card);

  if (hasTwoSides(card, parts)) {
    const side = sideThatIsUp(card, parts);
    return { ...readFaceOfPart(card, parts, side === "front" ? first : second), side };
  }

  const named = namedPart(card, parts);
  const isSplit = (card.layout ?? "split") === "split";
  if (isSplit && !named) return readSplitFace(card, parts);

  const main = named ?? first;
  const halves = parts.filter((part) => part !== main).map((part) => readPart({}, part));
  return { ...readFaceOfPart(card, parts, main), halves };
}

/**
 * The face of `shown`, which a host's `displayCard` made from the engine's card `sent`. A translation hides the words
 * by which a land's colours are known, so a face with no colour takes those of the engine's land.
 */
export function readShownFace(shown: Card, sent: Card): Face {
  const face = readFace(shown);
  if (shown === sent || face.colors) return face;
  const { colors, signs, isLand } = readFace(sent);
  return isLand ? { ...face, colors, signs, isLand } : face;
}

/** The side of a double-faced card that is down, if its words are known. Engines do not send them. */
export function readOtherFace(card: Card): Face | undefined {
  const parts = partsOf(card);
  const [front, back] = parts;
  if (!front || !back || card.isFaceDown === true || !hasTwoSides(card, parts)) return undefined;
  if (sideThatIsUp(card, parts) === "front") return { ...readPlainFace({}, back), side: "back" };
  return { ...readPlainFace({}, front), side: "front" };
}

/** All the rules text of a face as one string, with a heading for each half. */
export function wholeText({ text: ownText, halves }: Face): string {
  const lines = halves.flatMap((half) => [
    [half.name, half.cost, half.typeLine, half.stats].filter(Boolean).join(" "),
    half.text,
  ]);
  return [ownText, ...lines].filter(Boolean).join("\n");
}

/** The words that every row needs, however far out of view it is. For most cards this is quicker than `readFace`. */
export function readNameAndText(card: Card): Pick<Face, "name" | "text"> {
  const isPlain = !card.card_faces && !card.isFaceDown;
  return { name: wholeName(card), text: isPlain ? readText(card, card) : wholeText(readFace(card)) };
}

/** Power and toughness as the card has them now, also while it is face down. */
export function readStats(card: Card): string {
  if (card.card_faces) return readFace(card).stats;
  return joinStats(card.power, card.toughness);
}
