// Gives the bins one fixed height, so that Confirm stays where it is while cards move between them.
import type { Room } from "../layout/plan.ts";
import type { Board } from "./board.ts";
import { watchSize } from "./listeners.ts";
import { deferToNextPaint } from "./defer.ts";
import { saveScrollPositions } from "./scrollPositions.ts";

/** `offsetHeight` is rounded. Without this much more, rows could be a fraction too tall for their bin, and scroll. */
const ROUNDING_PX = 1;

export interface BinsHeight {
  /** Sets the height for the board's present plan and room. */
  set: (room: Room) => void;
  stop: () => void;
}

function sizesOf(elements: readonly HTMLElement[]): string {
  return elements.map(({ offsetWidth, offsetHeight }) => `${offsetWidth}x${offsetHeight}`).join();
}

/**
 * A plan of cards, tiles or names says how high the bins are. A plan of rows does not, since a row is as tall as its
 * text, so rows are measured. `onRowsResized` is called when they should be measured again.
 */
export function createBinsHeight(board: Board, bins: HTMLElement, onRowsResized: () => void): BinsHeight {
  const reportResize = deferToNextPaint(bins, onRowsResized);
  let stopWatchingRows = (): void => {};
  let tallestSoFar = 0;

  /** The height that the rows need, now or after an Undo. It clears the bins' height to measure them. */
  function measureRows(): number {
    const { table, question } = board.get();
    bins.style.height = "";
    const heightNow = bins.offsetHeight + ROUNDING_PX;
    // The bins shrink only while the rows are at their tallest: ungrouped, and all in one bin. Otherwise they keep the
    // greatest height so far, which an Undo may need.
    const isAtTallest = table.piles.some((rows) => rows.length === question.items.length);
    tallestSoFar = isAtTallest ? heightNow : Math.max(heightNow, tallestSoFar);
    return tallestSoFar;
  }

  /** A font or a host's face can load late, and make rows taller. The bins follow that until the player's first move. */
  function watchRows(): () => void {
    const lists = [...bins.querySelectorAll<HTMLElement>(".mpk-list")];
    const measuredSizes = sizesOf(lists);
    return watchSize(lists, () => {
      const hasPlayerMoved = board.get().table.last !== undefined;
      if (!hasPlayerMoved && sizesOf(lists) !== measuredSizes) reportResize.request();
    });
  }

  function writeHeight(wanted: number, room: Room): void {
    bins.style.height = `${Math.min(wanted, room.height)}px`;
  }

  function fitToRows(room: Room): void {
    // Each row is at least as tall as a button, so this many fill the room, and need no measuring.
    const fillsRoom = board.get().question.items.length * room.buttonSize > room.height;
    if (fillsRoom) {
      writeHeight(room.height, room);
      return;
    }
    // The player cannot have scrolled bins that have yet to get a height, and to ask would force a layout.
    const restoreScrollPositions = bins.style.height ? saveScrollPositions(bins) : undefined;
    writeHeight(measureRows(), room);
    restoreScrollPositions?.();
  }

  return {
    set(room) {
      const { plan } = board.get();
      stopWatchingRows();
      if (plan.height === undefined) {
        fitToRows(room);
        stopWatchingRows = watchRows();
      } else {
        writeHeight(plan.height, room);
      }
    },
    stop() {
      stopWatchingRows();
      reportResize.cancel();
    },
  };
}
