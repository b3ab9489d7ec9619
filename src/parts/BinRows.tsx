// Works out each row's props from the board. No row subscribes to the table itself: a pile may have thousands.
import { useMemo, type ReactNode } from "react";
import { useBoard, useBoardState, type BoardState } from "../board/board.ts";
import type { BinPlan } from "../layout/plan.ts";
import { countItems, locate, ranksIn, type Pile, type Row as RowPositions } from "../model/piles.ts";
import { isRestricted, mustStay } from "../model/rules.ts";
import { verdictOn, type Table } from "../model/table.ts";
import type { Question } from "../protocol/question.ts";
import { gridAreaOf } from "./binStyles.ts";
import { staysId } from "./binText.ts";
import { Refocus } from "./Refocus.tsx";
import { reactKeyOf, useRenewals } from "./renewals.ts";
import { Row } from "./Row.tsx";
import { draggedState, ranksAfterDrop, slideOf } from "./rowsInDrag.ts";
import { rowsPerScreen, type NearRows } from "./useNearRows.ts";
import { useSharedByRows } from "./useSharedByRows.ts";

interface BinRowsProps {
  /** The start of the ids in the bin. */
  binId: string;
  /** The index of the bin's pile. */
  pile: number;
  /** How the bin draws its rows. */
  bin: BinPlan;
  /** The pile, in the order that would be sent. */
  rows: Pile;
  /** What lies in each slot on screen: a row, or nothing for a hole. */
  slotRows: readonly (RowPositions | undefined)[];
  /** Which rows are in or near the view. */
  near: NearRows;
}

/** Above the focused row, a screenful of rows get their faces, and this many more. */
const SPARE_ROWS = 4;

/**
 * How many rows above the focused one get their faces with it. A row that is as tall as its text grows when it gets
 * its face. If it did so after the scroll to the focused row, it would push that row out of view.
 */
function rowsAboveFocus({ room }: BoardState, bin: BinPlan): number {
  if (bin.grid || !room) return 0;
  return rowsPerScreen(bin, room) + SPARE_ROWS;
}

function nameOfHeld({ table, strings }: BoardState): string | undefined {
  if (!table.held) return undefined;
  const row = locate(table.piles, table.held.key)?.row;
  if (!row) return undefined;
  return strings.names.row(row);
}

function keysThatStay(question: Question, pile: number, rows: Pile): Set<number> {
  if (!isRestricted(question)) return new Set();
  return new Set(rows.map(([key]) => key).filter((key) => mustStay(question, pile, key)));
}

function canBeSent(table: Table, question: Question, pile: number, key: number): boolean {
  return question.zones.some((_, to) => to !== pile && !verdictOn(table, question, key, to).refusal);
}

export function BinRows({ binId, pile, bin, rows, slotRows, near }: BinRowsProps): ReactNode {
  const board = useBoard();
  const renewals = useRenewals(rows);
  const shared = useSharedByRows(pile, bin);
  const ranksOf = useMemo(() => ranksIn(rows), [rows]);
  const isInThisPile = (key: number): boolean => ranksOf(key) !== undefined;
  // Focus, or a look, in another bin must not render this one.
  const ifHere = (key: number | undefined): number | undefined =>
    key !== undefined && isInThisPile(key) ? key : undefined;
  const focusedKey = useBoardState((state) => ifHere(state.focusedKey));
  const lookedKey = useBoardState((state) => ifHere(state.lookedKey));
  const table = useBoardState((state) => state.table);
  const heldName = useBoardState(nameOfHeld);
  const drag = useBoardState((state) => state.drag);
  const facesAboveFocus = useBoardState((state) => rowsAboveFocus(state, bin));

  const { question } = shared;
  const { held, picks } = table;
  const staying = useMemo(() => keysThatStay(question, pile, rows), [question, pile, rows]);
  const someMustStay = staying.size > 0;
  const picked = new Set(picks);
  const isPicking = picks !== undefined && shared.hasRanks;
  const nextPick = isPicking ? countItems(rows.filter(([key]) => picked.has(key))) + 1 : undefined;
  const previewRanksOf = ranksAfterDrop(drag, pile);
  const filledSlots = slotRows.flatMap((row, slot) => (row ? [{ row, slot }] : []));
  // Tab stops at the row that had focus last, or else at the first.
  const tabStop = focusedKey === undefined ? 0 : filledSlots.findIndex(({ row }) => row[0] === focusedKey);

  const drawnRows = filledSlots.map(({ row, slot }, index) => {
    const [key] = row;
    const isNearView = index >= near.from && index < near.to;
    const isNearFocus = index >= tabStop - facesAboveFocus && index <= tabStop;
    const isNear = isNearView || isNearFocus;
    // A far row shows nothing of a drag, so that the drag does not render it.
    const previewRanks = isNear ? previewRanksOf(row) : undefined;
    const [firstRank, lastRank] = previewRanks ?? ranksOf(key)!;
    const followsHole = slot > index;
    return (
      <Row
        key={reactKeyOf(key, renewals)}
        row={row}
        shared={shared}
        textId={`${binId}-${key}`}
        staysId={staying.has(key) ? staysId(binId) : undefined}
        standsOutAsSendable={isNear && someMustStay && canBeSent(table, question, pile, key)}
        firstRank={firstRank}
        lastRank={lastRank}
        isFirst={key === rows[0]?.[0]}
        isLast={key === rows.at(-1)?.[0]}
        isNear={isNear}
        isLooked={key === lookedKey}
        isHeld={key === held?.key}
        isPicked={picked.has(key)}
        heldName={heldName}
        nextPick={nextPick}
        tabIndex={index === tabStop ? 0 : -1}
        gridArea={bin.grid && followsHole ? gridAreaOf(bin.grid, slot) : undefined}
        dragged={draggedState(drag, pile, key)}
        slide={isNear ? slideOf(drag, key) : undefined}
      />
    );
  });
  return (
    <>
      {drawnRows}
      <Refocus board={board} renewals={renewals} />
    </>
  );
}
