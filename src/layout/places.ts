// Which place of a pile is at a point, and where a look goes. A list is a grid of one column.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/** Where the rows of a pile rest, in reading order. */
export interface Cells {
  count: number;
  box: (index: number) => Box;
  /** Whether the next cell is beside this one, and not below it. */
  across: boolean;
}

/** The first cell that `reached` holds for, given that it holds for all later ones; else the number of cells. */
export function firstCell({ count, box }: Cells, reached: (box: Box) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(box(middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** 0 for a point inside the box. */
export function distance({ x, y }: Point, { left, top, width, height }: Box): number {
  return Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
}

/** The cell under a point, or the nearest one in its line. The space between two lines counts for the upper. */
export function cellAt(cells: Cells, point: Point): number {
  const { top } = cells.box(Math.max(0, firstCell(cells, (box) => box.top > point.y) - 1));
  let nearest = firstCell(cells, (box) => box.top >= top);
  for (let index = nearest + 1; index < cells.count && cells.box(index).top === top; index++) {
    if (distance(point, cells.box(index)) < distance(point, cells.box(nearest))) nearest = index;
  }
  return nearest;
}

/** The index that a new row would get: before or after the nearest one, by halves. */
export function indexBetween(cells: Cells, point: Point): number {
  if (cells.count === 0 || point.y < cells.box(0).top) return 0;
  const last = cells.box(cells.count - 1);
  if (point.y > last.top + last.height) return cells.count;
  const index = cellAt(cells, point);
  const { left, top, width, height } = cells.box(index);
  const past = cells.across ? point.x - left - width / 2 : point.y - top - height / 2;
  return past > 0 ? index + 1 : index;
}

/** The parts of `bounds` that lie below, above and to each side of `box`. */
export function sidesOf(box: Box, bounds: Box): Box[] {
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  return [
    { ...bounds, top: bottom, height: bounds.top + bounds.height - bottom },
    { ...bounds, height: box.top - bounds.top },
    { ...bounds, left: right, width: bounds.left + bounds.width - right },
    { ...bounds, width: box.left - bounds.left },
  ];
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
