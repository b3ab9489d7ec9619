// What a bin draws among its rows: holes (left by cards, or still to fill), the label of an end, and what a drop would do.
import type { ReactNode } from "react";
import { useBoardState } from "../board/board.ts";
import { gridWidth, slotBox, type BinPlan } from "../layout/plan.ts";
import { locate, type Row } from "../model/piles.ts";
import { isRanked } from "../model/rules.ts";
import { boxStyle } from "./binStyles.ts";
import { rankAfterDrop } from "./binText.ts";
import { EndLabel } from "./EndLabel.tsx";
import { RowFace } from "./RowFace.tsx";

interface BinMarksProps {
  /** The start of the ids in the bin. */
  binId: string;
  /** The index of the bin's pile. */
  pile: number;
  /** How the bin draws its rows. */
  bin: BinPlan;
  /** What lies in each slot: a row, or nothing for a hole. */
  slotRows: readonly (Row | undefined)[];
  /** The index after the last row that is near the view. */
  nearRowsEnd: number;
}

/** A long pile may leave thousands of holes, so they are drawn only this many slots past the rows near the view. */
const HOLES_PAST_VIEW = 300;

/** A hole for each slot with no row, and for each further place of a bin with a `max`. Without a grid, they follow the list. */
function drawHoles({ bin: { grid, fixedSlots }, slotRows, nearRowsEnd }: BinMarksProps): ReactNode[] {
  const holes: ReactNode[] = [];
  const slotCount = Math.min(Math.max(slotRows.length, fixedSlots), nearRowsEnd + HOLES_PAST_VIEW);
  for (let slot = 0; slot < slotCount; slot++) {
    if (slotRows[slot]) continue;
    const style = grid ? boxStyle(slotBox(grid, slot)) : undefined;
    holes.push(<div key={slot} className="mpk-hole" data-part="hole" style={style} />);
  }
  return holes;
}

/** While a drop would be a swap, this shows the other card in the place that the dragged one has left. */
function SwappedCard({ pile, bin }: Pick<BinMarksProps, "pile" | "bin">): ReactNode {
  const preview = useBoardState(({ drag }) => drag?.preview);
  const strings = useBoardState((state) => state.strings);
  const hasRank = useBoardState(({ question }) => isRanked(question, pile));
  if (!preview?.swap) return null;
  const place = locate(preview.piles, preview.swap.key);
  if (!place) return null;
  const rank = place.index + 1;
  return (
    <div className="mpk-row mpk-swapped" style={boxStyle(preview.swap.box)} aria-hidden>
      {hasRank && <span className="mpk-rank">{strings.labels.rank(rank, rank)}</span>}
      <RowFace row={place.row} pile={pile} bin={bin} strings={strings} />
    </div>
  );
}

export function BinMarks(props: BinMarksProps): ReactNode {
  const { binId, pile, bin } = props;
  const { grid } = bin;
  const gap = useBoardState(({ drag }) => (drag?.preview.pile === pile ? drag.preview.gap : undefined));
  const gapRank = useBoardState((state) => (gap ? rankAfterDrop(state) : undefined));
  const getsSwappedCard = useBoardState(({ drag }) => drag?.from === pile && drag.preview.swap !== undefined);
  const endLabel = <EndLabel binId={binId} pile={pile} />;
  let dragMark: ReactNode;
  if (gap) {
    dragMark = (
      <div className="mpk-gap" style={boxStyle(gap)} aria-hidden>
        {gapRank}
      </div>
    );
  } else if (getsSwappedCard) {
    dragMark = <SwappedCard pile={pile} bin={bin} />;
  }

  if (!grid) {
    return (
      <>
        {endLabel}
        {drawHoles(props)}
        {dragMark && <div className="mpk-marks">{dragMark}</div>}
      </>
    );
  }
  return (
    <div className="mpk-marks" style={{ width: gridWidth(grid) }}>
      {drawHoles(props)}
      {endLabel}
      {dragMark}
    </div>
  );
}
