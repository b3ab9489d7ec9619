// How well a way of drawing a bin serves a player, in points. One point is as good as one px more of a card's width.
import type { BinContext } from "./context.ts";
import type { Buttons } from "./plan.ts";

/** Up to this many cards are read one by one. More than that are searched. */
export const FEW_CARDS = 7;
/** With more cards than this, names are easier to search than faces, and step buttons would crowd them. */
export const MANY_CARDS = 20;

/**
 * What each form starts with. A card and a fan add the width of their face. So, with like buttons, a card beats a
 * tile, and a tile beats a name. A bin that scrolls gets at most its points here, and loses to all the others.
 */
export const FORM_POINTS = { card: 200, fan: 215, tile: 120, name: 70, scrolling: 40 };

const BUTTON_POINTS = {
  sendsWithWords: 10,
  steps: 6,
  /** In a restricted prompt the task is to send cards, or else to order them. Buttons for that beat larger faces. */
  taskWhenRestricted: 200,
};

/** Few cards are easiest to read in one column, so each further column costs this. */
const EXTRA_COLUMN_POINTS = 6;
/** Many cards are easiest to search in columns of about this width. */
const BEST_COLUMN_WIDTH_REM = 17;
/** Scales the loss for any other width. A column of twice or half the best width loses about 8 points. */
const COLUMN_WIDTH_POINTS = 12;

export function buttonPoints({ sends, steps }: Buttons, { content, bin }: BinContext): number {
  let points = 0;
  if (sends === "words") points += BUTTON_POINTS.sendsWithWords;
  if (steps > 0) points += BUTTON_POINTS.steps;
  const servesTask = bin.sendCount > 0 ? sends !== "none" : steps > 0;
  if (content.isRestricted && servesTask) points += BUTTON_POINTS.taskWhenRestricted;
  return points;
}

/** The points that tiles or names lose for standing in this many columns of this width. */
export function columnPenalty(width: number, columns: number, { bin, room }: BinContext): number {
  if (bin.capacity <= FEW_CARDS) return (columns - 1) * EXTRA_COLUMN_POINTS;
  return Math.abs(Math.log(width / (BEST_COLUMN_WIDTH_REM * room.rem))) * COLUMN_WIDTH_POINTS;
}

/** Of equals, the first wins. */
export function highestScoring<Scored extends { score: number }>(all: readonly Scored[]): Scored | undefined {
  let best: Scored | undefined;
  for (const next of all) {
    if (!best || next.score > best.score) best = next;
  }
  return best;
}
