// What the rules of the bins allow. Every move, from any input, is held against `verdictOnMove`.
// A `position` is an index in `question.items`. A row's `key` is the position of its first item, and `pile` is an index too.
import { NO_RULE, type Rule } from "../protocol/bins.ts";
import type { Question } from "../protocol/question.ts";
import { countItems, locate, type Pile, type Piles } from "./piles.ts";

/** All of a question that a move is judged by. */
export type Ruled = Pick<Question, "rules">;

export function ruleOf({ rules }: Ruled, pile: number): Rule {
  return rules[pile] ?? NO_RULE;
}

/** Whether a bin's `accepts` lets this item in. */
export function accepts(question: Ruled, pile: number, position: number): boolean {
  return !ruleOf(question, pile).refused.has(position);
}

/** The most cards that a bin can ever hold. */
export function capacityOf(question: Question, pile: number): number {
  const { max, refused } = ruleOf(question, pile);
  return Math.min(max, question.items.length - refused.size);
}

/** Whether the bin could hold every item at once. Only then does it offer `Move all`. */
export function canTakeAll(question: Question, pile: number): boolean {
  return capacityOf(question, pile) === question.items.length;
}

/** Whether the order of a bin's cards is the player's to choose: it has one, and room for two cards or more. */
export function canBeOrdered(question: Question, pile: number): boolean {
  return ruleOf(question, pile).isOrdered && capacityOf(question, pile) > 1;
}

/** Whether some bin has a `max`, refuses a card or has no order. Each card then moves alone, and none is in a group. */
export function isRestricted({ rules }: Question): boolean {
  return rules.some(({ max, refused, isOrdered }) => max < Infinity || refused.size > 0 || !isOrdered);
}

/** Whether a bin's cards have ranks. The one card of a prompt with no rules cannot be ordered either, but it keeps its rank. */
export function isRanked(question: Question, pile: number): boolean {
  return canBeOrdered(question, pile) || !isRestricted(question);
}

/** Any `accepts` disables `Group alike`, even if it refuses none of these cards, so that one dialog always has the same buttons. */
export function allowsGroups(question: Question): boolean {
  return !isRestricted(question) && !question.rules.some(({ hasFilter }) => hasFilter);
}

/** Whether a bin could ever hold this item. A card has a button for each other bin that could. */
export function canHold(question: Question, pile: number, position: number): boolean {
  return accepts(question, pile, position) && ruleOf(question, pile).max > 0;
}

/** Whether there are other bins, and none of them could ever hold this item. */
export function mustStay(question: Question, pile: number, position: number): boolean {
  const others = [...question.zones.keys()].filter((other) => other !== pile);
  return others.length > 0 && !others.some((other) => canHold(question, other, position));
}

/** Why a bin does not take a card: its `accepts` refuses it, or the bin is full. */
export type Refusal = "refused" | "full";

export interface Verdict {
  /** Set if the move is forbidden. */
  refusal?: Refusal;
  /** Set if the move is a swap: the key of the card that must take the newcomer's old place. */
  displaced?: number;
}

/** What would come of putting the row with this key into that pile. A row may always stay in its own. */
export function verdictOnMove(question: Ruled, piles: Piles, key: number, pile: number): Verdict {
  const { max, refused } = ruleOf(question, pile);
  if (refused.has(key)) return { refusal: "refused" };
  const rows = piles[pile] ?? [];
  if (rows.length < max) return {};

  const from = locate(piles, key);
  if (!from || from.pile === pile) return {};
  const displaced = max === 1 ? rows[0]?.[0] : undefined;
  if (displaced !== undefined && accepts(question, from.pile, displaced)) return { displaced };
  return { refusal: "full" };
}

export interface Breach {
  /** The pile whose rule is broken. */
  pile: number;
  /** The item that it does not accept. Without one, it has more than its `max`. */
  position?: number;
}

/** The first way in which these piles break a `max` or an `accepts`. */
export function findBreach(question: Question, piles: Piles): Breach | undefined {
  for (const [pile, rows] of piles.entries()) {
    if (countItems(rows) > ruleOf(question, pile).max) return { pile };
    const position = rows.flat().find((each) => !accepts(question, pile, each));
    if (position !== undefined) return { pile, position };
  }
  return undefined;
}

/** Whether two sets of rules allow the same moves and the same answers. Their labels may differ. */
export function allowTheSame(these: readonly Rule[], those: readonly Rule[], itemCount: number): boolean {
  // Any two counts that are beyond the number of cards mean the same. No `max` at all is different: it allows groups.
  const capped = (count: number): number => (count === Infinity ? count : Math.min(count, itemCount));
  return these.every((rule, pile) => {
    const other = those[pile] ?? NO_RULE;
    const refusesTheSame =
      rule.refused.size === other.refused.size &&
      [...rule.refused].every((position) => other.refused.has(position));
    const hasSameCounts = capped(rule.min) === capped(other.min) && capped(rule.max) === capped(other.max);
    return refusesTheSame && hasSameCounts && rule.isOrdered === other.isOrdered;
  });
}

/** The piles as an answer lists them. The cards of a bin with no order lie where they were put, but are listed as they came. */
export function inAnswerOrder(question: Question, piles: Piles): Piles {
  const inEngineOrder = (rows: Pile): Pile => [...rows].sort(([one], [other]) => one - other);
  return piles.map((rows, pile) => (ruleOf(question, pile).isOrdered ? rows : inEngineOrder(rows)));
}
