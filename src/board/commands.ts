// What a tap, a click or a key on a card means. Each is one play of the store, and says where focus goes.
import { flushSync } from "react-dom";
import { countItems, locate, type Place } from "../model/piles.ts";
import { isRanked } from "../model/rules.ts";
import { verdictOn, type Play } from "../model/table.ts";
import { callHost } from "../protocol/attempt.ts";
import type { Board } from "./board.ts";
import { closest } from "./dom.ts";
import { drawnItemOf } from "./drawnItem.ts";
import { focus, focusControl, focusRow, type RowFocus } from "./focus.ts";
import { isRepeat } from "./repeats.ts";

export type Step = "first" | "up" | "down" | "last";

export function placeOf(board: Board, key: number): ReturnType<typeof locate> {
  return locate(board.get().table.piles, key);
}

/** Whether a key made this click, and not a pointer. */
export function isByKey(click: Pick<MouseEvent, "detail">): boolean {
  return click.detail === 0;
}

/** Makes the play, if there is one, and draws it at once, so that focus can go to the row where it now is. */
export function playAndFocus(board: Board, play: Play | undefined, key: number, then: RowFocus): void {
  flushSync(() => {
    if (play) board.store.play(play);
    board.set({ focusedKey: key, lookedKey: undefined });
  });
  focusRow(board, key, then);
}

function move(board: Board, key: number, to: Place, control?: Step): void {
  playAndFocus(board, { type: "move", key, to }, key, { control, scroll: true });
}

/** Moves a row within its pile. Focus stays on the button that was pressed. */
export function step(board: Board, key: number, by: Step): void {
  const from = placeOf(board, key);
  if (!from) return;
  const index = { first: 0, up: from.index - 1, down: from.index + 1, last: Infinity }[by];
  const to = { pile: from.pile, index };
  // A look stays open for a step of one place, so that the next tap moves the same card.
  const keepsLookOpen = board.get().lookedKey === key && (by === "up" || by === "down");
  if (keepsLookOpen) board.store.play({ type: "move", key, to });
  else move(board, key, to, by);
}

/** Sends a row to another bin. Only a key scrolls after it: a player who taps through a long pile keeps their place. */
export function send(board: Board, key: number, pile: number, click: MouseEvent): void {
  const areHolesHidden = board.get().plan.bins[pile]?.grid === undefined;
  playAndFocus(board, { type: "send", key, pile, areHolesHidden }, key, { scroll: isByKey(click) });
}

/** Ends a hold at this place. If that bin does not take the card, it stays in hand. */
function placeHeld(board: Board, key: number, to: Place): void {
  const staysWhereItIs = placeOf(board, key)?.pile === to.pile && !isRanked(board.get().question, to.pile);
  if (staysWhereItIs) playAndFocus(board, { type: "putDown" }, key, { scroll: true });
  else move(board, key, to);
}

/** Puts the held card before the row that now has this index, or after the last row. */
export function placeBefore(board: Board, pile: number, index: number): void {
  const { table, question } = board.get();
  const { held, piles } = table;
  if (!held) return;
  const from = placeOf(board, held.key);
  if (!from) return;
  // Do not count the held card, or a card that it has swapped with: both are about to leave their places.
  const { displaced } = verdictOn(table, question, held.key, from.pile);
  const rowsBefore = piles[pile]?.slice(0, index) ?? [];
  const staying = rowsBefore.filter(([key]) => key !== held.key && key !== displaced);
  placeHeld(board, held.key, { pile, index: staying.length });
}

/** Whether a press on this row picks it in order. In a bin with no order, a press means what it does at any other time. */
function isPickable(board: Board, key: number): boolean {
  const { table, question } = board.get();
  const place = placeOf(board, key);
  return table.picks !== undefined && place !== undefined && isRanked(question, place.pile);
}

/** A press on a card's rank: picks it in order, picks it up, puts it down, or puts the held card in its place. */
export function pressRank(board: Board, key: number, click?: MouseEvent): void {
  const { table, isReadOnly } = board.get();
  const { held } = table;
  const place = placeOf(board, key);
  if (isReadOnly || !place) return;
  const isPick = isPickable(board, key);
  // A double tap would pick a card, and take it back.
  if (isPick && click && isRepeat(click)) return;

  const playHere = (play: Play): void => playAndFocus(board, play, key, { scroll: false });
  if (held && held.key !== key) placeHeld(board, held.key, place);
  else if (isPick) playHere({ type: "pick", key });
  else if (held) playHere({ type: "putDown" });
  else playHere({ type: "pickUp", key });
}

/** Opens the kit's look, or leaves it to the host's `onLook`. */
export function openLook(board: Board, key: number): void {
  const { onLook, binsElement } = board.get();
  const drawn = drawnItemOf(board.get(), key);
  if (!drawn) return;
  if (onLook) {
    callHost(() => onLook(drawn.card, drawn.item));
    return;
  }
  flushSync(() => board.set({ lookedKey: key, focusedKey: key }));
  focus(binsElement?.querySelector<HTMLElement>(".mpk-look"), true);
}

export function closeLook(board: Board): void {
  const { lookedKey } = board.get();
  if (lookedKey !== undefined) playAndFocus(board, undefined, lookedKey, { control: "look", scroll: false });
}

/** A click on a face, or on its `Look at` button. A face looks, unless a card is held or the tap is a pick. */
export function tapFace(board: Board, key: number, click: MouseEvent): void {
  const { table, lookedKey } = board.get();
  const isOnLookButton = closest(click.target, '[data-control="look"]') !== undefined;
  // A second tap closes the look, but not the second half of a double tap.
  const closesLook = lookedKey === key && !isRepeat(click);
  if (isOnLookButton) openLook(board, key);
  else if (table.held || isPickable(board, key)) pressRank(board, key, click);
  else if (closesLook) closeLook(board);
  else openLook(board, key);
}

/** Returns the held card to where it was picked up. */
export function putBack(board: Board): void {
  const { held } = board.get().table;
  // An item that was taken out of a group goes back into it, so focus goes to that group.
  const row = held?.from.piles.flat().find((keys) => keys.includes(held.key));
  if (row) playAndFocus(board, { type: "cancel" }, row[0], { scroll: true });
}

/** Takes the item `key` out of the row `group`, and holds it just before the rest. */
export function takeOut(board: Board, group: number, key: number): void {
  const place = placeOf(board, group);
  if (!place) return;
  const rowsBefore = board.get().table.piles[place.pile]?.slice(0, place.index) ?? [];
  const to = { pile: place.pile, index: countItems(rowsBefore) };
  playAndFocus(board, { type: "moveItem", key, to, hold: true }, key, { scroll: true });
}

export function ungroup(board: Board, key: number): void {
  playAndFocus(board, { type: "ungroup", key }, key, { scroll: true });
}

/** Answers the prompt. If the player must first say where the cards go, focus goes to that question. */
export function confirm(board: Board): void {
  const remindersBefore = board.get().reminders;
  board.store.confirm();
  if (board.get().reminders > remindersBefore) focusControl(board, "onTop");
}

export function answerAgain(board: Board): void {
  flushSync(() => board.store.report({ type: "answerAgain" }));
  focusControl(board, "confirm");
}
