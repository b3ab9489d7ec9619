// Measures a bin on screen for the pure geometry of layout/. Positions there count from the corner of the bin's list
// where reading starts. They are in layout pixels, which differ from the screen's if the host scales the prompt.
import type { Box, Cells, Point } from "../layout/places.ts";
import { slotBox, type Grid } from "../layout/plan.ts";
import type { Row } from "../model/piles.ts";
import { rowsBySlot, type BoardState } from "./board.ts";
import { isRightToLeft } from "./dom.ts";

export const scrollerIn = (bin: HTMLElement): HTMLElement => bin.querySelector(".mpk-scroller") ?? bin;
export const listIn = (bin: HTMLElement): HTMLElement => bin.querySelector("ol") ?? bin;

/** In a grid, each row's box follows from its slot. */
function cellsInGrid(grid: Grid, slotRows: readonly (Row | undefined)[]): Cells {
  const slots = slotRows.flatMap((row, slot) => (row ? [slot] : []));
  return { count: slots.length, across: grid.columns > 1, box: (index) => slotBox(grid, slots[index] ?? 0) };
}

/** Without a grid, rows are as tall as their text. Each is measured when it is first asked for. */
function measuredCells(list: HTMLElement): Cells {
  const boxes: Box[] = [];
  function box(index: number): Box {
    const known = boxes[index];
    if (known) return known;
    const { offsetTop, offsetWidth, offsetHeight } = list.children[index] as HTMLElement;
    boxes[index] = { left: 0, top: offsetTop, width: offsetWidth, height: offsetHeight };
    return boxes[index];
  }
  return { count: list.children.length, across: false, box };
}

/** The boxes of a bin's rows at rest. A row that has slid aside for a drag still counts as in its place. */
export function cellsOf(state: Pick<BoardState, "table" | "plan">, pile: number, list: HTMLElement): Cells {
  const grid = state.plan.bins[pile]?.grid;
  return grid ? cellsInGrid(grid, rowsBySlot(state, pile)) : measuredCells(list);
}

/** Measures a list once, and returns a function that turns a point on screen into a point in that list. */
export function pointsIn(list: HTMLElement): (point: Point) => Point {
  const { left, right, top, width } = list.getBoundingClientRect();
  const scale = width > 0 ? list.offsetWidth / width : 0;
  const isMirrored = isRightToLeft(list);
  return ({ x, y }) => ({ x: (isMirrored ? right - x : x - left) * scale, y: (y - top) * scale });
}
