// What is being dragged, and the play that dropping it would make.
import type { Box, Size } from "../layout/places.ts";
import { countItems, type Piles, type Place } from "../model/piles.ts";
import type { Verdict } from "../model/rules.ts";
import type { Play } from "../model/table.ts";

/** All that stays the same throughout one drag. */
export interface Dragged {
  /** The row that is dragged or, with `member`, the group that one item is dragged out of. */
  key: number;
  /** The item that is dragged out of its group, as its index in the question. */
  member: number | undefined;
  /** The row's place. */
  from: Place;
  /** The piles when the drag began. */
  piles: Piles;
  /** The row's size, in layout pixels. */
  size: Size;
  /** Whether the prompt runs from right to left. */
  isMirrored: boolean;
}

/** Where a drop would put what is dragged, unless that bin has a `refusal`. Its `index` counts rows. */
export interface Target extends Place, Verdict {
  /** The hole that the row once left in that bin, if the pointer is on it. */
  hole?: Box;
}

/** Whether a drop in this pile only reorders its rows. An item that comes out of a group is a new row in any pile. */
export function isReordering({ member, from }: Dragged, pile: number): boolean {
  return member === undefined && pile === from.pile;
}

/** Turns a place among rows into a place among items, once the dragged item is out of its group. */
export function placeAmongItems({ piles, from }: Dragged, { pile, index }: Place): Place {
  const itemsBefore = countItems(piles[pile]?.slice(0, index) ?? []);
  const isAfterOwnGroup = pile === from.pile && index > from.index;
  return { pile, index: isAfterOwnGroup ? itemsBefore - 1 : itemsBefore };
}

export function playFor(dragged: Dragged, target: Target): Play & { key: number } {
  const { key, member } = dragged;
  const { pile, index, hole } = target;
  if (member !== undefined) return { type: "moveItem", key: member, to: placeAmongItems(dragged, target) };
  if (hole) return { type: "send", key, pile };
  return { type: "move", key, to: { pile, index } };
}
