// A bin on screen, as the pure geometry of layout/ sees it. Positions count from the corner of its list where
// reading starts, in layout pixels, which differ from the screen's in a scaled host.
import type { Box, Cells, Point } from "../layout/places.ts";
import { slotBox } from "../layout/plan.ts";
import { rowsBySlot, type BoardState } from "./board.ts";
import { isRightToLeft } from "./dom.ts";

export const scrollerIn = (bin: HTMLElement): HTMLElement => bin.querySelector(".mpk-scroller") ?? bin;
export const listIn = (bin: HTMLElement): HTMLElement => bin.querySelector("ol") ?? bin;

/** Where the rows rest, whatever slide they are in. */
export function cellsOf(state: Pick<BoardState, "table" | "plan">, pile: number, list: HTMLElement): Cells {
  const grid = state.plan.bins[pile]?.grid;
  if (grid) {
    const slots = rowsBySlot(state, pile).flatMap((row, slot) => (row ? [slot] : []));
    return {
      count: slots.length,
      across: grid.columns > 1,
      box: (index) => slotBox(grid, slots[index] ?? 0),
    };
  }
  const boxes: Box[] = [];
  function measure(index: number): Box {
    const { offsetTop, offsetWidth, offsetHeight } = list.children[index] as HTMLElement;
    return { left: 0, top: offsetTop, width: offsetWidth, height: offsetHeight };
  }
  return { count: list.children.length, across: false, box: (index) => (boxes[index] ??= measure(index)) };
}

/** Measures a list, and from then on tells where a point on screen is, in the terms of `cellsOf`. */
export function pointsIn(list: HTMLElement): (point: Point) => Point {
  const { left, right, top, width } = list.getBoundingClientRect();
  const scale = width && list.offsetWidth / width;
  const isMirrored = isRightToLeft(list);
  return ({ x, y }) => ({ x: (isMirrored ? right - x : x - left) * scale, y: (y - top) * scale });
}
