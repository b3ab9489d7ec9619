// A bin that cannot show all its cards scrolls. Its cells are as small as they may be, so that it shows many.
import { leastButtonsWidth } from "../buttons.ts";
import type { BinContext, Candidate } from "../context.ts";
import type { Size } from "../places.ts";
import { gridSize } from "../plan.ts";
import { FORM_POINTS } from "../scores.ts";
import { scrollBarWidth } from "../sizes.ts";
import { cardSpacing, fitCardWithRankInFoot } from "./card.ts";
import { fitName, NAME_REM, wholeNameWidth, wideSpacing } from "./wide.ts";

/** A swipe on a rank drags its card. A cell is much wider than its rank, so that most of the bin is left for scrolling. */
const CELL_MIN_WIDTH_REM = { name: 8.75, card: 9, cardWithOracle: 13 };

/** As many columns of at least `minWidth` as there is room for, and the width that each then has. */
function columnsIn(width: number, minWidth: number, spacing: number): { columns: number; cellWidth: number } {
  const columns = Math.max(1, Math.floor((width + spacing) / (minWidth + spacing)));
  return { columns, cellWidth: (width + spacing) / columns - spacing };
}

function fitSmallCards({ width, height }: Size, context: BinContext): Candidate | undefined {
  const { content, room, sizes } = context;
  const minWidth = CELL_MIN_WIDTH_REM[content.hasOracles ? "cardWithOracle" : "card"] * room.rem;
  const { columns, cellWidth } = columnsIn(width, minWidth, cardSpacing(sizes));
  return fitCardWithRankInFoot({ width: cellWidth, height }, columns, context);
}

function fitSmallNames({ width }: Size, context: BinContext): Candidate | undefined {
  const { rem, buttonSize } = context.room;
  const widthForName = wholeNameWidth(context) + leastButtonsWidth(context) + NAME_REM.spareWidth * rem;
  const minWidth = Math.max(widthForName, CELL_MIN_WIDTH_REM.name * rem);
  const { columns, cellWidth } = columnsIn(width, minWidth, wideSpacing(context.sizes));
  const height = Math.max(buttonSize, NAME_REM.wrappedHeight * rem);
  return fitName({ width: cellWidth, height }, columns, context);
}

/** Returns undefined if the space cannot show even one line of cells whole. */
export function fitScrolling(space: Size, context: BinContext): Candidate | undefined {
  const { bin, room, onlyCards } = context;
  const view = { width: space.width - scrollBarWidth(room), height: space.height };
  const candidate = onlyCards ? fitSmallCards(view, context) : fitSmallNames(view, context);
  if (!candidate || candidate.grid.cell.height > view.height) return undefined;

  // The square root makes the first few cards in view count the most, so that no bin is left with a sliver.
  const shareInView = Math.min(1, view.height / gridSize(candidate.grid, bin.capacity).height);
  return { ...candidate, scrolls: true, score: FORM_POINTS.scrolling * Math.sqrt(shareInView) };
}
