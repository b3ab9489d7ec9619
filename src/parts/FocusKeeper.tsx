// After each render of the board, this puts focus where it belongs, and scrolls to a card that has moved out of view.
import { useContext, useEffect, useRef, type ReactNode } from "react";
import { useBoard, useBoardState, type Board } from "../board/board.ts";
import { focusCurrentCard, hasPlayer, isFocusLost, reveal } from "../board/focus.ts";
import { DialogContext } from "../decision/dialogLink.ts";
import type { Plan } from "../layout/plan.ts";
import type { Table } from "../model/table.ts";

/** What one render drew. */
interface Drawn {
  /** It differs for each prompt. */
  board: Board;
  /** The host's prop. */
  autoFocus: boolean;
  /** Whether the prompt is in a `PromptDialog` that is open, and not shrunk to its bar. */
  isInDialog: boolean;
  /** The player's work. */
  table: Table;
  /** The bins' boxes and forms. */
  plan: Plan;
  /** The key of the row that has focus, or had it last. */
  focusedKey: number | undefined;
}

function keepFocus(root: HTMLElement, before: Drawn | undefined, now: Drawn): void {
  const { board } = now;
  const isNewPrompt = before?.board !== board;
  const hasDialogOpened = now.isInDialog && !before?.isInDialog;
  const isAutoFocusDue = now.autoFocus && (isNewPrompt || !before.autoFocus);
  if (isAutoFocusDue || (hasDialogOpened && hasPlayer(root))) {
    focusCurrentCard(board, { scroll: true });
    return;
  }
  // Behind a modal dialog there is nowhere else for focus to be.
  const shouldHaveFocus = board.root.hasFocus || (isNewPrompt && now.isInDialog);
  if (shouldHaveFocus && isFocusLost(root)) focusCurrentCard(board, { scroll: false });
}

/** The keys of the rows to scroll to, after a change within one prompt. */
function keysToReveal(before: Drawn, { table, plan, focusedKey }: Drawn): number[] {
  const play = table === before.table ? undefined : table.last?.play.type;
  if (play === "undo" && !table.picks) return focusedKey === undefined ? [] : [focusedKey];
  if (play === "stopPicking") {
    // The picks have gone to the top of their piles, which may be far from where the player found them.
    const topKeys = table.piles.flatMap(([top]) => (top ? [top[0]] : []));
    return topKeys.filter((key) => before.table.picks?.includes(key));
  }
  if (plan !== before.plan && table.held) return [table.held.key];
  return [];
}

export function FocusKeeper({ autoFocus = false }: { autoFocus: boolean | undefined }): ReactNode {
  const board = useBoard();
  const { table, plan, focusedKey, binsElement } = useBoardState((state) => state);
  const dialog = useContext(DialogContext);
  const isInDialog = dialog !== undefined && !dialog.shrunk;
  // Suspense and Activity run effects again when they show a prompt, so the effect itself must tell what has changed.
  const lastDrawn = useRef<Drawn>(undefined);

  useEffect(() => {
    const root = board.root.element;
    if (!root) return;
    // The cards are drawn only in the commit after their room has been measured.
    const isWaitingForCards = !binsElement && root.querySelector(".mpk-bins") !== null;
    if (isWaitingForCards) return;

    const before = lastDrawn.current;
    const now = { board, autoFocus, isInDialog, table, plan, focusedKey };
    lastDrawn.current = now;
    keepFocus(root, before, now);
    if (before?.board !== board) return;
    for (const key of keysToReveal(before, now)) reveal(board, key);
  });
  return null;
}
