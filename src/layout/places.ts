// Which place of a pile is at a point. A list is a grid of one column.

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
  /** How many rows there are. */
  count: number;
  /** The cell of the row with this index. */
  box: (index: number) => Box;
  /** Whether the next cell is beside this one, and not below it. */
  across: boolean;
}

/**
 * The index of the first cell for which `reached` is true, or the number of cells if there is none. This is a binary
 * search, so `reached` must be true for all later cells too.
 */
export function firstCell({ count, box }: Cells, reached: (box: Box) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (reached(box(middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** 0 for a point inside the box. */
export function distance({ x, y }: Point, { left, top, width, height }: Box): number {
  const across = Math.max(0, left - x, x - (left + width));
  const down = Math.max(0, top - y, y - (top + height));
  return Math.hypot(across, down);
}

/** The cell under a point, or the nearest one in its line. The space between two lines counts for the upper. */
export function cellAt(cells: Cells, point: Point): number {
  const firstBelowPoint = firstCell(cells, (box) => box.top > point.y);
  const lineTop = cells.box(Math.max(0, firstBelowPoint - 1)).top;
  const lineStart = firstCell(cells, (box) => box.top >= lineTop);
  let nearest = lineStart;
  for (let index = lineStart + 1; index < cells.count && cells.box(index).top === lineTop; index++) {
    if (distance(point, cells.box(index)) < distance(point, cells.box(nearest))) nearest = index;
  }
  return nearest;
}

/** The index that a new row would get: before the nearest row, or after it if the point is past its middle. */
export function indexBetween(cells: Cells, point: Point): number {
  if (cells.count === 0 || point.y < cells.box(0).top) return 0;
  const last = cells.box(cells.count - 1);
  if (point.y > last.top + last.height) return cells.count;
  const index = cellAt(cells, point);
  const { left, top, width, height } = cells.box(index);
  const isPastMiddle = cells.across ? point.x > left + width / 2 : point.y > top + height / 2;
  return isPastMiddle ? index + 1 : index;
}
