// Measures the prompt for a drag. Only a scroll or a resize moves anything in a drag, so one survey serves many moves.
import { rowsBySlot, type BoardState } from "../board/board.ts";
import { cellsOf, listIn, pointsIn, scrollerIn } from "../board/cells.ts";
import type { Box, Cells, Point } from "../layout/places.ts";
import { slotBox } from "../layout/plan.ts";
import { isRanked, verdictOnMove, ruleOf, type Verdict } from "../model/rules.ts";
import type { Dragged } from "./dragged.ts";

/** A box in a bin's list that no row takes. */
export interface FreeCell {
  /** Where it is in the list. */
  box: Box;
  /** How many rows come before it. */
  index: number;
}

export interface BinSurvey {
  /** The whole bin on screen, with its heading and buttons. */
  box: Box;
  /** The part of it on screen in which the list scrolls. */
  view: DOMRect;
  /** Whether the list is higher than that view. */
  scrolls: boolean;
  /** Turns a point on screen into a point in the list. */
  pointIn: (pointer: Point) => Point;
  /** The boxes of its rows, in the list. */
  cells: Cells;
  /** The hole that the dragged row once left here, if it is still open. */
  ownHole: FreeCell | undefined;
  /** What the rules say of a drop in it. */
  verdict: Verdict;
  /** Whether its rows can be put in another order. */
  isRanked: boolean;
}

export interface Survey {
  /** The box of the prompt's root on screen. */
  rootBox: Box;
  /** The bins, by pile. */
  bins: BinSurvey[];
}

function ownHoleIn(state: BoardState, pile: number, { key, member, from }: Dragged): FreeCell | undefined {
  const grid = state.plan.bins[pile]?.grid;
  const slots = state.table.slots[pile] ?? [];
  if (!grid || member !== undefined || pile === from.pile || !slots.includes(key)) return undefined;
  // A bin with a `max` fills its places from the first, so no hole there is the row's own.
  if (ruleOf(state.question, pile).max < Infinity) return undefined;
  const slot = slots.indexOf(key);
  const rowsBefore = rowsBySlot(state, pile).slice(0, slot).filter(Boolean);
  return { box: slotBox(grid, slot), index: rowsBefore.length };
}

export function takeSurvey(
  state: BoardState,
  dragged: Dragged,
  root: Element,
  bins: readonly HTMLElement[],
): Survey {
  function surveyBin(bin: HTMLElement, pile: number): BinSurvey {
    const scroller = scrollerIn(bin);
    const list = listIn(bin);
    return {
      box: bin.getBoundingClientRect(),
      view: scroller.getBoundingClientRect(),
      scrolls: list.offsetHeight > scroller.clientHeight,
      pointIn: pointsIn(list),
      cells: cellsOf(state, pile, list),
      ownHole: ownHoleIn(state, pile, dragged),
      verdict: verdictOnMove(state.question, dragged.piles, dragged.key, pile),
      isRanked: isRanked(state.question, pile),
    };
  }
  return { rootBox: root.getBoundingClientRect(), bins: bins.map(surveyBin) };
}
