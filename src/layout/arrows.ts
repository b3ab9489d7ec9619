import type { Place } from "../model/piles.ts";
import { columnsOf, runsAcross, type Plan } from "./plan.ts";

/** `across` counts in reading direction, so it is mirrored for right to left. One of the two is 0. */
export interface Arrow {
  across: number;
  down: number;
}

/** Where an arrow key leads on screen. Focus passes over empty piles, and a card that is `moving` does not. */
export function follow(
  plan: Plan,
  counts: readonly number[],
  from: Place,
  arrow: Arrow,
  moving: boolean,
): Place {
  const { pile, index } = from;
  const count = counts[pile]!;
  const allColumns = columnsOf(plan, counts);
  const columns = allColumns[pile]!;
  const sense = arrow.across || arrow.down;
  const line = Math.floor(index / columns);

  let next = pile + sense;
  while (counts[next] === 0 && !moving) next += sense;
  const hasNext = counts[next] !== undefined;
  const end = (counts[next] ?? 0) - (moving ? 0 : 1);
  const intoNext = (at: number): Place => (hasNext ? { pile: next, index: Math.min(at, end) } : from);
  const inOrder = (): Place =>
    index + sense >= 0 && index + sense < count
      ? { pile, index: index + sense }
      : intoNext(sense > 0 ? 0 : end);

  if (arrow.down) {
    // In a pile of one line, Up and Down still go by one place.
    const to = index + sense * (count <= columns ? 1 : columns);
    if (to >= 0 && to < count) return { pile, index: to };
    if (sense > 0 && line < Math.floor((count - 1) / columns)) return { pile, index: count - 1 };
    return plan.stacked ? intoNext(sense > 0 ? 0 : end) : from;
  }
  if (!runsAcross(plan, columns) && (plan.stacked || allColumns[next] === 1)) return intoNext(index);
  const atEdge = sense > 0 ? index % columns === columns - 1 || index === count - 1 : index % columns === 0;
  if (plan.stacked || !atEdge || !hasNext) return inOrder();
  const lineStart = line * allColumns[next]!;
  const lineEnd = lineStart + allColumns[next]! - 1;
  return intoNext(sense > 0 ? lineStart : lineEnd >= counts[next]! - 1 ? end : lineEnd);
}
