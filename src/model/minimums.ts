// What a bin's `min` still asks for. As in the game, as much as possible is enough.
import type { Question } from "../protocol/question.ts";
import { countItems, moveItemsToEnd, type Piles } from "./piles.ts";
import { accepts, inAnswerOrder, ruleOf } from "./rules.ts";

/** The last `count` entries of a list. With a count of 0 or less, there are none. */
function lastOf<Entry>(entries: readonly Entry[], count: number): Entry[] {
  return entries.slice(Math.max(0, entries.length - count));
}

/**
 * The items that would bring a bin as near to its `min` as it can get: the last ones that it accepts, from bins
 * that have more than their own `min`.
 */
function itemsToTake(question: Question, piles: Piles, pile: number): number[] {
  const missing = ruleOf(question, pile).min - countItems(piles[pile] ?? []);
  if (missing <= 0) return [];
  const spare = inAnswerOrder(question, piles).flatMap((rows, giver) => {
    const surplus = countItems(rows) - ruleOf(question, giver).min;
    const accepted = rows.flat().filter((position) => accepts(question, pile, position));
    return lastOf(accepted, surplus);
  });
  return lastOf(spare, missing);
}

export interface Shortfall {
  /** The bin that Confirm waits for. */
  pile: number;
  /** How many more cards it needs, and can get. */
  missing: number;
}

/** The first bin that Confirm waits for. Without one, the piles are a legal answer. */
export function findShortfall(question: Question, piles: Piles): Shortfall | undefined {
  for (const pile of piles.keys()) {
    const missing = itemsToTake(question, piles, pile).length;
    if (missing > 0) return { pile, missing };
  }
  return undefined;
}

/** The piles after the moves that Confirm waits for. No bin gives below its `min`, so one round is enough. */
export function meetMinimums(question: Question, start: Piles): Piles {
  let piles = start;
  for (const pile of start.keys()) {
    const taken = itemsToTake(question, piles, pile);
    if (taken.length > 0) piles = moveItemsToEnd(piles, taken, pile);
  }
  return piles;
}
