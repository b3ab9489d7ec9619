// Where a look can go: next to its card, without covering it or leaving the screen.
import type { Box, Size } from "./places.ts";

/** The parts of `bounds` that lie below, above, to the right and to the left of `box`. */
export function sidesOf(box: Box, bounds: Box): Box[] {
  const right = box.left + box.width;
  const bottom = box.top + box.height;
  return [
    { ...bounds, top: bottom, height: bounds.top + bounds.height - bottom },
    { ...bounds, height: box.top - bounds.top },
    { ...bounds, left: right, width: bounds.left + bounds.width - right },
    { ...bounds, width: box.left - bounds.left },
  ];
}

/** If the limits conflict, `min` wins. */
function clamp(wanted: number, min: number, max: number): number {
  return Math.max(min, Math.min(wanted, max));
}

/** Where a box of this size is nearest to the middle of `card` without leaving `region`. */
export function nearestIn(region: Box, card: Box, { width, height }: Size): { left: number; top: number } {
  return {
    left: clamp(card.left + (card.width - width) / 2, region.left, region.left + region.width - width),
    top: clamp(card.top + (card.height - height) / 2, region.top, region.top + region.height - height),
  };
}
