// Where the arrows, Home, End, Page Up and Page Down lead: for a card that they move, and for focus.
import { follow, type Arrow } from "../layout/arrows.ts";
import type { Place, Row } from "../model/piles.ts";
import { isRanked } from "../model/rules.ts";
import { verdictOn } from "../model/table.ts";
import { rowsBySlot, type BoardState } from "./board.ts";
import { isRightToLeft, rowElement, scrollerElement } from "./dom.ts";

const ARROWS: Record<string, Arrow> = {
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
};

/** What a key starts from. */
interface Origin {
  /** The key of the row that it was pressed on. */
  key: number;
  /** The cell to go on from. */
  place: Place;
  /** How many cells each bin has in use. */
  counts: number[];
  /** Whether the row moves, and not only focus. */
  isMoving: boolean;
  /** The bins that an arrow passes over. */
  closedPiles: number[];
}

/** How many cells Page Up and Page Down pass: all the lines in view but one. */
function cellsPerPage({ plan, binsElement }: BoardState, { key, place }: Origin): number {
  const viewHeight = scrollerElement(binsElement, place.pile)?.clientHeight ?? 0;
  const rowHeight = Math.max(1, rowElement(binsElement, key)?.offsetHeight ?? 0);
  const lines = Math.max(1, Math.floor(viewHeight / rowHeight) - 1);
  return lines * (plan.bins[place.pile]?.grid?.columns ?? 1);
}

/** The cell that a key leads to, or `undefined` for any other key. At an edge, an arrow gives `origin.place` itself. */
function cellAfter(state: BoardState, keyName: string, origin: Origin): Place | undefined {
  const { pile, index } = origin.place;
  if (keyName === "Home") return { pile, index: 0 };
  if (keyName === "End") return { pile, index: Infinity };
  if (keyName === "PageUp") return { pile, index: index - cellsPerPage(state, origin) };
  if (keyName === "PageDown") return { pile, index: index + cellsPerPage(state, origin) };

  const arrow = ARROWS[keyName];
  if (!arrow) return undefined;
  const isMirrored = state.binsElement !== undefined && isRightToLeft(state.binsElement);
  const across = isMirrored ? -arrow.across : arrow.across;
  return follow(
    state.plan,
    origin.counts,
    origin.place,
    { ...arrow, across },
    origin.isMoving,
    origin.closedPiles,
  );
}

/** Follows an arrow until it leaves the bin. If there is no bin that way, it gives `origin.place` itself. */
function cellInNextBin(state: BoardState, keyName: string, origin: Origin): Place {
  let place = origin.place;
  while (place.pile === origin.place.pile) {
    const next = cellAfter(state, keyName, { ...origin, place });
    if (!next || next === place) return origin.place;
    place = next;
  }
  return place;
}

/** The place that a key moves the row `key` to. An arrow passes over each bin that would not take the row. */
export function moveTarget(state: BoardState, keyName: string, key: number, place: Place): Place | undefined {
  const { table, question } = state;
  const counts = table.piles.map((rows) => rows.length);
  const closedPiles = [...table.piles.keys()].filter((pile) => verdictOn(table, question, key, pile).refusal);
  const origin = { key, place, counts, isMoving: true, closedPiles };
  const leavesBin = keyName in ARROWS && !isRanked(question, place.pile);
  const findCell = leavesBin ? cellInNextBin : cellAfter;

  const to = findCell(state, keyName, origin);
  if (to !== place) return to;
  // If only closed bins lie that way, the row is aimed at the nearest. That move is refused, and the player is told why.
  return findCell(state, keyName, { ...origin, closedPiles: [] });
}

/** The row in this slot, or the nearest one to it. Of two that are as near, it is the later. */
function nearestRow(slotRows: readonly (Row | undefined)[], wanted: number): Row | undefined {
  const slot = Math.max(0, Math.min(wanted, slotRows.length));
  const filled = slotRows.flatMap((row, each) => (row ? [each] : []));
  const before = filled.findLast((each) => each <= slot) ?? -Infinity;
  const after = filled.find((each) => each >= slot) ?? Infinity;
  return slotRows[slot - before < after - slot ? before : after];
}

/** The key of the row that a key takes focus to, from the row `key`. Focus goes by slots, as they are on screen. */
export function focusTarget(
  state: BoardState,
  keyName: string,
  key: number,
  pile: number,
): number | undefined {
  const bins = state.table.piles.map((_, each) => rowsBySlot(state, each));
  const counts = bins.map((slotRows) => slotRows.findLastIndex(Boolean) + 1);
  const isHole = (cell: Place): boolean => cell.pile === pile && !bins[pile]?.[cell.index];
  const next = (place: Place): Place | undefined =>
    cellAfter(state, keyName, { key, place, counts, isMoving: false, closedPiles: [] });

  let from = { pile, index: bins[pile]?.findIndex((row) => row?.[0] === key) ?? 0 };
  let to = next(from);
  // An arrow passes over the holes of its own bin, until it finds a row or can go no further.
  while (keyName in ARROWS && to && to !== from && isHole(to)) {
    from = to;
    to = next(from);
  }
  if (!to) return undefined;
  return nearestRow(bins[to.pile] ?? [], to.index)?.[0];
}
