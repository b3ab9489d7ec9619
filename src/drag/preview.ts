// How a bin shows a drop before it is made: its rows slide aside, and open a gap. Holes close only on the drop.
import type { ClientRect } from "@dnd-kit/core";
import { rectSortingStrategy, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { rowsBySlot, type BoardState, type DragPreview } from "../board/board.ts";
import type { Box, Cells, Point, Size } from "../layout/places.ts";
import { slotBox, type Grid } from "../layout/plan.ts";
import { move, moveItem, swap, type Piles } from "../model/piles.ts";
import { capacityOf } from "../model/rules.ts";
import { isReordering, placeAmongItems, type Dragged, type Target } from "./dragged.ts";
import type { BinSurvey, FreeCell, Survey } from "./survey.ts";

/** Rows that are further than this from the gap are out of sight, and need not slide. */
const MOST_SLIDING_ROWS = 120;

/** A gap among rows, and what it takes to open it. */
interface Opening {
  /** The box that the dragged row would take. */
  gap: Box;
  /** How far each row slides from where it rests, by its index. */
  slides: Map<number, Point>;
}

function toRect(box: Box): ClientRect {
  return { ...box, right: box.left + box.width, bottom: box.top + box.height };
}

/** Asks dnd-kit how the other rows slide when the row at index `from` goes to index `to`. */
function slidesFor({ box, across }: Cells, from: number, to: number): Opening["slides"] {
  const first = Math.max(Math.min(from, to), to - MOST_SLIDING_ROWS);
  const last = Math.min(Math.max(from, to), to + MOST_SLIDING_ROWS);
  // dnd-kit is given only the rows from `first` to `last`, so its indexes count from `first`.
  const rects = Array.from({ length: last - first + 1 }, (_, index) => toRect(box(first + index)));
  const activeNodeRect = toRect(box(from));
  const activeIndex = from < to ? 0 : last - first;
  const overIndex = to - first;
  // Only the strategy for a vertical list copes with rows that differ in height.
  const isEven = across || rects.every(({ height }) => height === activeNodeRect.height);
  const strategy = isEven ? rectSortingStrategy : verticalListSortingStrategy;

  const slides = new Map<number, Point>();
  for (const index of rects.keys()) {
    if (index === activeIndex) continue;
    const slide = strategy({ rects, activeNodeRect, activeIndex, overIndex, index });
    if (slide) slides.set(first + index, slide);
  }
  return slides;
}

/** The opening for a row that goes from one index to another in its own pile. */
function openWithinPile(cells: Cells, from: number, to: number): Opening {
  const { height } = cells.box(from);
  const taken = cells.box(to);
  // The two rows may differ in height. A row that goes down ends where the other ended.
  const top = from < to ? taken.top + taken.height - height : taken.top;
  return { gap: { ...taken, top, height }, slides: slidesFor(cells, from, to) };
}

/** The opening for a row that is new to the pile. It is treated as a row that lay in the free cell, and moves from there. */
function openForNewRow(cells: Cells, free: FreeCell, to: number): Opening {
  const withoutNewRow = (index: number): number => (index > free.index ? index - 1 : index);
  const box = (index: number): Box => (index === free.index ? free.box : cells.box(withoutNewRow(index)));
  const { gap, slides } = openWithinPile({ ...cells, box }, free.index, to);
  return { gap, slides: new Map(Array.from(slides, ([index, slide]) => [withoutNewRow(index), slide])) };
}

/** The hole, or the slot after the last, that is nearest to index `to`, so that the fewest rows have to slide. */
function freeCellInGrid(grid: Grid, slotRows: readonly unknown[], capacity: number, to: number): FreeCell {
  let rowsBefore = 0;
  let best = { slot: 0, index: Infinity };
  for (let slot = 0; slot < Math.min(slotRows.length + 1, capacity); slot++) {
    if (slotRows[slot]) rowsBefore++;
    else if (Math.abs(rowsBefore - to) < Math.abs(best.index - to)) best = { slot, index: rowsBefore };
  }
  return { box: slotBox(grid, best.slot), index: best.index };
}

/** A bin with no grid has no holes, so its free cell is under its last row. */
function freeCellUnderRows({ count, box }: Cells, size: Size, rowGap = 0): FreeCell {
  const top = count > 0 ? toRect(box(count - 1)).bottom + rowGap : 0;
  return { box: { ...size, left: 0, top }, index: count };
}

function openingFor(
  state: BoardState,
  dragged: Dragged,
  cells: Cells,
  { pile, index, hole }: Target,
): Opening {
  if (hole) return { gap: hole, slides: new Map() };
  if (isReordering(dragged, pile)) return openWithinPile(cells, dragged.from.index, index);
  const grid = state.plan.bins[pile]?.grid;
  const free = grid
    ? freeCellInGrid(grid, rowsBySlot(state, pile), capacityOf(state.question, pile), index)
    : freeCellUnderRows(cells, dragged.size, state.room?.rowGap);
  return openForNewRow(cells, free, index);
}

function pilesAfterDrop(dragged: Dragged, target: Target): Piles {
  const { piles, key, member } = dragged;
  if (member === undefined) return move(piles, key, target);
  return moveItem(piles, member, placeAmongItems(dragged, target));
}

function cellsIn({ bins }: Survey, pile: number): Cells {
  return (bins[pile] as BinSurvey).cells;
}

/** The dragged row and the only card of a full bin take each other's boxes, and no other row moves. */
function previewOfSwap(
  survey: Survey,
  { piles, key, from }: Dragged,
  pile: number,
  displaced: number,
): DragPreview {
  return {
    piles: swap(piles, key, displaced),
    pile,
    gap: cellsIn(survey, pile).box(0),
    slides: new Map(),
    swap: { key: displaced, box: cellsIn(survey, from.pile).box(from.index) },
  };
}

/** With no target, or one that refuses the row, the gap is where the row came from. */
export function previewOf(
  state: BoardState,
  survey: Survey,
  dragged: Dragged,
  target: Target | undefined,
): DragPreview {
  if (!target || target.refusal) return previewOf(state, survey, dragged, dragged.from);
  const { pile, displaced } = target;
  if (displaced !== undefined) return previewOfSwap(survey, dragged, pile, displaced);

  const opening = openingFor(state, dragged, cellsIn(survey, pile), target);
  const slides = new Map<number, Point>();
  for (const [index, { x, y }] of opening.slides) {
    const row = dragged.piles[pile]?.[index];
    // Cells count in reading direction, and CSS translates from left to right.
    if (row) slides.set(row[0], { x: dragged.isMirrored ? -x : x, y });
  }
  return { piles: pilesAfterDrop(dragged, target), pile, gap: opening.gap, slides };
}
