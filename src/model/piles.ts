import type { Item } from "../protocol/items.ts";
import type { Question } from "../protocol/question.ts";

/**
 * What moves as one: an item, or a group of like items. It holds positions in the question's `items`, so an
 * id that the engine did not send cannot be in an answer. Its first position is its key.
 */
export type Row = readonly [key: number, ...rest: number[]];
export type Pile = readonly Row[];
export type Piles = readonly Pile[];

export interface Place {
  pile: number;
  /** Where the row stands in its pile, or will stand after a move. Past either end means that end. */
  index: number;
}

/** Everything on top of the library, or in the first zone where there is none. */
export function deal({ zones }: Question, order: readonly number[]): Piles {
  const home = Math.max(0, zones.indexOf("libraryTop"));
  return zones.map((_, pile) => (pile === home ? order.map((position): Row => [position]) : []));
}

export function locate(piles: Piles, key: number): (Place & { row: Row }) | undefined {
  for (const [pile, rows] of piles.entries()) {
    const index = rows.findIndex((row) => row[0] === key);
    if (index >= 0) return { pile, index, row: rows[index]! };
  }
  return undefined;
}

export function countItems(rows: Pile): number {
  return rows.reduce((count, row) => count + row.length, 0);
}

export function samePiles(these: Piles, those: Piles): boolean {
  return these.every(
    (pile, index) => pile === those[index] || JSON.stringify(pile) === JSON.stringify(those[index]),
  );
}

export function toIds(piles: Piles, items: readonly Item[]): string[][] {
  return piles.map((pile) => pile.flat().map((position) => items[position]!.id));
}

/** The one move that drags, taps, buttons and keys all make. */
export function move(piles: Piles, key: number, to: Place): Piles {
  const from = locate(piles, key);
  if (!from || !piles[to.pile]) return piles;
  return piles.map((rows, pile) => {
    if (pile !== from.pile && pile !== to.pile) return rows;
    const next = rows.filter((row) => row !== from.row);
    if (pile === to.pile) next.splice(Math.max(0, to.index), 0, from.row);
    return next;
  });
}

/** Puts every other pile, in the order shown, at the end of `target`. */
export function moveAll(piles: Piles, target: number): Piles {
  const kept = piles[target];
  if (!kept) return piles;
  const moved = piles.filter((_, pile) => pile !== target).flat();
  return piles.map((_, pile) => (pile === target ? [...kept, ...moved] : []));
}
