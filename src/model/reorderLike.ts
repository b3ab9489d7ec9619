// Puts a prompt's triggers in an order that was remembered for the same triggers, or for similar ones.
// A trigger's "position" is its index in the prompt, and its "earlier index" is that of its match in the remembered order.
import { PREFIX_LENGTH, prefixes } from "./order.ts";

const { kind, targetNames, targets, noteWords, notes } = PREFIX_LENGTH;

/** The earlier index for each position that has a match. Whole fingerprints are matched first, and then shorter prefixes. */
function matchToEarlier(triggers: readonly string[], earlier: readonly string[]): Map<number, number> {
  const earlierIndexByPosition = new Map<number, number>();
  // This runs from last to first, so that `pop` below gives the first of several like triggers.
  const unmatchedEarlier = new Map([...earlier.entries()].reverse());

  for (const length of [notes, noteWords, targets, targetNames, kind]) {
    const wanted = prefixes(length, triggers);
    const candidatesByPrefix = new Map(wanted.map((prefix) => [prefix, [] as number[]]));
    for (const [index, trigger] of unmatchedEarlier)
      candidatesByPrefix.get(trigger.slice(0, length))?.push(index);

    for (const [position, prefix] of wanted.entries()) {
      if (earlierIndexByPosition.has(position)) continue;
      const index = candidatesByPrefix.get(prefix)?.pop();
      if (index === undefined) continue;
      earlierIndexByPosition.set(position, index);
      unmatchedEarlier.delete(index);
    }
  }
  return earlierIndexByPosition;
}

/** The number to sort each position by. A trigger of a kind that the earlier order lacks has none. */
function sortKeysOf(triggers: readonly string[], earlier: readonly string[]): (number | undefined)[] {
  const earlierIndexByPosition = matchToEarlier(triggers, earlier);
  // An extra copy has no match. Half a place after the last of its kind, it sorts before the trigger that came next.
  const afterLastOfKind = new Map(prefixes(kind, earlier).map((prefix, index) => [prefix, index + 0.5]));
  return prefixes(kind, triggers).map(
    (prefix, position) => earlierIndexByPosition.get(position) ?? afterLastOfKind.get(prefix),
  );
}

/**
 * The positions of `triggers`, in the order to show. Each takes the place of the earlier trigger that is most like it.
 * A new kind stays where the engine put it, since the player never placed it.
 */
export function reorderLike(triggers: readonly string[], earlier: readonly string[]): number[] {
  const sortKeys = sortKeysOf(triggers, earlier);
  const positions = [...triggers.keys()];
  const movable = positions.filter((position) => sortKeys[position] !== undefined);
  const sorted = [...movable].sort((a, b) => sortKeys[a]! - sortKeys[b]!);
  // The sorted triggers fill the places that they had between them, and no others.
  for (const [index, place] of movable.entries()) positions[place] = sorted[index]!;
  return positions;
}
