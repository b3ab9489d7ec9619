// How the rows of a bin look while a card is dragged.
import type { Drag } from "../board/board.ts";
import { ranksIn, type Row as RowPositions } from "../model/piles.ts";
import type { RowProps } from "./Row.tsx";

export function draggedState(drag: Drag | undefined, pile: number, key: number): RowProps["dragged"] {
  // A group stays as it is while one item is dragged out of it.
  if (!drag || drag.member !== undefined) return undefined;
  const { swap } = drag.preview;
  // Both rows of a swap are hidden, since BinMarks draws what takes the place of each.
  if (swap) return key === drag.key || key === swap.key ? "here" : undefined;
  if (key !== drag.key) return undefined;
  return drag.preview.pile === pile ? "here" : "away";
}

export function slideOf(drag: Drag | undefined, key: number): string | undefined {
  const slide = drag?.preview.slides.get(key);
  return slide && `${slide.x}px ${slide.y}px`;
}

/** Tells the ranks that a row would have after the drop. It tells none with no drag, or for a row that would leave. */
export function ranksAfterDrop(
  drag: Drag | undefined,
  pile: number,
): (row: RowPositions) => [number, number] | undefined {
  if (!drag) return () => undefined;
  const ranksOf = ranksIn(drag.preview.piles[pile] ?? []);
  // A group's first item may be the one that is dragged out, so the group is found by an item that stays.
  return (row) => ranksOf(row.find((position) => position !== drag.member) ?? row[0]);
}
