// What a tap, a click or a key on a card means. Each is one play of the store, and says where focus goes.
import { flushSync } from "react-dom";
import { countItems, locate, type Place } from "../model/piles.ts";
import type { Play } from "../model/table.ts";
import { notify } from "../protocol/attempt.ts";
import { toShownItem } from "../protocol/items.ts";
import type { Board } from "./board.ts";
import { closest, rowElement } from "./dom.ts";
import { focus, focusControl, focusRow, type RowFocus } from "./focus.ts";
import { isRepeat } from "./repeats.ts";

export type Step = "first" | "up" | "down" | "last";

export function placeOf(board: Board, key: number): ReturnType<typeof locate> {
  return locate(board.get().table.piles, key);
}

/** Makes the play, if there is one, and draws it at once, so that focus can go to the row where it now is. */
export function playAndFocus(board: Board, play: Play | undefined, key: number, then: RowFocus): void {
  flushSync(() => {
    if (play) board.store.play(play);
    board.set({ current: key, lookedKey: undefined });
  });
  focusRow(board, key, then);
}

function move(board: Board, key: number, to: Place, control?: Step): void {
  playAndFocus(board, { type: "move", key, to }, key, { control, scroll: true });
}

export function step(board: Board, key: number, by: Step, _click?: MouseEvent): void {
  const isInLook = board.get().lookedKey === key;
  const isByOne = by === "up" || by === "down";
  const from = placeOf(board, key);
  if (!from) return;
  const index = { first: 0, up: from.index - 1, down: from.index + 1, last: Infinity }[by];
  const to = { pile: from.pile, index };
  // A look stays open for a step of one place, so that the next tap moves the same card.
  if (isInLook && isByOne) board.store.play({ type: "move", key, to });
  else move(board, key, to, by);
}

/** Someone who is tapping through a long pile keeps their place in it, so only a key scrolls after the card. */
export function send(board: Board, key: number, pile: number, click: MouseEvent): void {
  playAndFocus(board, { type: "send", key, pile }, key, { scroll: click.detail === 0 });
}

/** Puts the held card before the row with this index, or after the last. Its own place does not count. */
export function placeBefore(board: Board, pile: number, index: number): void {
  const from = placeOf(board, board.get().table.held?.key ?? -1);
  if (from)
    move(board, from.row[0], { pile, index: from.pile === pile && from.index < index ? index - 1 : index });
}

/** A press on a card's rank: picks it in order, picks it up, puts it down, or puts the held card in its place. */
export function pressRank(board: Board, key: number, click?: MouseEvent): void {
  const { table, isReadOnly } = board.get();
  const { held, picks } = table;
  const at = placeOf(board, key);
  // A double tap would pick a card, and take it back.
  if (isReadOnly || !at || (picks && click && isRepeat(click))) return;
  if (held && held.key !== key) return move(board, held.key, at);
  const play: Play = picks ? { type: "pick", key } : held ? { type: "putDown" } : { type: "pickUp", key };
  playAndFocus(board, play, key, { scroll: false });
}

/** Opens the kit's look, or leaves it to the host's. */
export function openLook(board: Board, key: number): void {
  const { onLook, question, binsElement } = board.get();
  const [item, zone] = [question.items[key], question.zones[placeOf(board, key)?.pile ?? -1]];
  const element = rowElement(binsElement, key);
  if (!item || zone === undefined || !element) return;
  if (onLook) return notify(() => onLook(item.card, { ...toShownItem(item, zone), element }));
  flushSync(() => board.set({ lookedKey: key, current: key }));
  focus(binsElement?.querySelector<HTMLElement>(".mpk-look"), true);
}

export function closeLook(board: Board): void {
  const { lookedKey } = board.get();
  if (lookedKey !== undefined) playAndFocus(board, undefined, lookedKey, { control: "look", scroll: false });
}

/** A tap on a face only looks, unless the player has picked a card up or is picking in order. */
export function tapFace(board: Board, key: number, click: MouseEvent): void {
  const { table, lookedKey } = board.get();
  if (closest(click.target, '[data-control="look"]')) openLook(board, key);
  else if (table.held || table.picks) pressRank(board, key, click);
  // A double tap would open the look, and close it.
  else if (lookedKey === key && !isRepeat(click)) closeLook(board);
  else openLook(board, key);
}

export function putBack(board: Board): void {
  const { held } = board.get().table;
  // An item that was taken out of a group goes back into it.
  const row = held?.from.piles.flat().find((keys) => keys.includes(held.key));
  if (row) playAndFocus(board, { type: "cancel" }, row[0], { scroll: true });
}

/** Takes one item out of the group with this key, and holds it just before the rest. */
export function takeOut(board: Board, group: number, key: number): void {
  const at = placeOf(board, group);
  if (!at) return;
  const index = countItems(board.get().table.piles[at.pile]?.slice(0, at.index) ?? []);
  playAndFocus(board, { type: "moveItem", key, to: { pile: at.pile, index }, hold: true }, key, {
    scroll: true,
  });
}

export function ungroup(board: Board, key: number): void {
  playAndFocus(board, { type: "ungroup", key }, key, { scroll: true });
}

/** Confirm points to the destination question while that is open. */
export function confirm(board: Board): void {
  const { reminders } = board.get();
  board.store.confirm();
  if (board.get().reminders > reminders) focusControl(board, "onTop");
}

export function answerAgain(board: Board): void {
  flushSync(() => board.store.report({ type: "answerAgain" }));
  focusControl(board, "confirm");
}
