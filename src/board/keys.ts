import { locate, type Piles, type Place } from "../model/piles.ts";
import { readHit, stepFrom, type Step } from "./controls.ts";
import type { Hand } from "./hand.ts";
import { tap } from "./taps.ts";

const STEPS: Record<string, Step> = { ArrowUp: "up", ArrowDown: "down", Home: "first", End: "last" };
const SIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Where an arrow, Home or End leads from `from`. Focus passes over empty piles; a card does not. */
function destination(event: KeyboardEvent, piles: Piles, from: Place, moving: boolean): Place | undefined {
  const step = STEPS[event.key];
  if (step) return { pile: from.pile, index: stepFrom(from.index, step) };
  const side = SIDES[event.key];
  if (!side || piles.length < 2) return undefined;
  const direction = getComputedStyle(event.currentTarget as Element).direction === "rtl" ? -side : side;
  for (let pile = from.pile + direction; piles[pile]; pile += direction) {
    if (moving || piles[pile]!.length > 0) return { pile, index: from.index };
  }
  return from;
}

/** The character typed or, on a layout that needs Shift or another script for it, the key's position. */
function readKey({ key, code }: KeyboardEvent): { digit: number; isZ: boolean } {
  return {
    digit: Number(/^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1]),
    isZ: /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ",
  };
}

/** Plays a key, and says whether it is one of ours. */
export function pressKey(hand: Hand, event: KeyboardEvent): boolean {
  const { table, play, follow } = hand;
  const hit = readHit(event.target);
  const { digit, isZ } = readKey(event);
  if (event.altKey || event.isComposing || hit.control === "foreign") return false;

  if (event.ctrlKey || event.metaKey) {
    const undo = isZ && !event.shiftKey;
    if (undo) play({ type: "undo" });
    else if (event.key === "Enter" && !event.repeat) hand.confirm();
    return undo || event.key === "Enter";
  }
  if (event.key === "Escape" && table.held) {
    play({ type: "cancel" });
    follow({ key: table.held.key, control: "grip", scroll: true, flash: true });
    return true;
  }
  if (event.key === " " && (hit.control ? hit.control === "grip" : table.held)) {
    if (!event.repeat) tap(hand, { ...hit, key: hit.key ?? table.held?.key }, false);
    return true;
  }

  const key = table.held?.key ?? hit.key;
  const from = key === undefined ? undefined : locate(table.piles, key);
  if (key === undefined || !from) return false;
  const sent = table.piles.length > 1 && digit <= table.piles.length;
  const moving = sent || event.shiftKey || table.held !== undefined;
  const to = sent ? { pile: digit - 1, index: Infinity } : destination(event, table.piles, from, moving);
  if (!to) return false;
  if (moving) play({ type: "move", key, to, keepHolding: true });
  const rows = table.piles[to.pile]!;
  const focused = moving ? key : rows[Math.max(0, Math.min(to.index, rows.length - 1))]![0];
  follow({ key: focused, control: "grip", scroll: true, flash: moving && !table.held && !hand.frozen });
  return true;
}
