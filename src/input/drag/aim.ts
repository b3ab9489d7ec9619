import { cellAt, distance, slotAt, type Cells, type Point } from "../../layout/places.ts";
import type { Place } from "../../model/piles.ts";
import { pointIn } from "../cells.ts";

/** The piles as a drag sees them. */
export interface Field {
  root: HTMLElement;
  lists: readonly HTMLElement[];
  cells: (pile: number) => Cells;
}

/**
 * The place that a drop at `pointer` gives, or none outside the prompt. In its `own` pile a row takes the place
 * of the one under the pointer; in any other it goes between two. It depends on the pointer alone, and never lags.
 */
export function aim(
  { root, lists, cells }: Field,
  own: number | undefined,
  pointer: Point,
): Place | undefined {
  const distances = lists.map((list) =>
    distance(pointer, list.parentElement!.parentElement!.getBoundingClientRect()),
  );
  const pile = distances.indexOf(Math.min(...distances));
  const list = lists[pile]!;
  const scroller = list.parentElement!;

  // A player who drags a long pile to its end overshoots, so above and below such a pile still count.
  const whole = root.getBoundingClientRect();
  const isLong = list.offsetHeight > scroller.clientHeight;
  if (distance(isLong ? { x: pointer.x, y: whole.top } : pointer, whole) > 0) return undefined;

  // Over a heading or the buttons, the pointer means the nearest row in view, and not one scrolled away.
  const { top, bottom } = scroller.getBoundingClientRect();
  const point = pointIn(list, { x: pointer.x, y: Math.max(top, Math.min(pointer.y, bottom)) });
  return { pile, index: (pile === own ? cellAt : slotAt)(cells(pile), point) };
}
