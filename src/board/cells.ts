// A bin on screen, as the pure geometry of layout/ sees it. Positions count from the corner of its list where
// reading starts, in layout pixels, which differ from the screen's in a scaled host.
import type { Box, Cells, Point } from "../layout/places.ts";
import { slotBox } from "../layout/plan.ts";
import { lyingIn, type BoardState } from "./board.ts";
import { isRightToLeft } from "./dom.ts";

export const listIn = (scroller: HTMLElement): HTMLElement => scroller.querySelector("ol") ?? scroller;

/** Where the rows rest, whatever slide they are in. */
export function cellsOf(state: Pick<BoardState, "table" | "plan">, pile: number, list: HTMLElement): Cells {
  const grid = state.plan.bins[pile]?.grid;
  if (grid) {
    const slots = lyingIn(state, pile).flatMap((row, slot) => (row ? [slot] : []));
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

/** A point on screen, in the terms of `cellsOf`. */
export function pointIn(list: HTMLElement, { x, y }: Point): Point {
  const { left, right, top, width } = list.getBoundingClientRect();
  const scale = width && list.offsetWidth / width;
  return { x: (isRightToLeft(list) ? right - x : x - left) * scale, y: (y - top) * scale };
}
