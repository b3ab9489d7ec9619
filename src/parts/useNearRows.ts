// Only the rows near a bin's view get a face and buttons. This follows which those are, as the bin scrolls or changes.
import { dequal } from "dequal";
import { useEffect, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
import { useBoard, useBoardState, type BoardState } from "../board/board.ts";
import { cellsOf, listIn, pointsIn } from "../board/cells.ts";
import { windowOf } from "../board/dom.ts";
import { listenAround, stopAll, watchSize } from "../board/listeners.ts";
import { firstCell } from "../layout/places.ts";
import type { BinPlan, Room } from "../layout/plan.ts";
import type { Pile } from "../model/piles.ts";

/** How many rows count as near where nothing can be measured: on a server, and in jsdom. */
const UNMEASURED_ROWS = { server: 10, jsdom: 60 };
/** The least height of a row that is as tall as its text, with the space after it. In a narrow room its text wraps. */
const ROW_HEIGHT_REM = { wide: 3.25, narrow: 4.25 };
const NARROW_ROOM_REM = 36;
/** Heights are rounded to whole pixels, so a difference of this much may be none. */
const ROUNDING_PX = 1;

/** How far beyond the view to look for rows, in pixels. */
interface Margins {
  /** Each row this close to the view must be near. */
  needed: number;
  /** If one is not, all the rows this close become near, so that the next few scrolls render nothing. */
  ahead: number;
}

const AT_REST: Margins = { needed: 0, ahead: 0 };
/** A browser paints a scroll before it tells the page, so rows must be drawn before they reach the view. */
const WHILE_SCROLLING: Margins = { needed: 100, ahead: 400 };

/** Some rows of a bin, by their indices on screen. Holes are not counted. */
interface RowRange {
  /** The first row in the range. */
  from: number;
  /** The first row after it. */
  to: number;
}

/** The rows in or near a bin's view, and what lies outside it. */
export interface NearRows extends RowRange {
  /** Whether the list is higher than the view. */
  overflows: boolean;
  /** Whether the list goes on below the view. */
  hasMoreBelow: boolean;
  /** How many rows the list had when this was measured. */
  rowCount: number;
}

/** About how many rows a bin shows at once. */
export function rowsPerScreen({ grid, box }: BinPlan, room: Room): number {
  if (grid && box) return Math.ceil(box.height / (grid.cell.height + grid.spacing)) * grid.columns;
  const isNarrow = room.width < NARROW_ROOM_REM * room.rem;
  const rowHeight = (isNarrow ? ROW_HEIGHT_REM.narrow : ROW_HEIGHT_REM.wide) * room.rem;
  return Math.ceil(room.height / rowHeight);
}

/** The first render comes before any measuring. A good guess saves drawing the pile a second time. */
function guessNearRows(bin: BinPlan, room: Room | undefined, rowCount: number): NearRows {
  const to = room ? rowsPerScreen(bin, room) : UNMEASURED_ROWS.server;
  const overflows = rowCount > to;
  return { from: 0, to, overflows, hasMoreBelow: overflows, rowCount };
}

/** The rows within `margin` pixels of the part of the scroller that is in the window. */
function rowsWithin(state: BoardState, pile: number, scroller: HTMLElement, margin: number): RowRange {
  if (!state.room) return { from: 0, to: UNMEASURED_ROWS.jsdom };
  const list = listIn(scroller);
  const view = scroller.getBoundingClientRect();
  const toListPoint = pointsIn(list);
  const top = toListPoint({ x: 0, y: Math.max(view.top, 0) }).y - margin;
  const bottom = toListPoint({ x: 0, y: Math.min(view.bottom, windowOf(list).innerHeight) }).y + margin;
  const cells = cellsOf(state, pile, list);
  return {
    from: firstCell(cells, (box) => box.top + box.height >= top),
    to: firstCell(cells, (box) => box.top > bottom),
  };
}

function measureOverflow(scroller: HTMLElement): Omit<NearRows, keyof RowRange> {
  const list = listIn(scroller);
  const hiddenHeight = list.offsetHeight - scroller.clientHeight;
  return {
    overflows: hiddenHeight > ROUNDING_PX,
    hasMoreBelow: hiddenHeight - scroller.scrollTop > ROUNDING_PX,
    rowCount: list.children.length,
  };
}

function nextRange(current: RowRange, needed: RowRange, ahead: RowRange): RowRange {
  // After a jump, as to the end of the pile, no scroll is under way, so nothing is drawn ahead.
  const hasJumped = needed.from > current.to || needed.to < current.from;
  if (hasJumped) return needed;
  const isCovered = needed.from >= current.from && needed.to <= current.to;
  return isCovered ? current : ahead;
}

/** The first row in view that has its face already. After a jump there is none. */
function firstRowWithFace(state: BoardState, pile: number, scroller: HTMLElement): HTMLElement | undefined {
  const { from, to } = rowsWithin(state, pile, scroller, 0);
  const { children } = listIn(scroller);
  for (let index = from; index < to; index++) {
    const row = children[index] as HTMLElement | undefined;
    if (row && !row.hasAttribute("data-far")) return row;
  }
  return undefined;
}

/**
 * Calls `draw`, and then scrolls `row` back to where it was. Rows above the view grow when they get their faces, and
 * push the others down. Chromium and Firefox make up for that themselves, but Safari has no `overflow-anchor` before
 * version 27.
 */
function keepRowStill(scroller: HTMLElement, row: HTMLElement, draw: () => void): void {
  const topInView = (): number => row.offsetTop - scroller.scrollTop;
  const before = topInView();
  draw();
  const shift = topInView() - before;
  if (Math.abs(shift) > ROUNDING_PX) scroller.scrollBy({ top: shift, behavior: "instant" });
}

/** Which rows of a bin are in or near its view. */
export function useNearRows(
  pile: number,
  bin: BinPlan,
  rows: Pile,
  scrollerRef: RefObject<HTMLElement | null>,
): NearRows {
  const board = useBoard();
  const room = useBoardState((state) => state.room);
  const [near, setNear] = useState(() => guessNearRows(bin, room, rows.length));

  // `rows` is among the dependencies so that a changed pile is measured again.
  useEffect(() => {
    const scroller = scrollerRef.current;
    if (!bin.scrolls || !scroller) return undefined;

    const measure = (margins: Margins): void => {
      const state = board.get();
      // A prompt that is hidden for a while keeps the rows that it had.
      if (state.room && scroller.clientHeight === 0) return;
      const overflow = measureOverflow(scroller);
      const needed = rowsWithin(state, pile, scroller, margins.needed);
      const ahead = margins === AT_REST ? needed : rowsWithin(state, pile, scroller, margins.ahead);
      setNear((current) => {
        const next = { ...nextRange(current, needed, ahead), ...overflow };
        return dequal(next, current) ? current : next;
      });
    };

    const list = listIn(scroller);
    const drawAhead = (): void => flushSync(() => measure(WHILE_SCROLLING));
    const handleScroll = ({ target }: Event): void => {
      // In a grid, a row keeps its height when it gets its face.
      const mayShift = !bin.grid && target === scroller;
      const anchor = mayShift ? firstRowWithFace(board.get(), pile, scroller) : undefined;
      if (anchor) keepRowStill(scroller, anchor, drawAhead);
      else drawAhead();
    };

    measure(AT_REST);
    return stopAll(
      listenAround(list, { scroll: handleScroll }),
      watchSize([list, scroller], () => measure(AT_REST)),
    );
  }, [board, pile, bin, rows, scrollerRef]);

  if (!bin.scrolls)
    return { from: 0, to: Infinity, overflows: false, hasMoreBelow: false, rowCount: rows.length };
  // A pile that has just grown is scrolled to its new row before it is measured, so it must be able to scroll already.
  const hasGrown = rows.length > near.rowCount;
  return hasGrown ? { ...near, overflows: true } : near;
}
