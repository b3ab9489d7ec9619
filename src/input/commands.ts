// What a tap, a click or a key on a card means. Each is one play of the store, and says where focus goes.
import type { Store } from "../decision/store.ts";
import { countItems, locate, type Place } from "../model/piles.ts";
import type { Clicks } from "./clicks.ts";
import type { Elements } from "./elements.ts";
import type { Focus } from "./focus.ts";

/** What every kind of input works with. It is the same object for the life of a prompt. */
export interface Inputs {
  store: Store;
  elements: Elements;
  focus: Focus;
  clicks: Clicks;
}

export type Step = "first" | "up" | "down" | "last";

export function stepFrom(index: number, step: Step): number {
  return { first: 0, up: index - 1, down: index + 1, last: Infinity }[step];
}

export function placeOf({ store }: Inputs, key: number): ReturnType<typeof locate> {
  return locate(store.get().table.piles, key);
}

function move({ store, focus }: Inputs, key: number, to: Place, scroll = true, control?: Step): void {
  store.play({ type: "move", key, to });
  store.attend({ looked: undefined });
  focus.send(store, { key, control, scroll });
}

export function step(inputs: Inputs, key: number, by: Step): void {
  const { store } = inputs;
  const from = placeOf(inputs, key);
  if (!from) return;
  const to = { pile: from.pile, index: stepFrom(from.index, by) };
  // A look stays open for a step of one place, so that the next tap moves the same card.
  if (store.get().looked === key && (by === "up" || by === "down")) store.play({ type: "move", key, to });
  else move(inputs, key, to, true, by);
}

/** Someone who is tapping through a long pile keeps their place in it, so only a key scrolls after the card. */
export function send(inputs: Inputs, key: number, pile: number, byPointer: boolean): void {
  move(inputs, key, { pile, index: Infinity }, !byPointer);
}

/** Puts the held card above, between or below the rows of a pile. Its own place does not count. */
export function placeInSlot(inputs: Inputs, pile: number, slot: number): void {
  const { key } = inputs.store.get().table.held!;
  const from = placeOf(inputs, key)!;
  move(inputs, key, { pile, index: from.pile === pile && from.index < slot ? slot - 1 : slot });
}

function pick(inputs: Inputs, key: number, byPointer: boolean): void {
  const { store, focus } = inputs;
  const { pile, index } = placeOf(inputs, key)!;
  const following = store.get().table.piles[pile]![index + 1]?.[0];
  store.play({ type: "pick", key });
  store.attend({ looked: undefined });
  // The picked card may leave the view, so a key goes on from the card that stood after it.
  const stays = store.get().table.piles[pile]![index]![0];
  focus.send(store, { key: byPointer ? stays : (following ?? stays), scroll: !byPointer });
}

/** A press on a card's rank: picks it up, puts it down, or puts the held card in its place. */
export function pressRank(inputs: Inputs, key: number, byPointer: boolean): void {
  const { store, focus } = inputs;
  const { held, picks } = store.get().table;
  if (picks) return pick(inputs, key, byPointer);
  if (held && held.key !== key) return move(inputs, held.key, placeOf(inputs, key)!);
  store.play(held ? { type: "putDown" } : { type: "pickUp", key });
  store.attend({ looked: undefined });
  focus.send(store, { key, scroll: false });
}

export function openLook({ store, focus }: Inputs, key: number): void {
  store.attend({ looked: key, current: key });
  focus.send(store, "look");
}

export function closeLook({ store, focus }: Inputs): void {
  const key = store.get().looked!;
  store.attend({ looked: undefined });
  focus.send(store, { key, control: "look", scroll: false });
}

/** A tap on a face only looks, unless the player has picked a card up or is picking in order. */
export function tapFace(inputs: Inputs, key: number): void {
  const { table, looked } = inputs.store.get();
  if (table.held || table.picks) pressRank(inputs, key, true);
  else if (looked === key) closeLook(inputs);
  else openLook(inputs, key);
}

export function putBack({ store, focus }: Inputs): void {
  const { key } = store.get().table.held!;
  store.play({ type: "cancel" });
  const row = store
    .get()
    .table.piles.flat()
    .find((keys) => keys.includes(key))!;
  focus.send(store, { key: row[0], scroll: true });
}

/** Takes one item out of the group with this key, and holds it just before the rest. */
export function takeOut(inputs: Inputs, group: number, key: number): void {
  const { store, focus } = inputs;
  const { pile, index } = placeOf(inputs, group)!;
  const before = countItems(store.get().table.piles[pile]!.slice(0, index));
  store.play({ type: "moveItem", key, to: { pile, index: before }, hold: true });
  store.attend({ looked: undefined });
  focus.send(store, { key, scroll: true });
}

export function ungroup({ store, focus }: Inputs, key: number): void {
  store.play({ type: "ungroup", key });
  store.attend({ looked: undefined });
  focus.send(store, { key, scroll: true });
}

/** Confirm points to the destination question while that is open. */
export function confirm({ store, focus }: Inputs): void {
  const { reminders } = store.get();
  store.confirm();
  if (store.get().reminders > reminders) focus.send(store, "question");
}
