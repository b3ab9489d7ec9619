import type { Item } from "../protocol/items.ts";
import type { Question } from "../protocol/question.ts";
import type { Piles, Row } from "./piles.ts";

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

/** Grouping takes a gesture, which among cards it must win back: two Islands are as quickly moved one by one. */
export function groupingHelps({ subject, items }: Question, piles: Piles, grouped: Piles): boolean {
  const saved = piles.flat().length - grouped.flat().length;
  return subject === "triggers" ? saved > 0 : saved > 1 && items.some(({ kind }) => kind !== items[0]!.kind);
}

export function ungroup(piles: Piles, key: number): Piles {
  return piles.map((rows) =>
    rows.flatMap((row) => (row[0] === key ? row.map((position): Row => [position]) : [row])),
  );
}
