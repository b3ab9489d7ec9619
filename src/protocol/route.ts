import type { Question } from "./question.ts";
import type { Presentation, WirePrompt, Zone } from "./types.ts";

export interface Reading {
  zone: "libraryTop" | "libraryBottom";
  /** The card also orders cards for another zone (Doomsday, Collected Company), in a prompt that looks the same. */
  alsoElsewhere: boolean;
}

type Source = Pick<WirePrompt, "sourceCard" | "sourceAbilityText">;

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

function readText(text: string): Reading | undefined {
  const rules = text.toLowerCase().replace(REMINDER, "");
  const alsoElsewhere = ELSEWHERE.test(rules);
  const countsRandom = !alsoElsewhere && ONLY_THE_REST.test(rules);
  const orders = rules
    .split(CLAUSE_BREAK)
    .filter((clause) => SEVERAL.test(clause) && (countsRandom || !clause.includes("random order")));
  const top = orders.some((clause) => TOP.test(clause));
  const bottom = orders.some((clause) => BOTTOM.test(clause));
  return top === bottom ? undefined : { zone: top ? "libraryTop" : "libraryBottom", alsoElsewhere };
}

/**
 * An ability's text that cannot tell is final. The card's text may be about another ability, and would
 * then give a wrong end where no answer only costs the player a question.
 */
export function readDestination(prompt: Source): Reading | undefined {
  const text = [prompt?.sourceAbilityText, prompt?.sourceCard?.text].find(
    (each) => typeof each === "string" && each.trim(),
  );
  return text ? readText(text) : undefined;
}

/**
 * The end of a library that a card reorder is for. The prompt names none, so it is read from the English
 * of `sourceAbilityText` or, where there is none, of `sourceCard.text`.
 *
 * A card that also orders for another zone, as Doomsday does for exile, gives its library's end for both prompts.
 *
 * @returns `undefined` where the text is missing, or names neither end or both, as Ransack's does.
 * @example
 * destinationOf({ sourceAbilityText: "Put the rest on the bottom in any order." }); // "libraryBottom"
 */
export function destinationOf(prompt: Source): "libraryTop" | "libraryBottom" | undefined {
  return readDestination(prompt)?.zone;
}

/** `"auto"` knows an engine by its description; `"forge"` takes any card order for Forge's; `"spec"` never corrects. */
export type Engine = "auto" | "forge" | "spec";

/** Where a card order goes, and how its engine reads the answer. */
export interface Route {
  zone: Zone | undefined;
  /** The source card also orders for another zone, and this prompt may be that one. */
  alsoElsewhere: boolean;
  /** The engine moves the first id first, so on top of a library that card ends up deepest. */
  movesInTurn: boolean;
}

/** What Forge and Manabrew's Rust engine write on every card order. */
const DESCRIPTIONS = ["Arrange these cards in order.", "Arrange these cards on top of your library."];

export function hasEngineDescription(presentation: unknown): boolean {
  const description = (presentation as Presentation | undefined)?.description;
  return typeof description === "string" && DESCRIPTIONS.includes(description.trim());
}

export function readRoute(
  prompt: WirePrompt,
  { subject, heading }: Question,
  engine: Engine | undefined,
  destination: Zone | undefined,
): Route {
  if (subject !== "cards") return { zone: undefined, alsoElsewhere: false, movesInTurn: false };
  return {
    zone: destination,
    alsoElsewhere: false,
    ...(!destination && readDestination(prompt)),
    movesInTurn: engine === "forge" || (engine !== "spec" && hasEngineDescription(heading)),
  };
}

/** Whether only the player can tell if the answer needs correcting. */
export function mustAsk({ zone, movesInTurn }: Route): boolean {
  return movesInTurn && !zone;
}

/** Whether the wire's order is the screen's, reversed. `onTop` is the player's word, and is assumed until given. */
export function isReversed({ zone, movesInTurn }: Route, onTop = true): boolean {
  return movesInTurn && (zone ? zone === "libraryTop" : onTop);
}

/** The one correction. It is its own inverse, so it leads from the screen to the wire and back. */
export function correct<Value>(piles: Value[][], reversed: boolean): Value[][] {
  return reversed ? piles.map((pile) => [...pile].reverse()) : piles;
}
