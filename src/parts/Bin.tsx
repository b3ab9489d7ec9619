import { memo, useId, useRef, type NamedExoticComponent, type ReactNode } from "react";
import { rowsBySlot, useBoard, useBoardState, type BoardState } from "../board/board.ts";
import { useDragSource, useDropTarget } from "../drag/DragArea.tsx";
import { columnsOf, type BinPlan } from "../layout/plan.ts";
import { findShortfall } from "../model/minimums.ts";
import { countItems, type Pile } from "../model/piles.ts";
import { capacityOf, isRanked, isRestricted, ruleOf } from "../model/rules.ts";
import { verdictOn } from "../model/table.ts";
import { handleBinClick } from "./binClicks.ts";
import { BinHeading } from "./BinHeading.tsx";
import { BinMarks } from "./BinMarks.tsx";
import { BinRows } from "./BinRows.tsx";
import { boxStyle, listStyle, planProps } from "./binStyles.ts";
import { endLabelHeight, listDescribedBy, staysId } from "./binText.ts";
import { MoveAll } from "./MoveAll.tsx";
import { useKeepRowInView } from "./useKeepRowInView.ts";
import { useNearRows } from "./useNearRows.ts";

interface BinProps {
  /** The index of its pile. */
  pile: number;
  /** Its part of the plan: its box, and how it draws its rows. */
  bin: BinPlan;
}

const NO_ROWS: Pile = [];

function takesHeldCard({ table, question }: BoardState, pile: number): boolean {
  return table.held !== undefined && !verdictOn(table, question, table.held.key, pile).refusal;
}

/** One pile on screen: a heading, the list of its rows, the marks among them, and Move all. */
export const Bin: NamedExoticComponent<BinProps> = memo(function Bin({ pile, bin }): ReactNode {
  const board = useBoard();
  const table = useBoardState((state) => state.table);
  const plan = useBoardState((state) => state.plan);
  const { labels, pileNames } = useBoardState((state) => state.strings);
  const question = useBoardState((state) => state.question);
  const labelHeight = useBoardState((state) => endLabelHeight(state, pile));
  const hasGap = useBoardState(({ drag }) => drag?.preview.pile === pile);
  const isDraggedInto = useBoardState(({ drag }) => drag?.preview.pile === pile && drag.from !== pile);
  const takesHeld = useBoardState((state) => takesHeldCard(state, pile));

  const rows = table.piles[pile] ?? NO_ROWS;
  const slotRows = rowsBySlot({ table, plan }, pile);
  const id = useId();
  const describedBy = useBoardState((state) => listDescribedBy(state, pile, id));
  const scrollerRef = useRef<HTMLDivElement>(null);
  const near = useNearRows(pile, bin, rows, scrollerRef);
  useKeepRowInView(bin.grid, slotRows, near.overflows, scrollerRef);
  const dragListeners = useDragSource(`list ${pile}`);
  const dropRef = useDropTarget(pile);

  const { name, ends } = pileNames[pile] ?? {};
  const count = countItems(rows);
  const isEmpty = count === 0;
  const zone = question.zones[pile];
  const { max } = ruleOf(question, pile);
  const shortfall = findShortfall(question, table.piles);
  const slotsAtRest = Math.max(slotRows.length, bin.fixedSlots);
  const hasHoles = slotsAtRest > rows.length;
  // The gap for a dragged card may need a slot more, but no bin needs more slots than it can hold cards.
  const slotCount = Math.min(slotsAtRest + (hasGap ? 1 : 0), capacityOf(question, pile));
  // Where the first end matters, as with "Drawn next", rank 1 is coloured like that label.
  const highlightsFirst = ends?.shown === "first";
  // The rows then run from side to side, so their step buttons point sideways.
  const runsAcross = columnsOf(bin) > 1;
  const { style, ...planAttributes } = planProps(bin);
  return (
    <div
      ref={dropRef}
      className="mpk-bin"
      role="presentation"
      style={bin.box ? { ...style, ...boxStyle(bin.box) } : style}
      {...planAttributes}
      data-zone={zone}
      data-max={max < Infinity ? max : undefined}
      data-missing={shortfall?.pile === pile ? shortfall.missing : undefined}
      data-unordered={isRanked(question, pile) ? undefined : ""}
      data-across={runsAcross ? "" : undefined}
      data-highlights-first={highlightsFirst ? "" : undefined}
      data-empty={isEmpty ? "" : undefined}
      data-has-gap={hasGap ? "" : undefined}
      data-over={isDraggedInto ? "" : undefined}
      data-takes-held={takesHeld ? "" : undefined}
      data-scrolls={near.overflows ? "" : undefined}
      data-more={near.hasMoreBelow ? "" : undefined}
      onClick={(click) => handleBinClick(board, pile, click)}
    >
      <BinHeading binId={id} pile={pile} count={count} overflows={near.overflows} />
      <div ref={scrollerRef} className="mpk-scroller">
        <ol
          className="mpk-list"
          style={bin.grid ? listStyle(bin.grid, slotCount, labelHeight) : undefined}
          data-pile={zone}
          aria-label={name}
          aria-describedby={describedBy}
          {...dragListeners}
        >
          <BinRows binId={id} pile={pile} bin={bin} rows={rows} slotRows={slotRows} near={near} />
        </ol>
        <BinMarks binId={id} pile={pile} bin={bin} slotRows={slotRows} nearRowsEnd={near.to} />
        {/* Holes already show that a bin is empty, so there the words are only spoken. */}
        {isEmpty && <p className={hasHoles ? "mpk-spoken" : "mpk-empty"}>{labels.empty}</p>}
        {isRestricted(question) && (
          <p id={staysId(id)} hidden>
            {labels.stays}
          </p>
        )}
      </div>
      {/* It is drawn over the heading, but comes after the cards, so that the first Tab reaches a card. */}
      <MoveAll pile={pile} count={count} />
    </div>
  );
});
