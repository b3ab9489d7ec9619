import type { Place } from "../model/piles.ts";
import { columnsOf, type Plan } from "./plan.ts";

/** `across` counts in reading direction, so it is mirrored for right to left. One of the two is 0. */
export interface Arrow {
  across: number;
  down: number;
}

/**
 * Where an arrow key leads on screen, given how many cells each bin has in use. Focus passes over empty bins,
 * and a card that is `moving` does not.
 */
export function follow(
  { bins, stacked }: Plan,
  counts: readonly number[],
  from: Place,
  arrow: Arrow,
  moving: boolean,
): Place {
  const { pile, index } = from;
  const count = counts[pile] ?? 0;
  const allColumns = bins.map(columnsOf);
  const columns = allColumns[pile] ?? 1;
  const sense = arrow.across || arrow.down;
  const line = Math.floor(index / columns);

  let next = pile + sense;
  while (counts[next] === 0 && !moving) next += sense;
  const nextColumns = allColumns[next];
  const end = (counts[next] ?? 0) - (moving ? 0 : 1);
  const intoNext = (at: number): Place => (nextColumns ? { pile: next, index: Math.min(at, end) } : from);
  const onward = (): Place => intoNext(sense > 0 ? 0 : end);

  if (arrow.down) {
    // In a pile of one line, Up and Down still go by one place.
    const to = index + sense * (count <= columns ? 1 : columns);
    if (to >= 0 && to < count) return { pile, index: to };
    if (sense > 0 && line < Math.floor((count - 1) / columns)) return { pile, index: count - 1 };
    return stacked ? onward() : from;
  }
  if (columns === 1 && (stacked || !nextColumns || nextColumns === 1)) return intoNext(index);
  const atEdge = sense > 0 ? index % columns === columns - 1 || index === count - 1 : index % columns === 0;
  if (stacked || !atEdge || !nextColumns)
    return index + sense >= 0 && index + sense < count ? { pile, index: index + sense } : onward();
  const lineStart = line * nextColumns;
  const lineEnd = lineStart + nextColumns - 1;
  return intoNext(sense > 0 ? lineStart : lineEnd >= (counts[next] ?? 0) - 1 ? end : lineEnd);
}
