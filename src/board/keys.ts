// What each key does in a prompt, and how the keys that it uses are kept from the host.
import { follow, type Arrow } from "../layout/arrows.ts";
import type { Place, Row } from "../model/piles.ts";
import { rowsBySlot, type Board } from "./board.ts";
import { closeLook, confirm, placeOf, playAndFocus, pressRank, putBack } from "./commands.ts";
import {
  closest,
  controlElement,
  isControl,
  isField,
  isOnRank,
  isRightToLeft,
  keyAt,
  listen,
  rowElement,
  scrollerElement,
  stopAll,
  windowOf,
} from "./dom.ts";

const ARROWS: Record<string, Arrow> = {
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
};
const PAGES: Record<string, number> = { PageUp: -1, PageDown: 1 };

/** Held down, these would go on to answer the next prompt, or to close the host's dialog. */
const SINGLE = [" ", "Enter", "Escape"];

/** The character typed or, on a layout that needs Shift or another script for it, the key's position. */
function readKey({ key, code }: KeyboardEvent): { digit: number; isZ: boolean } {
  return {
    digit: Number(/^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1]),
    isZ: /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ",
  };
}

/** Where a key leads from a cell, given how many each bin has in use. */
function lead(
  board: Board,
  name: string,
  key: number,
  from: Place,
  counts: number[],
  moving: boolean,
): Place | undefined {
  const { plan, binsElement } = board.get();
  const { pile, index } = from;
  const [page, arrow] = [PAGES[name], ARROWS[name]];
  if (name === "Home" || name === "End") return { pile, index: name === "Home" ? 0 : Infinity };
  if (page) {
    const view = scrollerElement(binsElement, pile)?.clientHeight ?? 0;
    const lines = Math.floor(view / (rowElement(binsElement, key)?.offsetHeight || 1)) - 1;
    return { pile, index: index + page * Math.max(1, lines) * (plan.bins[pile]?.grid?.columns ?? 1) };
  }
  if (!arrow) return undefined;
  const across = binsElement && isRightToLeft(binsElement) ? -arrow.across : arrow.across;
  return follow(plan, counts, from, { ...arrow, across }, moving);
}

function nearestRow(slotRows: readonly (Row | undefined)[], slot: number): Row | undefined {
  const at = Math.max(0, Math.min(slot, slotRows.length));
  const slots = slotRows.flatMap((row, each) => (row ? [each] : []));
  const [before = -Infinity, after = Infinity] = [
    slots.findLast((each) => each <= at),
    slots.find((each) => each >= at),
  ];
  return slotRows[at - before < after - at ? before : after];
}

/** The row that a key takes focus to. It goes by what is on screen, and passes over holes to the row beyond, or the nearest. */
function rowTowards(board: Board, name: string, key: number, pile: number): number | undefined {
  const state = board.get();
  const bins = state.table.piles.map((_, each) => rowsBySlot(state, each));
  const counts = bins.map((slotRows) => slotRows.findLastIndex(Boolean) + 1);
  let from = { pile, index: bins[pile]?.findIndex((row) => row?.[0] === key) ?? 0 };
  for (;;) {
    const to = lead(board, name, key, from, counts, false);
    if (!to) return undefined;
    const slotRows = bins[to.pile] ?? [];
    if (to === from || slotRows[to.index] || to.pile !== pile || !ARROWS[name])
      return nearestRow(slotRows, to.index)?.[0];
    from = to;
  }
}

/** Ends the innermost thing that the player is in the middle of, and says whether the key was used up by that. */
function escape(board: Board): boolean {
  const { drag, lookedKey, isAboutOpen, table, countdown } = board.get();
  // A standing order is stopped from anywhere on the page.
  if (countdown !== undefined) board.store.stop();
  if (drag) drag.cancel();
  else if (isAboutOpen) board.set({ isAboutOpen: false });
  else if (!board.root.hasFocus) return false;
  else if (lookedKey !== undefined) closeLook(board);
  else if (table.held) putBack(board);
  else if (table.picks) board.store.play({ type: "stopPicking" });
  else return countdown !== undefined;
  return true;
}

