import type { Item } from "../protocol/items.ts";
import type { Piles, Row } from "./piles.ts";

/** Whether grouping would shorten any pile. */
export function canGroup(piles: Piles, items: readonly Item[]): boolean {
  return piles.some((rows) => new Set(rows.map(([key]) => items[key]!.kind)).size < rows.length);
}

/** Folds the like rows of each pile into one, where the first of them stood. */
export function group(piles: Piles, items: readonly Item[]): Piles {
  return piles.map((rows) => {
    const groups = new Map<number, [number, ...number[]]>();
    for (const row of rows) {
      const { kind } = items[row[0]]!;
      const earlier = groups.get(kind);
      if (earlier) earlier.push(...row);
      else groups.set(kind, [...row]);
    }
    return [...groups.values()];
  });
}

export function ungroup(piles: Piles, key: number): Piles {
  return piles.map((rows) =>
    rows.flatMap((row) => (row[0] === key ? row.map((position): Row => [position]) : [row])),
  );
}
