// Where a drop would land, and how the rows part to show it.
import type { ClientRect } from "@dnd-kit/core";
import { rectSortingStrategy, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { listIn, pointIn } from "../board/cells.ts";
import { cellAt, distance, indexBetween, type Box, type Cells, type Point } from "../layout/places.ts";
import { slotBox, type Grid } from "../layout/plan.ts";
import type { Place } from "../model/piles.ts";

/** Rows further than this from the gap are out of sight, and need not slide. */
const REACH = 120;
/** Between two rows that are as tall as their text, as in row.css. */
const ROW_SPACING = 4;

/** A bin as a drag sees it. */
export interface Target {
  bin: HTMLElement;
  scroller: HTMLElement;
  cells: () => Cells;
}

/**
 * The place that a drop at `pointer` gives, or none outside the prompt. In its `own` pile a row takes the place
 * of the one under the pointer; in any other it goes between two. It depends on the pointer alone, and never lags.
 */
export function aim(
  root: Element,
  targets: readonly Target[],
  own: number | undefined,
  pointer: Point,
): Place | undefined {
  const distances = targets.map(({ bin }) =>
    targets.length > 1 ? distance(pointer, bin.getBoundingClientRect()) : 0,
  );
  const pile = distances.indexOf(Math.min(...distances));
  const target = targets[pile];
  if (!target) return undefined;
  const { scroller, cells } = target;
  const list = listIn(scroller);

  // A player who drags a long pile to its end overshoots, so above and below such a pile still count.
  const whole = root.getBoundingClientRect();
  const isLong = list.offsetHeight > scroller.clientHeight;
  if (distance(isLong ? { x: pointer.x, y: whole.top } : pointer, whole) > 0) return undefined;

  // Over a heading or the buttons, the pointer means the nearest row in view, and not one scrolled away.
  const { top, bottom } = scroller.getBoundingClientRect();
  const point = pointIn(list, { x: pointer.x, y: Math.max(top + 1, Math.min(pointer.y, bottom)) });
  return { pile, index: (pile === own ? cellAt : indexBetween)(cells(), point) };
}

const toRect = (box: Box): ClientRect => ({
  ...box,
  right: box.left + box.width,
  bottom: box.top + box.height,
});

/**
 * The gap at `to`, and how far each row slides from where it rests, by index. A row from another bin has no
 * `from`: it counts as one more at the end. In a grid the rows also close their holes, as they will on the drop.
 */
export function part(
  cells: Cells,
  grid: Grid | undefined,
  dragged: Box,
  to: number,
  from = cells.count,
): { gap: Box; slides: Map<number, Point> } {
  function closed(index: number): Box {
    if (grid) return slotBox(grid, index);
    if (index < cells.count) return cells.box(index);
    const last = index > 0 ? toRect(cells.box(index - 1)) : undefined;
    return { ...dragged, top: last ? last.bottom + ROW_SPACING : 0 };
  }
  const low = Math.max(0, to - REACH);
  const high = Math.min(Math.max(cells.count - 1, from), to + REACH);
  const activeNodeRect = toRect(closed(from));
  const activeIndex = Math.max(low, Math.min(from, high)) - low;
  const [first, last] = grid
    ? [0, high - low]
    : [Math.min(activeIndex, to - low), Math.max(activeIndex, to - low)];
  const rects: ClientRect[] = [];
  for (let index = first; index <= last; index++) rects[index] = toRect(closed(low + index));

  const strategy = grid ? rectSortingStrategy : verticalListSortingStrategy;
  const slides = new Map<number, Point>();
  rects.forEach((rect, index) => {
    const slide =
      index !== activeIndex && strategy({ rects, activeNodeRect, activeIndex, overIndex: to - low, index });
    if (!slide) return;
    const resting = cells.box(low + index);
    const [x, y] = [rect.left + slide.x - resting.left, rect.top + slide.y - resting.top];
    if (x || y) slides.set(low + index, { x, y });
  });
  const { height } = activeNodeRect;
  const taken = closed(to);
  return {
    gap: { ...taken, top: from < to ? taken.top + taken.height - height : taken.top, height },
    slides,
  };
}
