// Where a drop would land. It depends on the pointer alone and on nothing that is rendered, so it never lags.
import { cellAt, distance, indexBetween, type Box, type Point } from "../layout/places.ts";
import { isReordering, type Dragged, type Target } from "./dragged.ts";
import type { BinSurvey, Survey } from "./survey.ts";

function isInside(point: Point, box: Box): boolean {
  return distance(point, box) === 0;
}

function isOverPrompt(pointer: Point, rootBox: Box, nearestBin: BinSurvey): boolean {
  // A player who drags to the end of a long pile overshoots, so for such a pile the pointer's height does not matter.
  const y = nearestBin.scrolls ? rootBox.top : pointer.y;
  return isInside({ x: pointer.x, y }, rootBox);
}

/** The point in a bin's list that the pointer means. Over the heading or the foot, that is the nearest row in view. */
function pointInList({ view, pointIn }: BinSurvey, { x, y }: Point): Point {
  return pointIn({ x, y: Math.max(view.top + 1, Math.min(y, view.bottom)) });
}

/** The target of a drop at `pointer`, in the nearest bin. There is none outside the prompt. */
export function aim({ rootBox, bins }: Survey, dragged: Dragged, pointer: Point): Target | undefined {
  const distances = bins.map(({ box }) => distance(pointer, box));
  const pile = distances.indexOf(Math.min(...distances));
  const bin = bins[pile];
  if (!bin || !isOverPrompt(pointer, rootBox, bin)) return undefined;

  const { cells, ownHole, verdict } = bin;
  // A bin that refuses or swaps does so wherever in it the pointer is.
  if (verdict.refusal || verdict.displaced !== undefined) return { pile, index: 0, ...verdict };
  if (isReordering(dragged, pile) && !bin.isRanked) return { pile, index: dragged.from.index };

  const point = pointInList(bin, pointer);
  if (ownHole && isInside(point, ownHole.box)) return { pile, index: ownHole.index, hole: ownHole.box };
  // In its own pile a row takes the place of the row under the pointer. In any other it goes between two rows.
  const index = isReordering(dragged, pile) ? cellAt(cells, point) : indexBetween(cells, point);
  return { pile, index };
}
