import type { CSSProperties, ReactNode } from "react";
import { rowsBySlot, useBoardState, type BoardState } from "../board/board.ts";
import type { Box, Point } from "../layout/places.ts";
import { slotBox, type Grid } from "../layout/plan.ts";
import { endLabelId, endLabelPlace } from "./binText.ts";

interface EndLabelProps {
  /** The start of the ids in the bin. */
  binId: string;
  /** The index of the bin's pile. */
  pile: number;
}

/** Where a row is seen: in a cell, or slid aside from that cell by a drag. */
interface Spot {
  cell: Box;
  slide?: Point | undefined;
}

/** Where the row at one end of a pile is seen. In a drag, that is the row which a drop would leave there. */
function positionOfEnd(state: BoardState, pile: number, grid: Grid, end: "first" | "last"): Spot | undefined {
  const { drag, table } = state;
  const rows = (drag?.preview.piles ?? table.piles)[pile];
  const item = rows?.at(end === "first" ? 0 : -1)?.[0];
  if (item === undefined) return undefined;
  if (drag && item === (drag.member ?? drag.key)) return { cell: drag.preview.gap };
  if (item === drag?.preview.swap?.key) return { cell: drag.preview.swap.box };

  for (const [slot, row] of rowsBySlot(state, pile).entries()) {
    if (row?.includes(item)) return { cell: slotBox(grid, slot), slide: drag?.preview.slides.get(row[0]) };
  }
  return undefined;
}

function styleAt({ cell, slide }: Spot, grid: Grid, place: "rank" | "after"): CSSProperties {
  // In a fan, a face is higher than its cell.
  const bottom = cell.top + Math.max(cell.height, grid.face.height);
  return {
    insetInlineStart: cell.left,
    top: place === "after" ? bottom : cell.top,
    width: cell.width,
    translate: slide && `${slide.x}px ${slide.y}px`,
  };
}

/** The label of a pile's end, such as "Drawn next", at the card that lies there. In the heading, BinHeading draws it. */
export function EndLabel({ binId, pile }: EndLabelProps): ReactNode {
  const state = useBoardState((whole) => whole);
  const place = endLabelPlace(state, pile);
  const ends = state.strings.pileNames[pile]?.ends;
  if (!ends?.shown || place === undefined || place === "heading") return null;

  // Without a grid, the label simply follows the list.
  const grid = state.plan.bins[pile]?.grid;
  let style: CSSProperties | undefined;
  if (grid) {
    const position = positionOfEnd(state, pile, grid, ends.shown);
    // The pile's only card is being dragged away.
    if (!position) return null;
    style = styleAt(position, grid, place);
  }
  return (
    <p
      className="mpk-end"
      id={endLabelId(binId, ends.shown)}
      data-part="end"
      data-end={ends.shown}
      data-at={grid ? place : undefined}
      style={style}
    >
      {ends[ends.shown]}
    </p>
  );
}
