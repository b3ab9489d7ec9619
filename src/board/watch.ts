// What a board hears on its root, for as long as its prompt is on screen.
import type { DOMAttributes } from "react";
import { COUNTDOWN } from "../decision/state.ts";
import { armAtOnce, whenArmed } from "./arming.ts";
import type { Board } from "./board.ts";
import { closest, keyAt, stopAll, windowOf } from "./dom.ts";
import { hasPlayer, holdsFocus, isMovingFocus, type Highlight } from "./focus.ts";
import { watchKeys } from "./keys.ts";
import { countsAsPress, swallow } from "./repeats.ts";

/** Tells the board when Confirm has armed. Returns what stops. */
function watchArming(board: Board, root: HTMLElement): () => void {
  if (!board.get().arming) armAtOnce(board.store);
  return whenArmed(board.store, root, () => board.set({ arming: false }));
}

/** Starts the native listeners and the arming of Confirm, and returns what stops them. */
export function watchRoot(board: Board, root: HTMLElement, highlight: Highlight): () => void {
  board.root.board = board;
  return stopAll(
    board.presses.watch(windowOf(root)),
    watchKeys(board, root),
    watchArming(board, root),
    () => {
      board.root.board = undefined;
      highlight("none");
    },
  );
}

/** React's handlers for the root. Unlike native ones, they hear nothing of the focus that a commit disturbs. */
export function rootHandlers(board: Board, highlight: Highlight): DOMAttributes<HTMLElement> {
  const { store, root } = board;
  // Stop goes as a finger comes down on it, and the click would fall on what was under it.
  let wasOnStop = false;
  return {
    onPointerDownCapture({ target }) {
      wasOnStop = Boolean(closest(target, '[data-control="stop"]'));
      store.stop();
    },
    onClickCapture(click) {
      store.stop();
      if (!countsAsPress(click.nativeEvent) || (wasOnStop && click.detail > 0)) swallow(click);
      wasOnStop = false;
    },
    // The Tab that brings focus in goes down outside the prompt.
    onKeyUp: ({ key }) => key === "Tab" && store.stop(),
    onPointerOver: ({ target }) => highlight("pointer", keyAt(target)),
    onPointerLeave: () => highlight("pointer", undefined),
    onFocus({ target }) {
      const key = keyAt(target);
      const { countdown = COUNTDOWN, lookedKey } = board.get();
      // A host's dialog puts focus here as it opens, before the count has begun.
      if (countdown < COUNTDOWN && !isMovingFocus()) store.stop();
      root.hasFocus = true;
      if (key !== undefined) board.set({ current: key, lookedKey: undefined });
      highlight("focus", key ?? lookedKey);
    },
    onBlur({ currentTarget, relatedTarget }) {
      if (currentTarget.contains(relatedTarget)) return;
      // When the player goes to another window, the element keeps focus.
      if (holdsFocus(currentTarget) && hasPlayer(currentTarget)) return;
      root.hasFocus = false;
      highlight("focus", undefined);
      if (board.get().table.held) store.play({ type: "putDown" });
      board.set({ lookedKey: undefined });
    },
  };
}
