import { fields } from "./fields.ts";
import { findName, isLibrary, readDestinationName } from "./names.ts";
import type { Question } from "./question.ts";
import type { WirePrompt, Zone } from "./types.ts";

export interface Reading {
  /** The end of a library that the card orders for, or `undefined` if it orders for no library. */
  zone: "libraryTop" | "libraryBottom" | undefined;
  /** The card orders for another zone. Beside a library (Doomsday, Collected Company), its prompts look the same. */
  alsoElsewhere: boolean;
}

type Source = Pick<WirePrompt, "sourceCard" | "sourceAbilityText"> & Partial<Pick<WirePrompt, "input">>;

/** Scry and surveil explain themselves with "in any order", but only fateseal and ripple arrive as reorders. */
const REMINDER = /\((?!to fateseal|when you cast this spell, you may reveal)[^()]*\)/g;

/** A clause moves one lot of cards, as each half of "put one on top and the rest on the bottom" does. */
const CLAUSE_BREAK = /[.\n]|\b(?=puts? (?!onto)|into |(?:the|and) rest\b)/;

/** Forge asks for an order whenever several cards go to a library, whether or not the text offers one. */
const SEVERAL =
  /any order|^(?:the|and) rest|^puts? (?:them|all|each|any number|(?:up to )?(?:two|three|four|five|x)|(?:the|those) (?:\w+ )?cards)\b/;
const TOP = /\bon (?:the )?top\b|\btop or\b|\bback in any/;
const BOTTOM = /\bbottom\b(?! of your planar)/;

/** A random order is not the player's. Forge asks for a few all the same, which this wording tells apart. */
const ONLY_THE_REST = /into your hand\. put the rest on the bottom/;

/** Forge also asks for an order of cards bound for exile, a planar deck, a shuffle or the battlefield. */
const ELSEWHERE =
  /exiles? (?:the rest|all)|planar deck|library\. search that|(?:puts?|return) (?:all|any number|up to t)[^.]{0,120}to the battlefield/;

/** "Exile" alone proves no English: it is a word in Portuguese and French too. */
const OTHER_ZONE =
  /\b(?:(?:the|that) battlefield|graveyards?|shuffles?|(?:in|from) exile|exiles? (?:all|each|every|the|their|them|those|that|it|any|up to|target|two|three|cards from))\b/;
/** Every card that orders for a library has one of these, so any of them is reason enough to ask. */
const MAY_BE_LIBRARY =
  /\bon (?:the )?top\b|\btop or\b|\bback\b|\bfrom the top\b(?! of)|\bbottom\b(?![^.]{0,60}random order)/;

const NUMBERS = "two three four five six seven eight nine ten".split(" ");
const COUNTED = /\b([a-z]+) cards\b/g;
const UNCOUNTED =
  /\b(?:x|all|any number|that many|for each|equal to|until you (?:reveal|exile)|twice|eleven|twelve|twenty)\b|teen\b/;

/** The most cards that the text can be about. */
function mostNamed(rules: string): number {
  const counts = new Set(Array.from(rules.matchAll(COUNTED), ([, word = ""]) => NUMBERS.indexOf(word) + 2));
  const most = Math.max(...counts);
  return most < 2 || UNCOUNTED.test(rules) ? Infinity : most;
}

function readText(text: string, count: number): Reading | undefined {
  const rules = text.toLowerCase().replace(REMINDER, "");
  const alsoElsewhere = ELSEWHERE.test(rules);
  const countsRandom = !alsoElsewhere && ONLY_THE_REST.test(rules);
  const orders = rules
    .split(CLAUSE_BREAK)
    .filter((clause) => SEVERAL.test(clause) && (countsRandom || !clause.includes("random order")));
  const top = orders.some((clause) => TOP.test(clause));
  const bottom = orders.some((clause) => BOTTOM.test(clause));
  if (!top && !bottom) {
    const isElsewhere = OTHER_ZONE.test(rules) && !MAY_BE_LIBRARY.test(rules);
    return isElsewhere ? { zone: undefined, alsoElsewhere: true } : undefined;
  }
  // More cards than the text names come from another ability, such as the ripple that Thrumming Stone grants.
  if (!alsoElsewhere && count > mostNamed(rules)) return undefined;
  return top === bottom ? undefined : { zone: top ? "libraryTop" : "libraryBottom", alsoElsewhere };
}

