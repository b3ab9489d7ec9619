// The cards or triggers of a prompt, and which of them are alike.
import { isToken, readFace, readOtherFace, readSentNameAndText, readStats, sentName } from "./face.ts";
import { readOracle, withoutOwnNumber, type Oracle } from "./oracle.ts";
import type { Card, ShownItem, Zone } from "./types.ts";

/** An item as the wire has it, once checked. */
export interface Entry {
  /** What the answer calls this item. */
  id: string;
  /** The host's own object, which goes back to its callbacks. */
  card: Card;
  /** A trigger's text as the engine sent it, or `""`. */
  oracle: string;
}

/** An entry, and what the engine says of it. The words that the player sees are in `labels/names.ts`. */
export interface Item extends Entry {
  /** The name of its card. */
  name: string;
  /** The card's own rules text. */
  text: string;
  /** The `oracle`, parsed. */
  cue: Oracle | undefined;
  /** Its rules text: the cue without its notes, or else the card's text. */
  rules: string;
  /** Which of the items with this name it is, counted from 1. It is 0 if no other item has the name. */
  copy: number;
  /** Items of one kind can fold into a group. The number is the position of the first such item. */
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
    return { name, copy };
  });
  return copies.map(({ name, copy }) => (totals.get(name) === 1 ? 0 : copy));
}

/** Parses each entry's `oracle`. A long pile is mostly copies, so each distinct text is parsed once. */
function readCues(entries: readonly Entry[]): (Oracle | undefined)[] {
  const parsed = new Map<string, Oracle>();
  return entries.map(({ card, oracle }) => {
    if (!oracle) return undefined;
    const cue = parsed.get(oracle) ?? readOracle(oracle);
    parsed.set(oracle, cue);
    return { ...cue, rules: withoutOwnNumber(cue.rules, sentName(card)) };
  });
}

/**
 * A string that is equal for items of one kind. Triggers are alike if they have one name, one text and the same
 * targets, whatever their cards look like. Cards must also have equal faces.
 */
function likenessOf({ name, rules, cue, card }: Omit<Item, "kind">, isTrigger: boolean): string {
  if (isTrigger) return JSON.stringify([name, rules, cue?.targeting]);
  const state = [isToken(card), card.isFaceDown === true, readStats(card)];
  const faces = [Object.values(readFace(card)), readOtherFace(card)];
  return JSON.stringify([name, cue?.rules, cue?.targeting, state, faces]);
}

export function readItems(entries: readonly Entry[], areTriggers: boolean): Item[] {
  const wordings = entries.map(({ card }) => readSentNameAndText(card));
  const copies = countCopies(wordings.map(({ name }) => name));
  const cues = readCues(entries);
  const kindOfLikeness = new Map<string, number>();

  return entries.map(({ id, card, oracle }, position) => {
    const { name, text } = wordings[position]!;
    const cue = cues[position];
    const rules = cue?.rules ?? text;
    const item: Item = { id, card, oracle, name, text, cue, rules, copy: copies[position]!, kind: position };
    // Nothing says that two blank cards are the same card.
    const isBlank = name === "" && rules === "";
    if (item.copy === 0 || isBlank) return item;

    const likeness = likenessOf(item, areTriggers);
    item.kind = kindOfLikeness.get(likeness) ?? position;
    kindOfLikeness.set(likeness, item.kind);
    return item;
  });
}
