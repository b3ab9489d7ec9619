import { readNameAndText, sentName } from "./face.ts";
import { readOracle, withoutOwnNumber, type Oracle } from "./oracle.ts";
import type { Card, ShownItem, Zone } from "./types.ts";

/** An item as the wire has it, once checked. */
export interface Entry {
  id: string;
  /** The host's own object, which goes back to its callbacks. */
  card: Card;
  oracle: string;
}

export interface Item extends Entry {
  name: string;
  /** The card's own rules text. */
  text: string;
  cue: Oracle | undefined;
  /** What it does: the cue without its notes, or else the card's text. */
  rules: string;
  /** Which of the items with this name it is, from 1; 0 for the only one. */
  copy: number;
  /** Equal for items that do the same: one name, one text, and the same targets. */
  kind: number;
}

/** What a host's callback is told of an item. */
export function toShownItem({ id, oracle }: Entry, zone: Zone): ShownItem {
  return { id, oracle: oracle || undefined, zone };
}

/** Numbers each name that occurs more than once: a, b, a gives 1, 0, 2. */
export function countCopies(names: readonly string[]): number[] {
  const totals = new Map<string, number>();
  const copies = names.map((name) => {
    const copy = (totals.get(name) ?? 0) + 1;
    totals.set(name, copy);
    return copy;
  });
  return copies.map((copy, index) => (totals.get(names[index]!) === 1 ? 0 : copy));
}

export function readItems(entries: readonly Entry[]): Item[] {
  const wordings = entries.map(({ card }) => readNameAndText(card));
  const copies = countCopies(wordings.map(({ name }) => name));
  const kinds = new Map<string, number>();
  // A long pile is mostly copies, which share one reading.
  const cues = new Map(
    [...new Set(entries.map(({ oracle }) => oracle))].map((text) => [text, readOracle(text)]),
  );
  return entries.map(({ id, card, oracle }, index) => {
    const { name, text } = wordings[index]!;
    const sent = oracle ? cues.get(oracle) : undefined;
    const cue = sent && { ...sent, rules: withoutOwnNumber(sent.rules, sentName(card)) };
    const rules = cue?.rules ?? text;
    // Nothing says that two blank cards are the same card.
    const likeness = name || rules ? JSON.stringify([name, rules, cue?.targeting]) : String(index);
    const kind = kinds.get(likeness) ?? index;
    kinds.set(likeness, kind);
    return { id, card, oracle, name, text, cue, rules, copy: copies[index]!, kind };
  });
}
