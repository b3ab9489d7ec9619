// The records that the steps of a fit hand to each other.
import type { BinContent, BinPlan, Content, Form, Grid, Room, Sizes } from "./plan.ts";

/** What is known of the whole prompt. */
export interface FitContext {
  content: Content;
  room: Room;
  sizes: Sizes;
  /** The host has asked for card-shaped faces, by `layout="cards"`. */
  onlyCards: boolean;
  /** The form that all the bins must have. If this is undefined, each bin chooses its own. */
  sharedForm?: Form | undefined;
}

/** What is known while one bin is fitted. */
export interface BinContext extends FitContext {
  bin: BinContent;
  /** The width and height to keep free for each card's rank: those of a button, or 0 if the rank is unseen. */
  rankSize: number;
  /** The home bin is fitted first, and the other bins adapt to it. This is undefined while the home bin is fitted. */
  fittedHome: HomeBin | undefined;
}

/** Whether the bin that is being fitted is the home bin. */
export function isHome({ fittedHome }: BinContext): boolean {
  return fittedHome === undefined;
}

/** The home bin, as another bin sees it. */
export interface HomeBin {
  /** How it draws its cards. */
  candidate: Candidate;
  /** The height that its cells take when it is full. */
  cellsHeight: number;
  /** Whether it is above or below the other bin, or else beside it. */
  isStacked: boolean;
}

/** One way in which a bin could draw its cards. */
export interface Candidate extends Omit<BinPlan, "box" | "fixedSlots"> {
  grid: Grid;
  /** How well it serves a player, in the points of scores.ts. */
  score: number;
}
