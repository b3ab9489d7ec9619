import type { Place } from "../../model/piles.ts";
import { firstRow } from "../geometry.ts";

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
  const { top, height } = list.getBoundingClientRect();
  // Offsets are in layout pixels, which differ from the pointer's in a scaled host.
  const y = height && ((point.y - top) * list.offsetHeight) / height;
  const index =
    pile === from.pile
      ? Math.max(0, firstRow(list, (row) => row.offsetTop > y) - 1)
      : firstRow(list, (row) => row.offsetTop + row.offsetHeight / 2 > y);
  return { pile, index };
}
