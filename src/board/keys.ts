// What each key does in a prompt.
import type { Place } from "../model/piles.ts";
import type { Board } from "./board.ts";
import { closeLook, confirm, placeOf, playAndFocus, pressRank, putBack } from "./commands.ts";
import { closest, controlElement, isControl, isField, isOnRank, keyAt, windowOf } from "./dom.ts";
import { listen, stopAll } from "./listeners.ts";
import { claimKey, claimKeys } from "./keyClaims.ts";
import { focusTarget, moveTarget } from "./keyTargets.ts";

/** What a key does. A key that has a command is kept from the host. */
type Command = () => void;

const DO_NOTHING: Command = () => {};

/** For a command that a key must not run again while it is held down. */
function unlessRepeated(event: KeyboardEvent, command: Command): Command {
  return event.repeat ? DO_NOTHING : command;
}

/** The digit from 1 to 9 that was typed. French keyboards need Shift for digits, so the key's position counts too. */
function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** Whether Z was typed. On a keyboard with no Latin letters, the key's position counts. */
function isZ({ key, code }: KeyboardEvent): boolean {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
}

/** With Control or Command held: Enter confirms, and Z undoes. */
function shortcutFor(board: Board, event: KeyboardEvent): Command | undefined {
  if (event.key === "Enter") {
    const isLookOpen = board.get().lookedKey !== undefined;
    const isDisabledByHost = controlElement(board.root.element, "confirm")?.matches(":disabled");
    if (isLookOpen || isDisabledByHost) return DO_NOTHING;
    return unlessRepeated(event, () => confirm(board));
  }
  if (isZ(event) && !event.shiftKey) return () => board.store.play({ type: "undo" });
  return undefined;
}

/** Space presses a card's rank. On any other button it is left to press that button. */
function spaceCommandFor(board: Board, event: KeyboardEvent, key: number): Command | undefined {
  const { target } = event;
  const isOnOtherControl = !isOnRank(target) && isControl(target, board.root.element);
  if (isOnOtherControl && !board.get().drag) return undefined;
  return unlessRepeated(event, () => pressRank(board, keyAt(target) ?? key));
}

/** A digit sends a card to that bin. Arrows and their like move it if it is held or Shift is, and else move focus. */
function travelCommandFor(board: Board, event: KeyboardEvent, key: number, from: Place): Command | undefined {
  const state = board.get();
  const { piles, held } = state.table;
  const moveTo = (to: Place): void =>
    playAndFocus(board, { type: "move", key, to, hold: true }, key, { scroll: true });

  const digit = digitOf(event);
  if (digit !== undefined && piles.length > 1 && digit <= piles.length)
    return () => moveTo({ pile: digit - 1, index: Infinity });

  if (event.shiftKey || held) {
    const to = moveTarget(state, event.key, key, from);
    if (!to) return undefined;
    return () => moveTo(to);
  }

  const nextKey = focusTarget(state, event.key, key, from.pile);
  if (nextKey === undefined) return undefined;
  return () => playAndFocus(board, undefined, nextKey, { scroll: true });
}

/** The keys that act on a card: the held one, or else the one with focus, or else the dragged one. */
function cardCommandFor(board: Board, event: KeyboardEvent): Command | undefined {
  const { table, drag } = board.get();
  const key = table.held?.key ?? keyAt(event.target) ?? drag?.key;
  if (key === undefined) return undefined;
  const from = placeOf(board, key);
  if (!from) return undefined;
  return event.key === " " ? spaceCommandFor(board, event, key) : travelCommandFor(board, event, key, from);
}

/** What a key would do, if it is one of the prompt's. */
function commandFor(board: Board, event: KeyboardEvent): Command | undefined {
  if (event.altKey || event.isComposing || isField(event.target)) return undefined;
  if (event.ctrlKey || event.metaKey) return shortcutFor(board, event);
  // In a drag, Enter would press whichever button has focus.
  if (event.key === "Enter" && board.get().drag) return DO_NOTHING;
  if (event.key === " " && (event.target as Element).matches(".mpk-look"))
    return unlessRepeated(event, () => closeLook(board));
  return cardCommandFor(board, event);
}

/** Acts on a key inside the prompt, and returns whether the key was the prompt's. */
function handleKey(board: Board, event: KeyboardEvent): boolean {
  const { countdown, drag } = board.get();
  // Any key stops a countdown. That removes the Stop button and puts focus on a card, which the key must not press.
  board.store.stop();
  const wasOnStop = countdown !== undefined && closest(event.target, '[data-control="stop"]') !== undefined;
  if (wasOnStop && event.key !== "Tab") return true;

  const command = commandFor(board, event);
  if (!command) return false;
  // In a drag the prompt's keys do nothing, but they are still kept from the host.
  if (!drag) command();
  return true;
}

/** The innermost thing that the player is in the middle of, as the command that ends it. */
function escapeCommandFor(board: Board): Command | undefined {
  const { drag, isAboutOpen, lookedKey, table, countdown } = board.get();
  if (drag) return drag.cancel;
  if (isAboutOpen) return () => board.set({ isAboutOpen: false });
  if (!board.root.hasFocus) return undefined;
  if (lookedKey !== undefined) return () => closeLook(board);
  if (table.held) return () => putBack(board);
  if (table.picks) return () => board.store.play({ type: "stopPicking" });
  return countdown === undefined ? undefined : DO_NOTHING;
}

/** Acts on Escape, wherever focus is, and returns whether the key was the prompt's. */
function handleEscape(board: Board): boolean {
  const command = escapeCommandFor(board);
  // A countdown is stopped from anywhere on the page, even where the key goes on to the host.
  if (board.get().countdown !== undefined) board.store.stop();
  command?.();
  return command !== undefined;
}

export function watchKeys(board: Board, root: HTMLElement): () => void {
  const view = windowOf(root);
  function keydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.isComposing) return;
    if (handleEscape(board)) claimKey(view, event, { preventDefault: true });
  }
  return stopAll(
    claimKeys(root, (event) => handleKey(board, event)),
    // A host's dialog may hear Escape on the document, in the capture phase. Only the window hears it earlier.
    listen(view, { keydown }, { capture: true }),
  );
}
