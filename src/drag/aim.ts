// Where a drop would land, and how the rows part to show it.
import type { ClientRect } from "@dnd-kit/core";
import { rectSortingStrategy, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { rowsBySlot, type BoardState } from "../board/board.ts";
import { cellsOf, listIn, pointsIn, scrollerIn } from "../board/cells.ts";
import { treeOf } from "../board/dom.ts";
import {
  cellAt,
  distance,
  indexBetween,
  type Box,
  type Cells,
  type Point,
  type Size,
} from "../layout/places.ts";
import { slotBox, type Grid } from "../layout/plan.ts";
import type { Place } from "../model/piles.ts";

/** Rows further than this from the gap are out of sight, and need not slide. */
const REACH = 120;

/** The prompt and its bins, as they are on screen. Nothing moves in a drag but by scrolling, so this is seldom measured. */
export interface Survey {
  root: Box;
  isCoveredAt: (pointer: Point) => boolean;
  bins: {
    box: Box;
    view: DOMRect;
    isLong: boolean;
    pointIn: (pointer: Point) => Point;
    cells: Cells;
    hole: Free | undefined;
  }[];
}

/** Where a drop would put the dragged row. */
export interface Target extends Place {
  /** The hole that the row left in that bin, if the pointer is on it. */
  hole?: Box;
}

/** Whether something of the host's lies over the prompt at this point. The kit's own cover lies over everything. */
function isCoveredAt(root: Element, { x, y }: Point): boolean {
  const stack = treeOf(root).elementsFromPoint?.(x, y) ?? [];
  const [topmost = null] = stack.filter((element) => !element.matches(".mpk-cover"));
  return stack.includes(root) && !root.contains(topmost);
}

/** The hole that the row with this key has left in a bin. */
function holeOf(state: BoardState, pile: number, key: number | undefined): Free | undefined {
  const grid = state.plan.bins[pile]?.grid;
  const slots = state.table.slots[pile] ?? [];
  if (!grid || key === undefined || !slots.includes(key)) return undefined;
  const slot = slots.indexOf(key);
  const rows = rowsBySlot(state, pile);
  if (rows[slot]) return undefined;
  return { box: slotBox(grid, slot), index: rows.slice(0, slot).filter(Boolean).length };
}

export function survey(
  state: BoardState,
  root: Element,
  bins: readonly HTMLElement[],
  key: number | undefined,
): Survey {
  return {
    root: root.getBoundingClientRect(),
    isCoveredAt: (pointer) => isCoveredAt(root, pointer),
    bins: bins.map((bin, pile) => {
      const [scroller, list] = [scrollerIn(bin), listIn(bin)];
      return {
        box: bin.getBoundingClientRect(),
        view: scroller.getBoundingClientRect(),
        isLong: list.offsetHeight > scroller.clientHeight,
        pointIn: pointsIn(list),
        cells: cellsOf(state, pile, list),
        hole: holeOf(state, pile, key),
      };
    }),
  };
}

/**
 * The place that a drop at `pointer` gives, or none outside the prompt. In its `own` pile a row takes the place
 * of the one under the pointer; in any other it goes between two. It depends on the pointer alone, and never lags.
 */
export function aim(
  { root, bins, isCoveredAt }: Survey,
  own: number | undefined,
  pointer: Point,
): Target | undefined {
  if (isCoveredAt(pointer)) return undefined;
  const distances = bins.map(({ box }) => distance(pointer, box));
  const pile = distances.indexOf(Math.min(...distances));
  const bin = bins[pile];
  // A player who drags a long pile to its end overshoots, so above and below such a pile still count.
  if (!bin || distance(bin.isLong ? { x: pointer.x, y: root.top } : pointer, root) > 0) return undefined;
  // Over a heading or the buttons, the pointer means the nearest row in view, and not one scrolled away.
  const y = Math.max(bin.view.top + 1, Math.min(pointer.y, bin.view.bottom));
  const point = bin.pointIn({ x: pointer.x, y });
  if (bin.hole && distance(point, bin.hole.box) === 0)
    return { pile, index: bin.hole.index, hole: bin.hole.box };
  return { pile, index: (pile === own ? cellAt : indexBetween)(bin.cells, point) };
}

const toRect = (box: Box): ClientRect => ({
  ...box,
  right: box.left + box.width,
  bottom: box.top + box.height,
});

export interface Parting {
  gap: Box;
  /** How far each row slides from where it rests, by its index. */
  slides: Map<number, Point>;
}

/** How the rows part for the one that goes `from` one of their places `to` another. Holes close only on the drop. */
export function part({ box, across }: Cells, from: number, to: number): Parting {
  const low = Math.max(Math.min(from, to), to - REACH);
  const high = Math.min(Math.max(from, to), to + REACH);
  const rects = Array.from({ length: high - low + 1 }, (_, index) => toRect(box(low + index)));
  const activeNodeRect = toRect(box(from));
  const activeIndex = from < to ? 0 : high - low;
  // In a single column, rows may differ in height.
  const isEven = across || rects.every(({ height }) => height === activeNodeRect.height);
  const strategy = isEven ? rectSortingStrategy : verticalListSortingStrategy;
  const slides = new Map<number, Point>();
  for (const index of rects.keys()) {
    const slide =
      index !== activeIndex && strategy({ rects, activeNodeRect, activeIndex, overIndex: to - low, index });
    if (slide) slides.set(low + index, slide);
  }
  const { height } = activeNodeRect;
  const taken = box(to);
  return {
    gap: { ...taken, top: from < to ? taken.top + taken.height - height : taken.top, height },
    slides,
  };
}

/** A box that no row takes, and the index of the row that follows it. */
export interface Free {
  box: Box;
  index: number;
}

/** The same for a row from another bin, which counts as lying in a free box. */
export function partFor(cells: Cells, free: Free, to: number): Parting {
  const box = (index: number): Box =>
    index === free.index ? free.box : cells.box(index - Number(index > free.index));
  const { gap, slides } = part({ ...cells, box }, free.index, to);
  return {
    gap,
    slides: new Map(Array.from(slides, ([index, slide]) => [index - Number(index > free.index), slide])),
  };
}

/** The hole, or the slot after the last, that takes a new row at `to` with the fewest others making way. */
export function freeSlot(grid: Grid, slotRows: readonly unknown[], capacity: number, to: number): Free {
  let index = 0;
  let best = { slot: 0, index: Infinity };
  for (let slot = 0; slot < Math.min(slotRows.length + 1, capacity); slot++) {
    if (slotRows[slot]) index++;
    else if (Math.abs(index - to) < Math.abs(best.index - to)) best = { slot, index };
  }
  return { box: slotBox(grid, best.slot), index: best.index };
}

/** Among rows that are as tall as their text, the free box is under the last. */
export function freeLine({ count, box }: Cells, size: Size, rowGap = 0): Free {
  const top = count > 0 ? toRect(box(count - 1)).bottom + rowGap : 0;
  return { box: { ...size, left: 0, top }, index: count };
}
