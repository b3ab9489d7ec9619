// Fingerprints are stored, so any change to how they are made needs a new version of the stored format.
import type { Item } from "../protocol/items.ts";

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

/** What a trigger is, from the most lasting part to the most fleeting, in one size however long its text. */
export function fingerprint({ name, rules, cue }: Item): string {
  const targets = cue?.targeting ?? "";
  const notes = cue?.notes.join("\n") ?? "";
  return [`${name}\n${rules}`, unnumbered(targets), targets, unnumbered(notes), notes].map(digest).join("");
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
