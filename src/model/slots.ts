// Where a bin's rows lie on screen. A pile says in which order its rows will be sent, and its slots say where each
// is drawn. The two differ only by the holes that rows have left, and by picks that have not yet moved.
import type { Pile, Row } from "./piles.ts";

/** The keys of a bin's rows, in the order drawn. The key of a row that has left stays, as its hole. */
export type Slots = readonly number[];

/** Slots with no holes. */
export function keysOf(rows: Pile): Slots {
  return rows.map(([key]) => key);
}

/** What lies in each slot: a row, or nothing for a hole. */
export function rowsIn(slots: Slots, rows: Pile): (Row | undefined)[] {
  const byKey = new Map(rows.map((row) => [row[0], row]));
  return slots.map((key) => byKey.get(key));
}

/** The picks first, and then the other rows as they are drawn. */
export function inOrder(rows: Pile, slots: Slots, picks: readonly number[] = []): Pile {
  return rowsIn([...new Set([...picks, ...slots])], rows).filter((row) => row !== undefined);
}

/** Gives `key` the slot of `formerKey`. If `key` had a hole elsewhere in the bin, that becomes the hole of `formerKey`. */
export function replaceKey(slots: Slots, formerKey: number, key: number): Slots {
  return slots.map((each) => {
    if (each === formerKey) return key;
    return each === key ? formerKey : each;
  });
}

/** Gives a newcomer its own hole, or else a slot after the last. */
export function withOwnSlot(slots: Slots, key: number): Slots {
  return slots.includes(key) ? slots : [...slots, key];
}

/** Gives a newcomer the first hole among `rows`, or else a slot after the last. */
export function withFirstFreeSlot(slots: Slots, rows: Pile, key: number): Slots {
  const taken = new Set(keysOf(rows));
  const hole = slots.find((each) => !taken.has(each));
  return hole === undefined ? [...slots, key] : replaceKey(slots, hole, key);
}
