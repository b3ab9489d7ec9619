// Which of its buttons a card always shows. Send buttons come first, and step buttons get the width that is left.
import { isPair, needsUpAndDown } from "./bins.ts";
import type { BinContext } from "./context.ts";
import type { Buttons } from "./plan.ts";
import { MANY_CARDS } from "./scores.ts";

/** How many step buttons a card can show. `all` adds first and last to up and down. */
export const STEPS = { none: 0, swap: 1, upAndDown: 2, all: 4 } as const;

export interface FittedButtons extends Buttons {
  /** The width that they take, with the gap before each. */
  width: number;
}

/** How many step buttons stand one above another. With 0 there are none, apart from the swap of two cards. */
export type StepsPerColumn = 0 | 1 | 2;

/** The space that a square button takes, with the gap before it. */
export function buttonSpace({ room, sizes }: BinContext): number {
  return room.buttonSize + sizes.buttonGap;
}

/** The width of an up and a down button. */
export function upAndDownWidth(context: BinContext): number {
  return STEPS.upAndDown * buttonSpace(context);
}

/** The width of all the send buttons, if each has its word. */
export function sendWordsWidth({ bin, sizes }: BinContext): number {
  return bin.sendCount * (sizes.send + sizes.buttonGap);
}

/** The width of the button that swaps two cards, or 0 if the bin has none. */
export function swapWidth(context: BinContext): number {
  const { bin } = context;
  return bin.hasRanks && isPair(bin) ? buttonSpace(context) : 0;
}

function sendsIn(width: number, context: BinContext): Omit<FittedButtons, "steps"> {
  if (context.bin.sendCount === 0) return { sends: "none", width: 0 };
  const wordsWidth = sendWordsWidth(context);
  if (wordsWidth <= width) return { sends: "words", width: wordsWidth };
  // The icon is an arrow, which can tell where a card goes only if there is one other bin.
  if (context.content.bins.length === 2) return { sends: "icons", width: buttonSpace(context) };
  return { sends: "none", width: 0 };
}

/** Steps come in pairs: up and down, and then first and last. */
function stepsAmong(buttonsThatFit: number, { bin }: BinContext): Buttons["steps"] {
  if (!needsUpAndDown(bin) || bin.capacity > MANY_CARDS) return STEPS.none;
  if (buttonsThatFit >= STEPS.all) return STEPS.all;
  return buttonsThatFit >= STEPS.upAndDown ? STEPS.upAndDown : STEPS.none;
}

/** The buttons for this width. Some are always given, such as a send icon, so the result can be wider than `width`. */
export function buttonsIn(
  width: number,
  { stepsPerColumn }: { stepsPerColumn: StepsPerColumn },
  context: BinContext,
): FittedButtons {
  if (!context.content.hasButtons) return { sends: "none", steps: STEPS.none, width: 0 };
  const swap = swapWidth(context);
  // A prompt of two cards always shows its swap. A bin of two in a larger prompt shows it if there is room.
  const mustSwap = context.content.itemCount === 2;
  const { sends, width: sendsWidth } = sendsIn(mustSwap ? width - swap : width, context);
  if (swap > 0 && (mustSwap || sendsWidth + swap <= width))
    return { sends, steps: STEPS.swap, width: sendsWidth + swap };
  if (stepsPerColumn === 0) return { sends, steps: STEPS.none, width: sendsWidth };

  const columnWidth = buttonSpace(context);
  const columnsLeft = (width - sendsWidth) / columnWidth;
  const steps = stepsAmong(columnsLeft * stepsPerColumn, context);
  return { sends, steps, width: sendsWidth + (steps / stepsPerColumn) * columnWidth };
}

/** The width of the buttons that a card has however narrow its cell is. */
export function leastButtonsWidth(context: BinContext): number {
  return buttonsIn(0, { stepsPerColumn: 0 }, context).width;
}
