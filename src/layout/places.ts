// Which place of a pile is at a point. A list is a grid of one column, so one interface serves both.

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A pile's cells where they rest, in reading order. */
export interface Cells {
  count: number;
  box: (index: number) => Box;
  /** Where the next cell is: to the right (1), to the left (-1), or below (0). */
  direction: 1 | -1 | 0;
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

/** The first and last cell of the line that this one is in. */
export function lineOf(cells: Cells, index: number): [first: number, last: number] {
  const { top } = cells.box(index);
  return [firstCell(cells, (box) => box.top >= top), firstCell(cells, (box) => box.top > top) - 1];
}

/** The cell under a point, or the nearest one in its line. The space between two lines counts for the upper. */
export function cellAt(cells: Cells, point: Point): number {
  const [first, last] = lineOf(cells, Math.max(0, firstCell(cells, ({ top }) => top > point.y) - 1));
  let nearest = first;
  for (let index = first + 1; index <= last; index++) {
    if (distance(point, cells.box(index)) < distance(point, cells.box(nearest))) nearest = index;
  }
  return nearest;
}

/** Where a new cell would go: before or after the nearest one, by halves. */
export function slotAt(cells: Cells, point: Point): number {
  if (cells.count === 0) return 0;
  const last = cells.box(cells.count - 1);
  if (point.y > last.top + last.height) return cells.count;
  const index = cellAt(cells, point);
  const { left, top, width, height } = cells.box(index);
  const past = cells.direction ? (point.x - left - width / 2) * cells.direction : point.y - top - height / 2;
  return past > 0 ? index + 1 : index;
}
