// Fingerprints are stored, so every way in which a release has made them must go on being recognised.
import { sentName } from "../protocol/face.ts";
import type { Item } from "../protocol/items.ts";
import { OBJECT_NUMBER, readOracle, type Oracle } from "../protocol/oracle.ts";

const DIGITS = 7;

// How much of a fingerprint two triggers share when they agree in this, and in all that is listed before it.
export const KIND: number = DIGITS;
export const TARGET_NAMES: number = 2 * DIGITS;
export const TARGETS: number = 3 * DIGITS;
export const NOTE_WORDS: number = 4 * DIGITS;
export const NOTES: number = 5 * DIGITS;

/** The modulus is a prime of 36 bits, so that the product stays exact in a double. */
function digest(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 65599 + text.charCodeAt(at)) % 68719476731;
  return sum.toString(36).padStart(DIGITS, "0");
}

/** The engine numbers its objects, as in `Spirit Token (122)`, and next turn's token has another number. */
const unnumbered = (text: string): string => text.replace(/\(\d+\)/g, "");

function print(kind: string, cue: Oracle | undefined, numbersInText = ""): string {
  const targets = cue?.targeting ?? "";
  const notes = cue?.notes.join("\n") ?? "";
  return [kind, unnumbered(targets), targets + numbersInText, unnumbered(notes), notes].map(digest).join("");
}

/** What a trigger is, from the most lasting part to the most fleeting, in one size however long its text. */
export function fingerprint({ name, rules, cue }: Item): string {
  // An object that the text names by its number counts as a target.
  return print(`${name}\n${rules.replace(OBJECT_NUMBER, "")}`, cue, rules.match(OBJECT_NUMBER)?.join(""));
}

/** As version 0.2.0 made it, with the engine's numbers left in the name and the text. */
export function verbatimFingerprint({ card, oracle, text, cue }: Item): string {
  return print(`${sentName(card)}\n${oracle ? readOracle(oracle).rules : text}`, cue);
}

export function cutTo(length: number, triggers: readonly string[]): string[] {
  return triggers.map((trigger) => trigger.slice(0, length));
}

/** An order that the player confirmed. */
export interface Order {
  /** Fingerprints, the first to resolve first. */
  triggers: readonly string[];
  /** It is a standing order. */
  always: boolean;
  /** The triggers are all alike: one kind, with the same targets. */
  alike: boolean;
  /** Equal for the same triggers: kinds, counts and targets. The count of all-alike triggers is left out. */
  key: string;
  /** Equal for the same set of kinds. */
  kinds: string;
}

export function toOrder(triggers: readonly string[], always: boolean): Order {
  const aimed = cutTo(TARGETS, triggers).sort();
  const alike = aimed[0] === aimed.at(-1);
  const key = (alike ? aimed.slice(0, 1) : aimed).join();
  return { triggers, always, alike, key, kinds: [...new Set(cutTo(KIND, aimed))].join() };
}
