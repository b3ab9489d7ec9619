// What a board hears on its root, for as long as its prompt is on screen.
import type { DOMAttributes, FocusEvent } from "react";
import { COUNTDOWN_MS } from "../decision/state.ts";
import { armAtOnce, whenArmed } from "./arming.ts";
import type { Board } from "./board.ts";
import { isByKey } from "./commands.ts";
import { closest, keyAt, windowOf } from "./dom.ts";
import { stopAll } from "./listeners.ts";
import { hasPlayer, holdsFocus, isMovingFocus } from "./focus.ts";
import type { Highlight } from "./highlight.ts";
import { watchKeys } from "./keys.ts";
import { countsAsPress, swallow } from "./repeats.ts";

/** Tells the board, for the parts, and the store, for `decision.canConfirm`, while Confirm arms. Returns a cleanup function. */
function watchArming(board: Board, root: HTMLElement): () => void {
  const { store } = board;
  if (board.get().isArming) store.setArming(true);
  else armAtOnce(store);
  const stopWaiting = whenArmed(store, root, () => {
    board.set({ isArming: false });
    store.setArming(false);
  });
  // The cleanup clears the flag, or `canConfirm` would stay false once the root has gone.
  return stopAll(stopWaiting, () => store.setArming(false));
}

/** Starts the native listeners and the arming of Confirm, and returns a cleanup function. */
export function watchRoot(board: Board, root: HTMLElement, highlight: Highlight): () => void {
  // `PromptRoot` outlasts each board, and asks these whether a host's own `confirm()` may answer.
  board.root.presses = board.presses;
  return stopAll(
    board.presses.watch(windowOf(root)),
    watchKeys(board, root),
    watchArming(board, root),
    () => {
      board.root.presses = undefined;
      highlight.clear();
    },
  );
}

/** Focus that the player moves stops a countdown. Focus that comes before the first tick is from a host's dialog opening. */
function stopCountdownOnFocus(board: Board): void {
  const { countdown } = board.get();
  const hasTicked = countdown !== undefined && countdown < COUNTDOWN_MS;
  if (hasTicked && !isMovingFocus()) board.store.stop();
}

/** Notes which card has focus. Focus on any card closes the look, which is the enlarged view of one card. */
function handleFocus(board: Board, highlight: Highlight, { target }: FocusEvent): void {
  const { lookedKey } = board.get();
  board.root.hasFocus = true;
  const key = keyAt(target);
  if (key !== undefined) board.set({ focusedKey: key, lookedKey: undefined });
  highlight.setFocus(key ?? lookedKey);
}

/** When focus leaves the prompt, a held card is put down and the look closes. */
function handleBlur(
  board: Board,
  highlight: Highlight,
  { currentTarget: root, relatedTarget }: FocusEvent,
): void {
  if (root.contains(relatedTarget)) return;
  // A switch to another window fires `blur` too, but the element keeps focus, and the player will come back to it.
  if (holdsFocus(root) && hasPlayer(root)) return;

  board.root.hasFocus = false;
  highlight.setFocus(undefined);
  if (board.get().table.held) board.store.play({ type: "putDown" });
  board.set({ lookedKey: undefined });
}

/**
 * React's handlers for the root. Any press or key in the prompt stops a countdown. Focus is heard here and not natively,
 * because React keeps quiet about the focus that it disturbs and restores in a commit.
 */
export function rootHandlers(board: Board, highlight: Highlight): DOMAttributes<HTMLElement> {
  const { store } = board;
  let pressBeganOnStop = false;
  return {
    onPointerDownCapture({ target }) {
      pressBeganOnStop = closest(target, '[data-control="stop"]') !== undefined;
      store.stop();
    },
    onClickCapture(click) {
      store.stop();
      // The Stop button is removed as a finger comes down on it, so that tap's click falls on whatever took its place.
      const wasMeantForStop = pressBeganOnStop && !isByKey(click);
      pressBeganOnStop = false;
      if (wasMeantForStop || !countsAsPress(click.nativeEvent)) swallow(click);
    },
    onKeyUp({ key }) {
      // The Tab that brings focus in goes down outside the prompt, so only its release is heard.
      if (key === "Tab") store.stop();
    },
    onPointerOver: ({ target }) => highlight.setPointer(keyAt(target)),
    onPointerLeave: () => highlight.setPointer(undefined),
    onFocus(event) {
      stopCountdownOnFocus(board);
      handleFocus(board, highlight, event);
    },
    onBlur: (event) => handleBlur(board, highlight, event),
  };
}
