import type { Box } from "./places.ts";
import type { Size } from "./plan.ts";

const MARGIN = 6;

/**
 * The part of `bounds` that a look gets. It stands clear of its card and of the rest of that line wherever it can,
 * so that the next card can be tapped. Otherwise it gets all of `bounds`, and lies over the card.
 */
export function regionBeside(line: Box, bounds: Box, least: Size): Box {
  const [right, bottom] = [line.left + line.width, line.top + line.height];
  const sides: Box[] = [
    { ...bounds, top: bottom, height: bounds.top + bounds.height - bottom },
    { ...bounds, height: line.top - bounds.top },
    { ...bounds, left: right, width: bounds.left + bounds.width - right },
    { ...bounds, width: line.left - bounds.left },
  ];
  const share = ({ width, height }: Size): number => Math.min(width / least.width, height / least.height);
  const roomiest = sides.reduce((most, side) => (share(side) > share(most) ? side : most));
  const { left, top, width, height } = share(roomiest) >= 1 ? roomiest : bounds;
  return { left: left + MARGIN, top: top + MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

/** Where a box of this size is nearest to the middle of `card` without leaving `region`. */
export function nearestIn(region: Box, card: Box, { width, height }: Size): { left: number; top: number } {
  const clamp = (wanted: number, least: number, most: number): number =>
    Math.max(least, Math.min(wanted, most));
  return {
    left: clamp(card.left + (card.width - width) / 2, region.left, region.left + region.width - width),
    top: clamp(card.top + (card.height - height) / 2, region.top, region.top + region.height - height),
  };
}
