import type { Place } from "../../model/piles.ts";
import { firstRow, offsetIn, slotAt } from "../geometry.ts";

export interface Point {
  x: number;
  y: number;
}

function distance({ x, y }: Point, box: DOMRect): number {
  return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
}

/**
 * The place that a row from `from` takes if it is dropped at `pointer`; none outside the board. It reads where
 * rows rest, not where they have slid to, so the answer depends on the pointer alone and never lags it.
 */
export function aim(
  board: HTMLElement,
  lists: readonly HTMLElement[],
  from: Place,
  pointer: Point,
): Place | undefined {
  if (distance(pointer, board.getBoundingClientRect()) > 0) return undefined;
  // Over the header or the footer, the pointer means the nearest row in view, not one scrolled under them.
  const view = lists[0]!.closest(".mpk-piles")!.getBoundingClientRect();
  const point = { x: pointer.x, y: Math.max(view.top, Math.min(pointer.y, view.bottom)) };
  const distances = lists.map((list) => distance(point, list.closest(".mpk-pile")!.getBoundingClientRect()));
  const pile = distances.indexOf(Math.min(...distances));

  const list = lists[pile]!;
  if (pile !== from.pile) return { pile, index: slotAt(list, point.y) };
  const y = offsetIn(list, point.y);
  return { pile, index: Math.max(0, firstRow(list, (row) => row.offsetTop > y) - 1) };
}
