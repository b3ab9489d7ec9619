// How large a cell can be if the piles are to fit however the cards are spread over the bins.
import type { Content, Room, Size } from "./plan.ts";

// piles.css draws with the same sizes.
const PADDING = 3;
export const SPACING = 4;
const END_NAME = 0.875;
/** Side by side, a bin with cards needs the width of its name and its button, and an empty one of its name. */
const NARROWEST_BIN = { filled: 8.75, empty: 6.5 };
const EMPTY_SLOT = 2.5;

export interface Grid {
  stacked: boolean;
  lanes: number;
  tight: boolean;
}

/** One way to spread the cards, along one axis: the cells in a line, and all the pixels that are not cells. */
type Span = [cells: number, rest: number];

const narrowestFilled = (tight: boolean): number => NARROWEST_BIN[tight ? "empty" : "filled"];

/** For each number of bins in use, the spread that takes the most room. */
function spans(
  { items, bins }: Content,
  { rem, target, gap }: Room,
  { stacked, lanes, tight }: Grid,
): [Span[], Span[]] {
  const heading = bins > 1 ? Math.max(target, 2.25 * rem) : 1.5 * rem;
  const endName = tight ? 0 : END_NAME * rem;
  const filled = stacked ? heading + endName + PADDING : 2 * PADDING;
  const empty = stacked ? heading + (tight ? 0 : EMPTY_SLOT * rem) + PADDING : NARROWEST_BIN.empty * rem;
  const along = Array.from({ length: Math.min(bins, items) }, (_, index): Span[] => {
    const used = index + 1;
    const cells = used + Math.floor((items - used) / lanes);
    const rest = (bins - 1) * gap + used * filled + (bins - used) * empty + (cells - used) * SPACING;
    // All bins but one may hold a single column, and be wider than that for the sake of their headings.
    const widened: Span = [cells - index, rest + index * (narrowestFilled(tight) * rem - filled)];
    return stacked ? [[cells, rest]] : [[cells, rest], widened];
  }).flat();
  const frame = stacked ? 2 * PADDING : heading + endName + PADDING;
  const across: Span[] = [[lanes, frame + (lanes - 1) * SPACING]];
  return stacked ? [across, along] : [along, across];
}

export function largestCell(content: Content, room: Room, grid: Grid): Size {
  const [wide, high] = spans(content, room, grid);
  const share = (space: number, all: Span[]): number =>
    Math.floor(Math.min(...all.map(([cells, rest]) => (space - rest) / cells)));
  const used = Math.min(content.bins, content.items);
  const headings =
    (used * narrowestFilled(grid.tight) + (content.bins - used) * NARROWEST_BIN.empty) * room.rem;
  const binsFit = grid.stacked || headings + (content.bins - 1) * room.gap <= room.width;
  return { width: binsFit ? share(room.width, wide) : 0, height: share(room.height, high) };
}

export function heightFor(content: Content, room: Room, grid: Grid, cell: Size): number {
  return Math.ceil(
    Math.max(...spans(content, room, grid)[1].map(([cells, rest]) => cells * cell.height + rest)),
  );
}

/** How many cells of at least this width fit side by side in so many bins, and how wide each then is. */
export function fillWidth(room: Room, bins: number, least: number): { columns: number; width: number } {
  // A pile that scrolls may lose this much to its scroll bar.
  const inner = room.width - (bins - 1) * room.gap - bins * (2 * PADDING + (room.target < 44 ? 12 : 0));
  const columns = Math.max(1, Math.floor((inner + SPACING) / (least + SPACING)));
  return { columns, width: Math.floor((inner + SPACING) / columns - SPACING) };
}
