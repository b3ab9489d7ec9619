import type { Item } from "../protocol/items.ts";
import type { Question } from "../protocol/question.ts";
import { sameOrder, type Piles, type Row } from "./piles.ts";

/**
 * Folds like rows into one, where the first of them stood. Nothing passes a row that the player has `placed`,
 * and such a row joins only a like neighbour.
 */
export function group(piles: Piles, items: readonly Item[], placed: readonly number[]): Piles {
  const fixed = new Set(placed);
  const kindOf = (row: Row): number => items[row[0]]!.kind;
  return piles.map((rows) => {
    const folded: [number, ...number[]][] = [];
    const open = new Map<number, number[]>();
    for (const row of rows) {
      const isFixed = fixed.has(row[0]);
      if (isFixed) open.clear();
      const previous = folded.at(-1);
      let into =
        open.get(kindOf(row)) ?? (previous && kindOf(previous) === kindOf(row) ? previous : undefined);
      if (into) into.push(...row);
      else folded.push((into = [...row]) as [number, ...number[]]);
      if (!isFixed) open.set(kindOf(row), into);
    }
    return folded;
  });
}

/** The keys of the rows that the player has moved, and of those picked in order so far. */
interface Choices {
  placed: readonly number[];
  picks: readonly number[] | undefined;
}

/** The rows whose places the player has chosen. A pick counts only for as long as it is not taken back. */
export function placedIn({ placed, picks }: Choices): readonly number[] {
  return picks ? [...new Set([...placed, ...picks])] : placed;
}

type Grouping = "folds" | "reorders" | undefined;

/** The footer and the notice ask after every change to the board, and a pile may be long. */
const groupings = new WeakMap<object, Grouping>();

/**
 * What `Group alike` would do, where it helps. It takes a gesture, which among cards it must win back: two Islands
 * are as quickly moved one by one.
 */
export function groupingOf({ subject, items }: Question, table: Choices & { piles: Piles }): Grouping {
  if (groupings.has(table)) return groupings.get(table);
  const { piles } = table;
  const grouped = group(piles, items, placedIn(table));
  const saved = piles.flat().length - grouped.flat().length;
  const helps =
    subject === "triggers" ? saved > 0 : saved > 1 && items.some(({ kind }) => kind !== items[0]?.kind);
  const grouping = !helps ? undefined : sameOrder(piles, grouped) ? "folds" : "reorders";
  groupings.set(table, grouping);
  return grouping;
}

/** Whether some kind has two rows in one pile. */
export function hasLikeRowsApart(piles: Piles, items: readonly Item[]): boolean {
  return piles.some((rows) => new Set(rows.map(([key]) => items[key]?.kind)).size < rows.length);
}

export function ungroup(piles: Piles, key: number): Piles {
  return piles.map((rows) =>
    rows.flatMap((row) => (row[0] === key ? row.map((position): Row => [position]) : [row])),
  );
}
