// The room is the space that the bins may take. This file keeps the board's room up to date, with the help of:
// - `measureRoom.ts`, which measures it, within the host's frames that `frames.ts` finds;
// - `roomChanges.ts`, which notices that it should be measured again;
// - `binsHeight.ts`, which sets the bins' height once they have been drawn in it.
import { dequal } from "dequal";
import { createBinsHeight } from "./binsHeight.ts";
import type { Board } from "./board.ts";
import { deferToNextPaint } from "./defer.ts";
import { closest } from "./dom.ts";
import { measureRoom } from "./measureRoom.ts";
import { limitsOn, pollLimits, watchSizesAround } from "./roomChanges.ts";

export interface RoomWatch {
  /** Sets the bins' height. It is called each time that they have been drawn to a new plan or room. */
  setHeight: () => void;
  stop: () => void;
}

/** One `PromptPiles` that is mounted. */
interface Watcher {
  /** Measures its room, and tells the board. */
  update: () => void;
}

/**
 * A host that fades one `PromptPiles` into another has both mounted for a moment. Only the newer one tells the board of
 * its room.
 */
const watchersByBoard = new WeakMap<Board, Watcher[]>();

function register(board: Board, watcher: Watcher): void {
  watchersByBoard.set(board, [...(watchersByBoard.get(board) ?? []), watcher]);
}

function isNewest(board: Board, watcher: Watcher): boolean {
  return watchersByBoard.get(board)?.at(-1) === watcher;
}

/** Hands the board over to the bins that stay, if there are any. */
function unregister(board: Board, watcher: Watcher): void {
  const others = watchersByBoard.get(board)?.filter((other) => other !== watcher) ?? [];
  watchersByBoard.set(board, others);
  const successor = others.at(-1);
  if (successor) successor.update();
  // With no bins left, no card can stay enlarged either.
  else board.set({ binsElement: undefined, lookedKey: undefined });
}

/** Measures the room now, and again whenever it may have changed, and tells the board. */
export function watchRoom(board: Board, bins: HTMLElement, probe: HTMLElement): RoomWatch {
  const root = closest(bins, ".mpk-root") ?? bins;
  const elements = { root, bins, probe };
  const watcher = { update };
  // Rows can change height after they are drawn, as when a font loads. `setHeight` then runs again.
  const binsHeight = createBinsHeight(board, bins, setHeight);
  const nextUpdate = deferToNextPaint(bins, updateAfterChange);
  let sizeWatch = watchSizesAround(elements, nextUpdate.request);
  let stopPolling: (() => void) | undefined;

  function update(): void {
    if (!isNewest(board, watcher)) return;
    const measured = measureRoom(elements);
    // A prompt that is hidden for a while has no room to measure, and keeps the one that it had.
    const isNew = measured !== undefined && !dequal(measured, board.get().room);
    if (isNew) board.set({ binsElement: bins, room: measured });
    else board.set({ binsElement: bins });
  }

  function updateAfterChange(): void {
    update();
    // The host may have added boxes around the bins, which must be watched too.
    sizeWatch.stop();
    sizeWatch = watchSizesAround(elements, nextUpdate.request);
    sizeWatch.acceptSizes();
    pollIfLimited();
  }

  function pollIfLimited(): void {
    if (!stopPolling && limitsOn(root).length > 0) stopPolling = pollLimits(root, nextUpdate.request);
  }

  function setHeight(): void {
    const { room } = board.get();
    const isHidden = bins.offsetWidth === 0;
    if (!room || isHidden) return;
    binsHeight.set(room);
    sizeWatch.acceptSizes();
    pollIfLimited();
    // The new plan may have changed the prompt's width, as when its height brings the page's scrollbar.
    if (bins.offsetWidth !== room.width) nextUpdate.request();
  }

  function stop(): void {
    sizeWatch.stop();
    stopPolling?.();
    nextUpdate.cancel();
    binsHeight.stop();
    unregister(board, watcher);
  }

  register(board, watcher);
  update();
  return { setHeight, stop };
}
