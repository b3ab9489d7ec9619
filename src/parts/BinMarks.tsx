// What a bin draws among its rows: the holes that cards have left, the label of an end, and the gap in a drag.
import type { ReactNode } from "react";
import { useBoardState } from "../board/board.ts";
import { gridSize, slotBox, type Grid } from "../layout/plan.ts";
import type { Row } from "../model/piles.ts";
import { boxStyle } from "./binStyles.ts";
import { rankAfterDrop } from "./binText.ts";
import { EndLabel } from "./EndLabel.tsx";

interface BinMarksProps {
  /** The start of the ids in the bin. */
  binId: string;
  /** The index of the bin's pile. */
  pile: number;
  /** Rows that are as tall as their text have none. */
  grid: Grid | undefined;
  /** What lies in each slot: a row, or nothing for a hole. */
  slots: readonly (Row | undefined)[];
  /** How many rows lie above the bottom of the view, or just below it. */
  rowsReached: number;
}

/** Holes are drawn for so many slots past the rows near the view, since a long pile may leave thousands. */
const HOLES_PAST_VIEW = 300;

function drawHoles(grid: Grid, slots: BinMarksProps["slots"]): ReactNode[] {
  return slots.flatMap((row, slot) => {
    if (row) return [];
    return <div key={slot} className="mpk-hole" data-part="hole" style={boxStyle(slotBox(grid, slot))} />;
  });
}

export function BinMarks({ binId, pile, grid, slots, rowsReached }: BinMarksProps): ReactNode {
  const gap = useBoardState(({ drag }) => (drag?.preview.pile === pile ? drag.preview.gap : undefined));
  const gapRank = useBoardState((state) => gap && rankAfterDrop(state));
  const endLabel = <EndLabel binId={binId} pile={pile} />;
  const gapMark = gap && (
    <div className="mpk-gap" style={boxStyle(gap)} aria-hidden>
      {gapRank}
    </div>
  );

  if (!grid) {
    return (
      <>
        {endLabel}
        {gapMark && <div className="mpk-marks">{gapMark}</div>}
      </>
    );
  }
  return (
    <div className="mpk-marks" style={{ width: gridSize(grid, 1).width }}>
      {drawHoles(grid, slots.slice(0, rowsReached + HOLES_PAST_VIEW))}
      {endLabel}
      {gapMark}
    </div>
  );
}
