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

/** One row for each position. */
export function toPiles(positions: readonly (readonly number[])[]): Piles {
  return positions.map((pile) => pile.map((position): Row => [position]));
}

/** The pile that the items start in: the top of the library, or the first zone where there is none. */
export function homeOf({ zones }: Question): number {
  return Math.max(0, zones.indexOf("libraryTop"));
}

/** The engine's order. */
export function deal(question: Question): Piles {
  const home = homeOf(question);
  return toPiles(question.zones.map((_, pile) => (pile === home ? [...question.items.keys()] : [])));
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

/** Puts every other pile, in the order shown, at the end of `target`. */
export function moveAll(piles: Piles, target: number): Piles {
  const kept = piles[target];
  if (!kept) return piles;
  const moved = piles.filter((_, pile) => pile !== target).flat();
  return piles.map((_, pile) => (pile === target ? [...kept, ...moved] : []));
}

/**
 * Moves one item, out of its group if it is in one. Here `to.index` counts items and not rows, so a group
 * that lies across that place is cut in two.
 */
export function moveItem(piles: Piles, position: number, to: Place): Piles {
  if (!piles[to.pile] || !piles.some((rows) => rows.some((row) => row.includes(position)))) return piles;
  return piles.map((rows, pile) => {
    const rest = rows.map((row) =>
      row.includes(position) ? row.filter((other) => other !== position) : row,
    );
    const next: (readonly number[])[] = [];
    let toGo = pile === to.pile ? Math.max(0, Math.trunc(to.index) || 0) : -1;
    for (const row of rest) {
      if (toGo >= 0 && toGo < row.length) next.push(row.slice(0, toGo), [position], row.slice(toGo));
      else next.push(row);
      toGo -= row.length;
    }
    if (toGo >= 0) next.push([position]);
    return next.filter((row): row is Row => row.length > 0);
  });
}
