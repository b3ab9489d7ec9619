// A trait is a fact about a card that its name hides: that it is face down, a token, or a 1/1.
import type { Row } from "../model/piles.ts";
import { isToken, readStats } from "../protocol/face.ts";
import type { Item } from "../protocol/items.ts";
import type { Card } from "../protocol/types.ts";
import type { Labels } from "./defaults.ts";

/** The names whose items do not all have the same value. */
function namesThatDiffer(items: readonly Item[], valueAt: (position: number) => unknown): Set<string> {
  const firstValues = new Map<string, unknown>();
  const names = new Set<string>();
  for (const [position, { name, copy }] of items.entries()) {
    if (copy === 1) firstValues.set(name, valueAt(position));
    if (copy > 1 && valueAt(position) !== firstValues.get(name)) names.add(name);
  }
  return names;
}

/**
 * Returns what words the traits of a row. A face-down card always says so. The other traits are said only where
 * items of one name differ in them. `shownCards` has, for each item, the card that the host wants shown.
 */
export function wordTraits(
  items: readonly Item[],
  shownCards: readonly Card[],
  labels: Labels,
): (row: Row) => string {
  // The engine's card comes first, since a host's `displayCard` may return no more than a name and a text.
  const isTokenAt = (position: number): boolean => isToken(items[position]!.card);
  const statsAt = (position: number): string =>
    readStats(items[position]!.card) || readStats(shownCards[position]!);
  const differInToken = namesThatDiffer(items, isTokenAt);
  const differInStats = namesThatDiffer(items, statsAt);

  function traitsAt(position: number): string[] {
    const { name, card } = items[position]!;
    const traits: string[] = [];
    if (card.isFaceDown === true || shownCards[position]!.isFaceDown === true) traits.push(labels.faceDown);
    if (differInToken.has(name) && isTokenAt(position)) traits.push(labels.token);
    if (differInStats.has(name) && statsAt(position)) traits.push(statsAt(position));
    return traits;
  }

  return (row) =>
    traitsAt(row[0])
      .filter((trait) => row.every((position) => traitsAt(position).includes(trait)))
      .join(" · ");
}
