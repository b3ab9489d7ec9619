/** The space that the piles may take, and the sizes that all else is measured in. All are in pixels. */
export interface Room {
  width: number;
  height: number;
  rem: number;
  /** The least size of a button. */
  target: number;
  /** Between bins. */
  gap: number;
}

export interface Content {
  items: number;
  bins: number;
  triggers: boolean;
  pictures: boolean;
  /** The number of characters in the longest rules text. */
  longestText: number;
}

/** `"auto"` fits the room; `"cards"` always draws card-shaped faces; `"list"` always draws full rows. */
export type Layout = "auto" | "cards" | "list";

export interface Size {
  width: number;
  height: number;
}

/** How one prompt is laid out. It holds wherever the cards are moved, so the prompt keeps its size. */
export interface Plan {
  /** A card-shaped face; a wide face that is cut to its cell; or a row as tall as its text. */
  shape: "card" | "tile" | "row";
  /** Whether bins stand one above another, or else side by side. */
  stacked: boolean;
  /** The columns of a stacked bin, or the lines of one that stands beside others. */
  lanes: number;
  /** Where piles side by side scroll, the columns that they share. */
  sharedColumns?: number | undefined;
  /** The sizes below are absent for rows, and where nothing could be measured. */
  cell?: Size | undefined;
  height?: number | undefined;
  scrolls: boolean;
  /** The part of a card's cell that holds its buttons. */
  foot: number;
  /** Empty bins and the names of the ends give up their room to the cards. */
  tight: boolean;
  /** Where the buttons that are hidden at rest show: in room of their own, or over the face. */
  steps: "beside" | "over";
  /** Whether a cell has room at rest for a swap, or for a group's `Take one`. */
  spareButton: boolean;
  /** How much of a text card is drawn. */
  detail: "name" | "text";
  /** In a grid of names that have no room for a cost. */
  hidesCost?: boolean;
}

/** The columns of each pile, given how many rows each has. */
export function columnsOf({ stacked, lanes, sharedColumns }: Plan, counts: readonly number[]): number[] {
  if (stacked) return counts.map(() => lanes);
  if (!sharedColumns) return counts.map((count) => Math.max(1, Math.ceil(count / lanes)));
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => 1 + Math.floor(((sharedColumns - counts.length) * count) / total));
}

/** Whether the next place in a pile is beside a card, and not below it. */
export function runsAcross({ shape, stacked, lanes }: Plan, columns: number): boolean {
  return columns > 1 || (shape === "card" && !stacked && lanes === 1);
}

/** A list is a grid of one column. */
export function layoutOf(
  { shape, stacked, lanes, sharedColumns }: Plan,
  { items, bins }: Content,
): "cards" | "list" {
  const single = stacked ? lanes === 1 : (sharedColumns ?? (lanes < items ? Infinity : 0)) <= bins;
  return shape !== "card" && single ? "list" : "cards";
}
