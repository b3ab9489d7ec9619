// Where an arrow key leads on screen: to a neighbouring cell, or over the edge of a bin into the next.
import type { Place } from "../model/piles.ts";
import { columnsOf, type Plan } from "./plan.ts";

/** One of the two is 1 or -1, and the other is 0. */
export interface Arrow {
  /** 1 is the direction of reading, so the keys are mirrored for right to left. */
  across: number;
  /** 1 is down. */
  down: number;
}

/** A bin, as far as arrows care. */
interface BinCells {
  pile: number;
  /** How many cells are in use. */
  count: number;
  columns: number;
}

/** One press of an arrow. */
interface Step {
  /** Where it starts. */
  from: Place;
  /** The bin that it starts in. */
  bin: BinCells;
  /** The next bin in its direction, if there is one. */
  nextBin: BinCells | undefined;
  /** Whether the bins stand one above another, or else side by side. */
  stacked: boolean;
  /** 1 leads to later places and bins, and -1 to earlier ones. */
  direction: number;
  /** Whether it takes a card along, or else only focus. */
  isMoving: boolean;
}

/** The place in the next bin that is nearest to `index`. With no next bin, the arrow leads nowhere. */
function intoNextBin({ from, nextBin, isMoving }: Step, index: number): Place {
  if (!nextBin) return from;
  // A card can go after the last one, where there is nothing to focus.
  const lastIndex = isMoving ? nextBin.count : nextBin.count - 1;
  return { pile: nextBin.pile, index: Math.min(index, lastIndex) };
}

/** The start of a later bin, or the end of an earlier one. */
function intoNearEnd(step: Step): Place {
  return intoNextBin(step, step.direction > 0 ? 0 : Infinity);
}

/** Keeps the line while it crosses into the bin at the side. */
function intoSameLine(step: Step, nextBin: BinCells): Place {
  const line = Math.floor(step.from.index / step.bin.columns);
  const lineStart = line * nextBin.columns;
  if (step.direction > 0) return intoNextBin(step, lineStart);
  const lineEnd = lineStart + nextBin.columns - 1;
  const isLastLine = lineEnd >= nextBin.count - 1;
  return isLastLine ? intoNearEnd(step) : intoNextBin(step, lineEnd);
}

function followUpOrDown(step: Step): Place {
  const { from, bin, stacked, direction } = step;
  const { pile, count, columns } = bin;
  // In a pile of one line, Up and Down still go by one place.
  const index = from.index + direction * (count <= columns ? 1 : columns);
  if (index >= 0 && index < count) return { pile, index };

  // The last line may be too short to have a cell straight below.
  const isAboveLastLine = Math.floor(from.index / columns) < Math.floor((count - 1) / columns);
  if (direction > 0 && isAboveLastLine) return { pile, index: count - 1 };
  return stacked ? intoNearEnd(step) : from;
}

function isAtEndOfLine({ from: { index }, bin: { count, columns }, direction }: Step): boolean {
  const column = index % columns;
  if (direction < 0) return column === 0;
  return column === columns - 1 || index === count - 1;
}

function followLeftOrRight(step: Step): Place {
  const { from, bin, nextBin, stacked, direction } = step;
  // A single column has no cell at its side, so the arrow changes the bin and keeps the index.
  const hasGridAtSide = !stacked && nextBin !== undefined && nextBin.columns > 1;
  if (bin.columns === 1 && !hasGridAtSide) return intoNextBin(step, from.index);

  if (!stacked && nextBin && isAtEndOfLine(step)) return intoSameLine(step, nextBin);
  const index = from.index + direction;
  if (index >= 0 && index < bin.count) return { pile: bin.pile, index };
  return intoNearEnd(step);
}

/**
 * `counts` says how many cells each bin has in use. Focus passes over an empty bin, and a moving card does not.
 * Both pass over the bins in `closedPiles`, such as those that refuse the card.
 */
export function follow(
  plan: Plan,
  counts: readonly number[],
  from: Place,
  arrow: Arrow,
  isMoving: boolean,
  closedPiles: readonly number[] = [],
): Place {
  const bins = plan.bins.map((bin, pile) => ({ pile, count: counts[pile] ?? 0, columns: columnsOf(bin) }));
  const bin = bins[from.pile];
  if (!bin) return from;

  const direction = arrow.across + arrow.down;
  const binsAhead = direction > 0 ? bins.slice(from.pile + 1) : bins.slice(0, from.pile).reverse();
  const nextBin = binsAhead.find(({ pile, count }) => !closedPiles.includes(pile) && (isMoving || count > 0));
  const step = { from, bin, nextBin, stacked: plan.stacked, direction, isMoving };
  return arrow.down === 0 ? followLeftOrRight(step) : followUpOrDown(step);
}