/**
 * An ability's text that cannot tell is final. The card's text may be about another ability, and would
 * then give a wrong end where no answer only costs the player a question.
 */
export function readDestination(prompt: Source): Reading | undefined {
  const text = [prompt?.sourceAbilityText, prompt?.sourceCard?.text, prompt?.sourceCard?.oracle_text].find(
    (each) => typeof each === "string" && each.trim(),
  );
  const { items } = fields(prompt?.input);
  return text ? readText(text, Array.isArray(items) ? items.length : 0) : undefined;
}

/**
 * The end of a library that a card reorder is for. The prompt names none, so it is read from the English
 * of `sourceAbilityText` or, where there is none, of `sourceCard.text`.
 *
 * A card that also orders for another zone, as Doomsday does for exile, gives its library's end for both prompts.
 *
 * @returns `undefined` where the text is missing, names neither end or both, as Ransack's does, or names fewer
 * cards than the prompt has.
 * @example
 * destinationOf({ sourceAbilityText: "Put the rest on the bottom in any order." }); // "libraryBottom"
 */
export function destinationOf(prompt: Source): "libraryTop" | "libraryBottom" | undefined {
  return readDestination(prompt)?.zone;
}

/** `"auto"` knows an engine by its description; `"forge"` takes any card order for Forge's; `"spec"` never corrects. */
export type Engine = "auto" | "forge" | "spec";

/** The engine that the host means, or `undefined` for a name that is none of them. */
export function readEngine(engine: Engine | undefined): Engine | undefined {
  return engine ? findName(["auto", "forge", "spec"], engine) : "auto";
}

/** Where a card order goes, and how its engine reads the answer. */
export interface Route {
  zone: Zone | undefined;
  /** The source card orders for a zone other than a library. This prompt may be that one, and with no `zone` it is. */
  alsoElsewhere: boolean;
  /** The engine moves the first id first, so on top of a library that card ends up deepest. */
  movesInTurn: boolean;
}

export const FORGE_DESCRIPTION = "Arrange these cards in order.";
const RUST_DESCRIPTION = "Arrange these cards on top of your library.";

/** Whether the description is the stock sentence that Forge or Manabrew's Rust engine writes on every card order. */
export function hasEngineDescription(presentation: unknown): boolean {
  const { description } = fields(presentation);
  return (
    typeof description === "string" && [FORGE_DESCRIPTION, RUST_DESCRIPTION].includes(description.trim())
  );
}

/** Whether a text is one that an engine writes on every order. The Rust engine's names the top of the library whatever the zone. */
export function isStockSentence(text: string): boolean {
  return [FORGE_DESCRIPTION, RUST_DESCRIPTION, "Choose trigger resolution order"].includes(text);
}

export function readRoute(
  prompt: WirePrompt,
  { subject, heading }: Question,
  engine: Engine | undefined,
  destination: Zone | undefined,
): Route {
  if (subject !== "cards") return { zone: undefined, alsoElsewhere: false, movesInTurn: false };
  const known = readEngine(engine);
  const movesInTurn = known === "forge" || (known !== "spec" && hasEngineDescription(heading));
  if (destination) return { zone: readDestinationName(destination), alsoElsewhere: false, movesInTurn };
  return { zone: undefined, alsoElsewhere: false, ...readDestination(prompt), movesInTurn };
}

/** Whether a card order may be for a library, so that it is worth saying whose. */
export function mayBeLibrary({ zone, alsoElsewhere }: Route): boolean {
  return zone ? isLibrary(zone) : !alsoElsewhere;
}

/** Whether only the player can tell if the answer needs correcting. */
export function mustAsk({ zone, alsoElsewhere, movesInTurn }: Route): boolean {
  return movesInTurn && !zone && !alsoElsewhere;
}

/** Whether the wire's order is the screen's, reversed. `onTop` is the player's word, and is assumed until given. */
export function isReversed(route: Route, onTop = true): boolean {
  return mustAsk(route) ? onTop : route.movesInTurn && route.zone === "libraryTop";
}

/** Corrects for an engine that reverses an order. It leads both ways: from the screen to the wire, and back. */
export function reverseIf<Value>(piles: readonly (readonly Value[])[], reversed: boolean): Value[][] {
  return piles.map((pile) => (reversed ? [...pile].reverse() : [...pile]));
}
