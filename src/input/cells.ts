// A pile's elements, as the pure geometry of layout/ sees them.
import type { Box, Cells, Point } from "../layout/places.ts";
import { isRightToLeft } from "./elements.ts";

/**
 * Offsets tell where a row rests, whatever slide or glide it is in. They count from the top of the pile's
 * scrolling content, in layout pixels, which differ from the screen's in a scaled host. Each is read once.
 */
export function cellsOf(list: HTMLElement, across: boolean): Cells {
  const boxes: Box[] = [];
  return {
    count: list.children.length,
    direction: !across ? 0 : isRightToLeft(list) ? -1 : 1,
    box: (index) => (boxes[index] ??= boxOf(list.children[index] as HTMLElement)),
  };
}

function boxOf({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Box {
  return { left: offsetLeft, top: offsetTop, width: offsetWidth, height: offsetHeight };
}

/** A point on screen, in the terms of `cellsOf`. */
export function pointIn(list: HTMLElement, { x, y }: Point): Point {
  const scroller = list.parentElement!;
  const { left, top, width } = scroller.getBoundingClientRect();
  const scale = width && scroller.offsetWidth / width;
  return { x: (x - left) * scale - scroller.clientLeft, y: (y - top) * scale + scroller.scrollTop };
}
