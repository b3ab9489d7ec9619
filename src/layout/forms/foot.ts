// A foot is the one line under a card-shaped face. It holds the card's buttons, and may start with its rank.
import { buttonsIn, buttonSpace, leastButtonsWidth, sendWordsWidth, swapWidth } from "../buttons.ts";
import type { BinContext } from "../context.ts";
import type { Buttons } from "../plan.ts";

export interface Foot extends Buttons {
  /** Its width, which is also that of its cell. */
  width: number;
}

/** Whether a card in this bin can be sent or moved at all. */
function hasAnyButton({ content, bin }: BinContext): boolean {
  const canStep = bin.hasOrder && bin.capacity > 1;
  return content.hasButtons && (bin.sendCount > 0 || canStep);
}

/** 0 if the foot would have nothing to hold. */
export function footHeightOf(hasRank: boolean, context: BinContext): number {
  return hasRank || hasAnyButton(context) ? buttonSpace(context) : 0;
}

/** The buttons that are worth a cell that is wider than its face: send words and a swap, or else up and down. */
function wantedButtonsWidth(context: BinContext): number {
  const { content, bin } = context;
  if (!content.hasButtons) return 0;
  const hasOnlySteps = bin.sendCount === 0 && bin.hasOrder && bin.capacity > 2;
  return hasOnlySteps ? 2 * buttonSpace(context) : sendWordsWidth(context) + swapWidth(context);
}

/** A foot whose width is within these limits. Returns undefined if its buttons do not fit. */
export function fitFoot(
  limits: { min: number; max: number },
  hasRank: boolean,
  context: BinContext,
): Foot | undefined {
  // A button's width includes the gap before it. With no rank, the first button needs no such gap.
  const buttonsLeft = hasRank ? context.rankSize : -context.sizes.buttonGap;
  const wantedWidth = buttonsLeft + wantedButtonsWidth(context);
  const neededWidth = wantedWidth <= limits.max ? wantedWidth : buttonsLeft + leastButtonsWidth(context);
  if (neededWidth > limits.max) return undefined;

  const width = Math.floor(Math.max(limits.min, neededWidth));
  const buttons = buttonsIn(width - buttonsLeft, 1, context);
  const isEmpty = hasAnyButton(context) && !hasRank && buttons.width === 0;
  if (isEmpty || buttonsLeft + buttons.width > width) return undefined;
  return { width, sends: buttons.sends, steps: buttons.steps };
}
