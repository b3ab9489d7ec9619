import type { Item } from "../protocol/items.ts";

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

/** One row for each position. */
export function toPiles(positions: readonly (readonly number[])[]): Piles {
  return positions.map((pile) => pile.map((position): Row => [position]));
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

/** Tells the first and last rank of the row that an item is in, if it is in this pile. */
export function ranksIn(rows: Pile): (position: number) => [first: number, last: number] | undefined {
  const firsts: number[] = [];
  const lasts: number[] = [];
  let rank = 0;
  for (const row of rows) {
    for (const position of row) {
      firsts[position] = rank + 1;
      lasts[position] = rank + row.length;
    }
    rank += row.length;
  }
  return (position) => (firsts[position] ? [firsts[position], lasts[position]!] : undefined);
}

export function samePile(rows: Pile, others: Pile): boolean {
  const sameRow = (row: Row, other: readonly number[] = []): boolean =>
    row.length === other.length && row.every((position, at) => position === other[at]);
  return rows.length === others.length && rows.every((row, index) => sameRow(row, others[index]));
}

export function samePiles(these: Piles, those: Piles): boolean {
  return these.every((rows, pile) => samePile(rows, those[pile] ?? []));
}

/** Whether two arrangements give one answer, however they are folded. */
export function sameOrder(these: Piles, those: Piles): boolean {
  return these.every((rows, pile) => rows.join() === those[pile]!.join());
}

export function toItems(piles: Piles, items: readonly Item[]): Item[][] {
  return piles.map((pile) => pile.flat().map((position) => items[position]!));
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

/** Two rows of different piles take each other's places. */
export function swap(piles: Piles, key: number, otherKey: number): Piles {
  const one = locate(piles, key);
  const other = locate(piles, otherKey);
  if (!one || !other) return piles;
  return move(move(piles, key, other), otherKey, one);
}

/** Puts every other pile, in the order shown, at the end of `target`. */
export function moveAll(piles: Piles, target: number): Piles {
  const kept = piles[target];
  if (!kept) return piles;
  const moved = piles.filter((_, pile) => pile !== target).flat();
  return piles.map((_, pile) => (pile === target ? [...kept, ...moved] : []));
}

const isRow = (positions: readonly number[]): positions is Row => positions.length > 0;

/** Takes these items out of whatever rows they are in. A row that has none of them stays the same object. */
function without(rows: Pile, positions: ReadonlySet<number>): Pile {
  const isTaken = (position: number): boolean => positions.has(position);
  return rows
    .map((row): readonly number[] => (row.some(isTaken) ? row.filter((each) => !isTaken(each)) : row))
    .filter(isRow);
}

/** Puts one item after `count` others. A group that lies across that place is cut in two. */
function insertAfter(rows: Pile, count: number, position: number): Pile {
  let toPass = count;
  for (const [index, row] of rows.entries()) {
    if (toPass < row.length) {
      const parts: (readonly number[])[] = [row.slice(0, toPass), [position], row.slice(toPass)];
      return [...rows.slice(0, index), ...parts.filter(isRow), ...rows.slice(index + 1)];
    }
    toPass -= row.length;
  }
  return [...rows, [position]];
}

/** Moves one item, out of its group if it is in one. Here `to.index` counts items, and not rows. */
export function moveItem(piles: Piles, position: number, to: Place): Piles {
  const isThere = piles.some((rows) => rows.some((row) => row.includes(position)));
  if (!isThere || !piles[to.pile]) return piles;
  const index = Math.max(0, Math.trunc(to.index) || 0);
  return piles.map((rows, pile) => {
    const rest = without(rows, new Set([position]));
    return pile === to.pile ? insertAfter(rest, index, position) : rest;
  });
}

/** Moves items, each out of any group, to the end of a pile. */
export function moveItemsToEnd(piles: Piles, positions: readonly number[], target: number): Piles {
  const moved = new Set(positions);
  return piles.map((rows, pile) => {
    const rest = without(rows, moved);
    return pile === target ? [...rest, ...positions.map((position): Row => [position])] : rest;
  });
}
