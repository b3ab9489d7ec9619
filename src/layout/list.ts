// The form "list": rows that are as tall as their text. The stylesheet lays out such bins and rows, so the plan only
// says whether the bins are stacked, and which buttons each row always shows.
import { CARD_RATIO } from "../card/art.ts";
import { isPair, needsRank } from "./bins.ts";
import { buttonsIn, sendWordsWidth, STEPS, swapWidth, upAndDownWidth } from "./buttons.ts";
import type { BinContext, FitContext } from "./context.ts";
import type { BinContent, BinPlan, Buttons, Content, Plan } from "./plan.ts";
import { MANY_CARDS } from "./scores.ts";
import { isForMouse } from "./sizes.ts";
import { FONT_SIZE_REM, textHeight } from "./text.ts";

/** Bins stand side by side if each can have this width. */
const BIN_MIN_WIDTH_REM = 17;
/** A row keeps this width for its face. Any more goes to buttons, even if the list must then scroll. */
const ROW_WIDTH_BEFORE_BUTTONS_REM = { mouse: 22, touch: 30 };
/** A lone pile of up to this many rows has its steps in any room. */
const ROWS_THAT_ALWAYS_HAVE_STEPS = 3;

const ROW_REM = {
  minHeight: 3,
  /** A row gets no step buttons if they would leave its text narrower than this. */
  minTextWidth: 6,
  /** In a restricted prompt, a row gets send buttons unless they would leave its face narrower than this. */
  minFaceWidthWhenRestricted: 11,
  /** The padding beside the text. */
  widthAroundText: 0.625,
  /** The padding above and below a trigger's text. */
  heightAroundOracle: 0.375,
  /** The same for a card, with its type line. */
  heightAroundRules: 1.375,
};

/** Where a list's bins stand. */
interface ListBins {
  stacked: boolean;
  /** The width of each bin. */
  width: number;
}

/** The estimated height of an average row whose face has this width. Infinity if its text would be too narrow. */
function rowHeight(faceWidth: number, { content, room }: BinContext): number {
  const { rem, buttonSize } = room;
  const thumbnail = content.hasPictures ? room.thumbnail : 0;
  const textWidthRem = (faceWidth - buttonSize - thumbnail) / rem - ROW_REM.widthAroundText;
  if (textWidthRem < ROW_REM.minTextWidth) return Infinity;
  const textRem = textHeight(content.letters.averageText, textWidthRem, FONT_SIZE_REM.normal);
  const aroundTextRem = content.isTriggers ? ROW_REM.heightAroundOracle : ROW_REM.heightAroundRules;
  return Math.max(
    buttonSize,
    ROW_REM.minHeight * rem,
    thumbnail / CARD_RATIO,
    (textRem + aroundTextRem) * rem,
  );
}

/** Whether all the rows would be in view with an up and a down button beside each. */
function rowsFitWithSteps(sends: Buttons["sends"], bins: ListBins, context: BinContext): boolean {
  const { content, bin, room, sizes } = context;
  const otherBins = content.bins.length - 1;
  if (otherBins === 0 && bin.capacity <= ROWS_THAT_ALWAYS_HAVE_STEPS) return true;

  const buttonsWidth = upAndDownWidth(context) + (sends === "none" ? 0 : sendWordsWidth(context));
  const row = rowHeight(bins.width - 2 * sizes.padding - buttonsWidth, context);
  const rowsHeight = bin.capacity * (row + room.rowGap) - room.rowGap;
  const emptyBinHeight = room.gap + sizes.heading + room.buttonSize + sizes.padding;
  const otherBinsHeight = bins.stacked ? otherBins * emptyBinHeight : 0;
  return sizes.heading + rowsHeight + sizes.padding + otherBinsHeight <= room.height;
}

/** In a restricted prompt, sending cards is the whole task, so rows give up more of their width for it. */
function hasRoomForSendsWhenRestricted(bins: ListBins, context: BinContext): boolean {
  const { content, bin, room } = context;
  if (!content.isRestricted || !content.hasButtons || bin.sendCount === 0) return false;
  const faceWidth = bins.width - sendWordsWidth(context) - swapWidth(context);
  return faceWidth >= ROW_REM.minFaceWidthWhenRestricted * room.rem;
}

/** The buttons that a row has even if the list must scroll. */
function leastListButtons(bins: ListBins, context: BinContext): Buttons {
  const { bin, room } = context;
  const spareWidth =
    bins.width - ROW_WIDTH_BEFORE_BUTTONS_REM[isForMouse(room) ? "mouse" : "touch"] * room.rem;
  // `buttonsIn` gives no steps to a bin of more than `MANY_CARDS`. Rows should keep theirs, so the capacity is capped.
  const shorterBin = { ...bin, capacity: Math.min(bin.capacity, MANY_CARDS) };
  const { sends, steps } = buttonsIn(
    Math.max(spareWidth, 0),
    { stepsPerColumn: 1 },
    { ...context, bin: shorterBin },
  );

  // A row can grow in height, so it always has room for a word in place of an icon.
  if (sends !== "none") return { sends: "words", steps };
  if (hasRoomForSendsWhenRestricted(bins, context)) {
    // The send buttons take the width that the steps had. Only the one button that swaps two cards stays.
    return { sends: "words", steps: steps === STEPS.swap ? STEPS.swap : STEPS.none };
  }
  return { sends, steps };
}

function listButtons(bins: ListBins, context: BinContext): Buttons {
  const { content, bin } = context;
  const { sends, steps } = leastListButtons(bins, context);
  const lacksSteps = steps === STEPS.none && content.hasButtons && bin.hasRanks && bin.capacity > 1;
  if (lacksSteps && rowsFitWithSteps(sends, bins, context))
    return { sends, steps: isPair(bin) ? STEPS.swap : STEPS.upAndDown };
  return { sends, steps };
}

export function planList(context: FitContext): Plan {
  const { content, room, sizes } = context;
  const binCount = content.bins.length;
  const stacked = binCount === 1 || room.width < binCount * BIN_MIN_WIDTH_REM * room.rem;
  const width = stacked ? room.width : room.width / binCount;
  const bins = content.bins.map((bin): BinPlan => {
    const buttons = listButtons(
      { stacked, width },
      { ...context, bin, rankSize: room.buttonSize, fittedHome: undefined },
    );
    const showsRank = needsRank(bin, buttons.sends, content);
    return { form: "list", rank: "inside", showsRank, fixedSlots: bin.fixedSlots, ...buttons, scrolls: true };
  });
  return { bins, stacked, sizes };
}

function allSteps(bin: BinContent): Buttons["steps"] {
  if (!bin.hasRanks) return STEPS.none;
  return isPair(bin) ? STEPS.swap : STEPS.all;
}

/** The plan where there is no room to measure, as in jsdom or on a server. Every button always shows. */
export function planUnmeasured(content: Content, onlyCards: boolean): Plan {
  const bins = content.bins.map((bin): BinPlan => ({
    form: onlyCards ? "card" : "list",
    rank: onlyCards ? "foot" : "inside",
    showsRank: needsRank(bin, bin.sendCount > 0 ? "words" : "none", content),
    fixedSlots: bin.fixedSlots,
    sends: "words",
    steps: allSteps(bin),
    scrolls: true,
  }));
  return { bins, stacked: false };
}
