// The piles together with where their rows lie, and each way to change them. No function here checks a rule.
import { placedIn } from "./groups.ts";
import { locate, move, samePile, samePiles, swap, type Piles, type Place } from "./piles.ts";
import { inOrder, keysOf, replaceKey, withFirstFreeSlot, withOwnSlot, type Slots } from "./slots.ts";

/** What one step of Undo restores. */
export interface Arrangement {
  /** They hold every item once, and never break a bin's `max` or `accepts`. */
  piles: Piles;
  /** For each pile, where its rows and holes lie. */
  slots: readonly Slots[];
  /** The keys of the rows whose places the player chose. */
  placed: readonly number[];
  /** While picking in order, the keys picked so far. */
  picks: readonly number[] | undefined;
}

/** Only the fields of an arrangement, out of an object that has more. */
export function arrangementOf({ piles, slots, placed, picks }: Arrangement): Arrangement {
  return { piles, slots, placed, picks };
}

export function withKey(keys: readonly number[], key: number): readonly number[] {
  return keys.includes(key) ? keys : [...keys, key];
}

/** Only now do the rows of each bin move into the order that was picked. */
export function stopPicking<Arranged extends Arrangement>(before: Arranged): Arranged {
  if (!before.picks) return before;
  const slots = before.piles.map((rows, pile) => {
    const keys = before.slots[pile] ?? [];
    const isInOrder = samePile(rows, inOrder(rows, keys));
    return isInOrder ? keys : keysOf(rows);
  });
  return { ...before, slots, placed: placedIn(before), picks: undefined };
}

/** Adds the other items of each placed group, so that all its parts count as placed if it is split. */
function withMembers(placed: readonly number[], piles: Piles): readonly number[] {
  const placedKeys = new Set(placed);
  const placedGroups = piles.flat().filter((row) => row.length > 1 && placedKeys.has(row[0]));
  return [...new Set([...placed, ...placedGroups.flat()])];
}

/**
 * Lays out new piles, and ends picking. Each bin that changes closes its holes, except `leftPile`, the bin that
 * a row has just left. If nothing changes, it returns `before` itself.
 */
export function rearrange(before: Arrangement, piles: Piles, leftPile?: number): Arrangement {
  if (samePiles(before.piles, piles)) return before;
  const { slots, placed } = stopPicking(before);
  return {
    piles,
    slots: piles.map((rows, pile) => {
      const isUntouched = pile === leftPile || samePile(rows, before.piles[pile] ?? []);
      return isUntouched ? (slots[pile] ?? []) : keysOf(rows);
    }),
    placed: withMembers(placed, before.piles),
    picks: undefined,
  };
}

/** Moves a row to a place that the player chose. It leaves a hole if it changes its bin. */
export function moveRow(before: Arrangement, key: number, to: Place): Arrangement {
  const from = locate(before.piles, key)?.pile;
  const after = rearrange(before, move(before.piles, key, to), from === to.pile ? undefined : from);
  return after === before ? before : { ...after, placed: withKey(after.placed, key) };
}

/** Puts each pile in the order that its slots and picks give. No row leaves its slot. */
function followSlots({ piles, slots, placed, picks }: Arrangement): Arrangement {
  return { piles: piles.map((rows, pile) => inOrder(rows, slots[pile] ?? [], picks)), slots, placed, picks };
}

/** Which hole a row takes in the bin that it is sent to. Without such a hole, it goes after the last row. */
type HoleToTake = "own" | "first" | "none";

/** Puts a row in a free slot of another bin. */
export function sendRow(before: Arrangement, key: number, to: number, hole: HoleToTake): Arrangement {
  const from = locate(before.piles, key)?.pile;
  const rows = before.piles[to];
  if (from === undefined || from === to || !rows) return before;
  return followSlots({
    piles: move(before.piles, key, { pile: to, index: Infinity }),
    slots: before.slots.map((keys, pile) => {
      if (pile !== to) return keys;
      if (hole === "own") return withOwnSlot(keys, key);
      if (hole === "first") return withFirstFreeSlot(keys, rows, key);
      return [...keysOf(inOrder(rows, keys)), key];
    }),
    placed: withKey(before.placed, key),
    picks: before.picks?.filter((other) => other !== key),
  });
}

/** Two rows of different bins take each other's slots. */
export function swapRows(before: Arrangement, key: number, otherKey: number): Arrangement {
  const one = locate(before.piles, key);
  const other = locate(before.piles, otherKey);
  if (!one || !other) return before;
  return followSlots({
    piles: swap(before.piles, key, otherKey),
    slots: before.slots.map((keys, pile) => {
      if (pile === one.pile) return replaceKey(keys, key, otherKey);
      return pile === other.pile ? replaceKey(keys, otherKey, key) : keys;
    }),
    placed: withKey(before.placed, key),
    picks: before.picks?.filter((pick) => pick !== key && pick !== otherKey),
  });
}

/** Gives a row the next rank of its pile, or takes its pick back. */
export function togglePick(before: Arrangement, key: number): Arrangement {
  const { picks } = before;
  if (!picks) return before;
  const others = picks.filter((other) => other !== key);
  return followSlots({ ...before, picks: picks.includes(key) ? others : [...picks, key] });
}
