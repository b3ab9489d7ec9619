// A pile may have thousands of rows, so no rank or face has a click handler. Their bin has one for them all.
import type { MouseEvent } from "react";
import type { Board } from "../board/board.ts";
import { cellsOf, listIn, pointsIn } from "../board/cells.ts";
import { placeBefore, pressRank, tapFace } from "../board/commands.ts";
import { closest, isOnFace, isOnRank, keyAt } from "../board/dom.ts";
import { indexBetween } from "../layout/places.ts";

/** Puts the held card between the two rows that are nearest to the click. */
function placeHeldCard(board: Board, pile: number, click: MouseEvent<HTMLElement>): void {
  const list = listIn(click.currentTarget);
  const point = pointsIn(list)({ x: click.clientX, y: click.clientY });
  const cells = cellsOf(board.get(), pile, list);
  placeBefore(board, pile, indexBetween(cells, point));
}

/** Handles a click on a rank, on a face, or on the bin itself. The other buttons have handlers of their own. */
export function handleBinClick(board: Board, pile: number, click: MouseEvent<HTMLElement>): void {
  const { target, nativeEvent } = click;
  const key = keyAt(target);
  if (key === undefined) {
    if (board.get().table.held && !closest(target, "button")) placeHeldCard(board, pile, click);
  } else if (isOnRank(target)) {
    pressRank(board, key, nativeEvent);
  } else if (isOnFace(target)) {
    tapFace(board, key, nativeEvent);
  }
}