/** What a key would do, if it is one of ours. */
function commandFor(board: Board, event: KeyboardEvent): (() => unknown) | undefined {
  const { table, drag, lookedKey } = board.get();
  const { target } = event;
  const { digit, isZ } = readKey(event);
  if (event.altKey || event.isComposing || isField(target)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    // It does what Confirm would, and a host may have disabled its own.
    const isOff =
      lookedKey !== undefined || controlElement(board.root.element, "confirm")?.matches(":disabled");
    if (event.key === "Enter") return () => event.repeat || isOff || confirm(board);
    return isZ && !event.shiftKey ? () => board.store.play({ type: "undo" }) : undefined;
  }
  if (event.key === "Enter" && drag) return () => {};
  if (event.key === " " && (target as Element).matches(".mpk-look"))
    return () => event.repeat || closeLook(board);

  const inRow = keyAt(target);
  const key = table.held?.key ?? inRow ?? drag?.key ?? -1;
  const from = placeOf(board, key);
  if (!from) return undefined;
  if (event.key === " ") {
    if (!isOnRank(target) && !drag && isControl(target, board.root.element)) return undefined;
    return () => event.repeat || pressRank(board, inRow ?? key);
  }

  const isSent = table.piles.length > 1 && digit <= table.piles.length;
  if (isSent || event.shiftKey || table.held) {
    const counts = table.piles.map((rows) => rows.length);
    const to = isSent
      ? { pile: digit - 1, index: Infinity }
      : lead(board, event.key, key, from, counts, true);
    return to && (() => playAndFocus(board, { type: "move", key, to, hold: true }, key, { scroll: true }));
  }
  const next = rowTowards(board, event.key, key, from.pile);
  return next === undefined ? undefined : () => playAndFocus(board, undefined, next, { scroll: true });
}

/** Plays a key, and says whether it is one of ours. */
function playKey(board: Board, event: KeyboardEvent): boolean {
  const { countdown, drag } = board.get();
  board.store.stop();
  // Stop has gone by the time that its key would press it, and focus is on a card.
  if (countdown !== undefined && closest(event.target, '[data-control="stop"]') && event.key !== "Tab")
    return true;
  const command = commandFor(board, event);
  // In a drag our keys do nothing, and are still not the host's.
  if (!drag) command?.();
  return command !== undefined;
}

/**
 * Keeps a key from the host until it is released, though what it was pressed on may be gone by then. Unless the
 * key is `used` up, its default action stays, which is how it presses a button.
 */
function claim(view: Window, down: KeyboardEvent, used: boolean): void {
  const same = ({ code, key }: KeyboardEvent): boolean => (code ? code === down.code : key === down.key);
  const keep = (event: KeyboardEvent, cancel: boolean): void => {
    if (cancel) event.preventDefault();
    event.stopPropagation();
  };
  keep(down, used);
  const stop = listen(
    view,
    {
      keydown(event) {
        if (!same(event)) return;
        if (event.repeat && SINGLE.includes(event.key)) keep(event, true);
        else stop();
      },
      keypress: (event) => same(event) && keep(event, false),
      keyup(event) {
        if (!same(event)) return;
        keep(event, used);
        stop();
      },
    },
    { capture: true },
  );
}

/**
 * Claims the keys that `uses` says so of, and Space and Enter on a button: Space passes priority in many clients.
 * The listener is native, because React's runs too late for a host that listens on its root.
 */
export function claimKeys(element: HTMLElement, uses?: (event: KeyboardEvent) => boolean): () => void {
  const view = windowOf(element);
  return listen(element, {
    keydown(event) {
      const presses = event.key === " " || event.key === "Enter";
      if (uses?.(event)) claim(view, event, true);
      else if (presses && (event.target as Element).matches("button, [data-control]"))
        claim(view, event, event.repeat);
    },
  });
}

export function watchKeys(board: Board, root: HTMLElement): () => void {
  const view = windowOf(root);
  const keydown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !event.isComposing && escape(board)) claim(view, event, true);
  };
  return stopAll(
    claimKeys(root, (event) => playKey(board, event)),
    // A host's dialog hears Escape on the document, before the prompt would. Only the window comes earlier.
    listen(view, { keydown }, { capture: true }),
  );
}
