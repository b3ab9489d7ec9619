// A foot is the one line under a card-shaped face. It holds the card's buttons, and may start with its rank.
import { needsUpAndDown } from "../bins.ts";
import {
  buttonsIn,
  buttonSpace,
  leastButtonsWidth,
  sendWordsWidth,
  swapWidth,
  upAndDownWidth,
} from "../buttons.ts";
import type { BinContext } from "../context.ts";
import type { Buttons } from "../plan.ts";

export interface Foot extends Buttons {
  /** Its width, which is also that of its cell. */
  width: number;
}

/** Whether a card in this bin can be sent or moved at all. */
function hasAnyButton({ content, bin }: BinContext): boolean {
  const canStep = bin.hasRanks && bin.capacity > 1;
  return content.hasButtons && (bin.sendCount > 0 || canStep);
}

/** 0 if the foot would have nothing to hold. */
export function footHeightOf(hasRank: boolean, context: BinContext): number {
  return hasRank || hasAnyButton(context) ? buttonSpace(context) : 0;
}

/** The width of the buttons for which a cell may grow wider than its face: send words and a swap, or else up and down. */
function wantedButtonsWidth(context: BinContext): number {
  const { content, bin } = context;
  if (!content.hasButtons) return 0;
  const hasOnlySteps = bin.sendCount === 0 && needsUpAndDown(bin);
  return hasOnlySteps ? upAndDownWidth(context) : sendWordsWidth(context) + swapWidth(context);
}

/** A foot whose width is within these limits. Returns undefined if its buttons do not fit. */
export function fitFoot(
  limits: { min: number; max: number },
  hasRank: boolean,
  context: BinContext,
): Foot | undefined {
  // A button's width includes the gap before it. With no rank, the first button needs no such gap.
  const buttonsStartX = hasRank ? context.rankSize : -context.sizes.buttonGap;
  let neededWidth = buttonsStartX + wantedButtonsWidth(context);
  if (neededWidth > limits.max) neededWidth = buttonsStartX + leastButtonsWidth(context);
  if (neededWidth > limits.max) return undefined;

  const width = Math.floor(Math.max(limits.min, neededWidth));
  const buttons = buttonsIn(width - buttonsStartX, { stepsPerColumn: 1 }, context);
  // A foot with no rank and no button would leave a pointer nothing to press.
  const noButtonFits = hasAnyButton(context) && !hasRank && buttons.width === 0;
  if (noButtonFits || buttonsStartX + buttons.width > width) return undefined;
  return { width, sends: buttons.sends, steps: buttons.steps };
}
