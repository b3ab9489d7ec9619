// Fingerprints are stored, so every way in which a release has made them must go on being recognised.
import { sentName } from "../protocol/face.ts";
import type { Item } from "../protocol/items.ts";
import { OBJECT_NUMBER, readOracle, type Oracle } from "../protocol/oracle.ts";

/** The length of one digest. */
const DIGITS = 7;

/** A fingerprint is five digests in a row, from the most lasting fact about a trigger to the most fleeting. */
export const FINGERPRINT_LENGTH: number = 5 * DIGITS;

type Likeness = "kind" | "targetNames" | "targets" | "noteWords" | "notes";

/** Where each digest ends. The longer the prefix that two fingerprints share, the more alike their triggers are. */
export const PREFIX_LENGTH: Record<Likeness, number> = {
  kind: DIGITS,
  targetNames: 2 * DIGITS,
  targets: 3 * DIGITS,
  noteWords: 4 * DIGITS,
  notes: FINGERPRINT_LENGTH,
};

/** The modulus is a prime of 36 bits, so that the product stays exact in a double. */
function digest(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 65599 + text.charCodeAt(at)) % 68719476731;
  return sum.toString(36).padStart(DIGITS, "0");
}

/** The engine numbers its objects, as in `Spirit Token (122)`, and next turn's token has another number. */
const unnumbered = (text: string): string => text.replace(/\(\d+\)/g, "");

function joinDigests(kind: string, cue: Oracle | undefined, numbersInText = ""): string {
  const targets = cue?.targeting ?? "";
  const notes = cue?.notes.join("\n") ?? "";
  return [kind, unnumbered(targets), targets + numbersInText, unnumbered(notes), notes].map(digest).join("");
}

/** What a trigger is, in a text of one length however long its own text is. */
export function fingerprint({ name, rules, cue }: Item): string {
  // An object that the text names by its number counts as a target.
  return joinDigests(
    `${name}\n${rules.replace(OBJECT_NUMBER, "")}`,
    cue,
    rules.match(OBJECT_NUMBER)?.join(""),
  );
}

/** As version 0.2.0 made it, with the engine's numbers left in the name and the text. */
export function verbatimFingerprint({ card, oracle, text, cue }: Item): string {
  return joinDigests(`${sentName(card)}\n${oracle ? readOracle(oracle).rules : text}`, cue);
}

export function prefixes(length: number, triggers: readonly string[]): string[] {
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
  const withTargets = prefixes(PREFIX_LENGTH.targets, triggers).sort();
  const alike = withTargets[0] === withTargets.at(-1);
  const key = (alike ? withTargets.slice(0, 1) : withTargets).join();
  return {
    triggers,
    always,
    alike,
    key,
    kinds: [...new Set(prefixes(PREFIX_LENGTH.kind, withTargets))].join(),
  };
}
