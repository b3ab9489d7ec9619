import type { CSSProperties, ReactNode } from "react";
import { rowsBySlot, useBoardState, type BoardState } from "../board/board.ts";
import type { Box } from "../layout/places.ts";
import { slotBox, type Grid } from "../layout/plan.ts";
import { endLabelId, endLabelPlace } from "./binText.ts";

interface EndLabelProps {
  /** The start of the ids in the bin. */
  binId: string;
  /** The index of the bin's pile. */
  pile: number;
}

/** The cell of the card at one end of a pile. */
function cellAtEnd(state: BoardState, pile: number, grid: Grid, end: "first" | "last"): Box {
  const slots = rowsBySlot(state, pile);
  return slotBox(grid, end === "first" ? slots.findIndex(Boolean) : slots.findLastIndex(Boolean));
}

function styleAt(cell: Box, grid: Grid, place: "rank" | "after"): CSSProperties {
  // In a fan, a face is higher than its cell.
  const bottom = cell.top + Math.max(cell.height, grid.face.height);
  return { insetInlineStart: cell.left, top: place === "after" ? bottom : cell.top, width: cell.width };
}

/** The label of a pile's end, such as "Drawn next", at the card that lies there. In the heading, BinHeading draws it. */
export function EndLabel({ binId, pile }: EndLabelProps): ReactNode {
  const state = useBoardState((whole) => whole);
  const place = endLabelPlace(state, pile);
  const ends = state.strings.pileNames[pile]?.ends;
  if (!ends?.shown || place === undefined || place === "heading") return null;

  // Without a grid, the label simply follows the list.
  const grid = state.plan.bins[pile]?.grid;
  const style = grid && styleAt(cellAtEnd(state, pile, grid, ends.shown), grid, place);
  return (
    <p
      className="mpk-end"
      id={endLabelId(binId, ends.shown)}
      data-part="end"
      data-end={ends.shown}
      data-at={grid && place}
      style={style}
    >
      {ends[ends.shown]}
    </p>
  );
}
