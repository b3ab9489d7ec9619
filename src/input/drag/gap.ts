import type { ClientRect } from "@dnd-kit/core";
import { rectSortingStrategy, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { SPACING } from "../../layout/grid.ts";
import { lineOf, type Box, type Cells, type Point } from "../../layout/places.ts";
import type { Size } from "../../layout/plan.ts";

/** Where a drop would land, and how far the rows of that pile slide to make room, by index. */
export interface Gap {
  box: Box;
  slides: Map<number, Point>;
}

/** The least that rows part by in a bin with no room to spare. Bins never grow in a drag, or targets would move. */
const SLIT = 20;

/** Rows further than this from the gap are out of sight, and need not slide. */
const REACH = 80;

const toRect = (box: Box): ClientRect => ({
  ...box,
  right: box.left + box.width,
  bottom: box.top + box.height,
});

/** For a row that stays in its pile. In a single column, rows may differ in height. */
export function gapWithin(cells: Cells, from: number, to: number): Gap {
  const low = Math.max(Math.min(from, to), to - REACH);
  const high = Math.min(Math.max(from, to), to + REACH);
  const rects = Array.from({ length: high - low + 1 }, (_, index) => toRect(cells.box(low + index)));
  const activeNodeRect = toRect(cells.box(from));
  const activeIndex = from < to ? 0 : high - low;
  const strategy = cells.direction ? rectSortingStrategy : verticalListSortingStrategy;
  const slides = new Map<number, Point>();
  for (const index of rects.keys()) {
    if (index === activeIndex) continue;
    slides.set(low + index, strategy({ rects, activeNodeRect, activeIndex, overIndex: to - low, index })!);
  }
  const { left, top, width, height } = cells.box(to);
  const box = {
    left,
    width,
    top: from < to ? top + height - activeNodeRect.height : top,
    height: activeNodeRect.height,
  };
  return { box, slides };
}

/** For a row that joins a pile, whose visible part has the size `view`. */
export function gapBetween(cells: Cells, slot: number, dragged: Size, view: Size): Gap {
  const { count, direction } = cells;
  const slides = new Map<number, Point>();
  if (count === 0)
    return { box: { left: 3, top: 0, width: view.width - 6, height: view.height - 3 }, slides };

  const next = cells.box(Math.min(slot, count - 1));
  const last = direction ? lineOf(cells, Math.min(slot, count - 1))[1] : count - 1;
  const end = toRect(cells.box(last));
  const spare =
    direction === 0 ? view.height - end.bottom : direction > 0 ? view.width - end.right : end.left;
  const size = Math.min(direction ? dragged.width : dragged.height, Math.max(spare - 2 * SPACING, SLIT));
  const by = size + SPACING;
  for (let index = slot; index <= Math.min(last, slot + REACH); index++) {
    slides.set(index, direction ? { x: by * direction, y: 0 } : { x: 0, y: by });
  }
  // After the last row, a gap that has no room lies over that row's edge.
  const overlap = slot < count ? 0 : Math.max(0, by - spare);
  if (direction === 0) {
    return {
      box: { ...next, top: slot < count ? next.top : end.bottom + SPACING - overlap, height: size },
      slides,
    };
  }
  const start = slot < count ? 0 : next.width + SPACING - overlap;
  const left = direction > 0 ? next.left + start : next.left + next.width - start - size;
  return { box: { ...next, left, width: size }, slides };
}
