// Tiles and names are wide faces, each with its rank inside it and its buttons beside it. `fitTile` and `fitName`
// make the best of the largest cell that there is room for, or return undefined if it is too small.
import { buttonsIn, STEPS, type FittedButtons } from "../buttons.ts";
import type { BinContext, Candidate } from "../context.ts";
import type { Size } from "../places.ts";
import type { Sizes } from "../plan.ts";
import { buttonPoints, columnPenalty, FEW_CARDS, FORM_POINTS } from "../scores.ts";
import { FONT_SIZE_REM, textHeight, wordWidth } from "../text.ts";

const MAX_SPACING_PX = 5;
/** In a narrower cell, steps beside a send button would take the text's room, and catch taps that slip. */
const STEPS_BESIDE_SENDS_MIN_WIDTH_REM = 26;

const TILE_REM = {
  minWidth: 13,
  /** A tile keeps this width before it gives any to step buttons or to send words. */
  widthBeforeButtons: 15,
  minHeight: 4,
  /** The height of its name and its padding. */
  heightAroundText: 2.25,
};

const TILE_POINTS = {
  /** For showing all of the longest text. A tile that shows a share of it gets that share. */
  wholeText: 30,
  /** A higher tile gets a point for this many px, up to `maxForHeight`. */
  pxPerHeightPoint: 3,
  maxForHeight: 34,
};

export const NAME_REM = {
  /** A name keeps this much width beyond its longest word before it gives any to step buttons or to send words. */
  spareWidth: 1,
  /** With this much width beyond its longest word, a name is taken to fit on one line. */
  spareWidthForOneLine: 4,
  /** The width that a long word needs in the smallest text. */
  crampedWidth: 4.7,
  oneLineHeight: 2,
  /** Any other name may wrap, and gets room for three lines. */
  wrappedHeight: 2.625,
  /** A name takes this much more height if there is room. */
  spareHeight: 0.5,
};

const NAME_POINTS = {
  /** For having all its spare height. A lower name gets a share. */
  fullHeight: 8,
  /** For setting long words in the smallest text. */
  crampedPenalty: 20,
};

export function wideSpacing({ padding }: Sizes): number {
  return Math.min(padding, MAX_SPACING_PX);
}

/** The width of a face that holds its rank and the longest word of any name. */
export function wholeNameWidth({ content, room, rankSize }: BinContext): number {
  return rankSize + wordWidth(content.letters.nameWord) * room.rem;
}

function mayHaveSteps({ width }: Size, { bin, room }: BinContext): boolean {
  return bin.sendCount === 0 || width >= STEPS_BESIDE_SENDS_MIN_WIDTH_REM * room.rem;
}

interface WideFace {
  form: "tile" | "name";
  face: Size;
  buttons: FittedButtons;
  /** What the face earns by its size. */
  sizePoints: number;
}

function toCandidate(
  { form, face, buttons, sizePoints }: WideFace,
  columns: number,
  context: BinContext,
): Candidate {
  const cell = { width: face.width + buttons.width, height: face.height };
  return {
    form,
    rank: "inside",
    showsRank: context.rankSize > 0,
    sends: buttons.sends,
    steps: buttons.steps,
    scrolls: false,
    grid: { columns, cell, face, spacing: wideSpacing(context.sizes), buttons: buttons.width, caption: 0 },
    score:
      FORM_POINTS[form] +
      sizePoints -
      columnPenalty(face.width, columns, context) +
      buttonPoints(buttons, context),
  };
}

/** A name and what fits of the text. A tile's step buttons stand in pairs, one above the other. */
export function fitTile(maxCell: Size, columns: number, context: BinContext): Candidate | undefined {
  const { content, room, sizes, rankSize, fittedHome } = context;
  const { rem, buttonSize } = room;
  // The widths in TILE_REM include a rank, so a tile that shows none needs that much less.
  const unusedRankWidth = buttonSize - rankSize;
  const minWidth = TILE_REM.minWidth * rem - unusedRankWidth;
  const widthBeforeButtons = TILE_REM.widthBeforeButtons * rem - unusedRankWidth;
  // No bin has higher faces than the home bin.
  const maxHeight = Math.min(maxCell.height, fittedHome?.candidate.grid.face.height ?? Infinity);
  const pairHeight = 2 * buttonSize + sizes.buttonGap;
  const stepsPerColumn = maxHeight >= pairHeight && mayHaveSteps(maxCell, context) ? 2 : 0;
  const buttons = buttonsIn(maxCell.width - widthBeforeButtons, { stepsPerColumn }, context);
  const width = Math.floor(maxCell.width - buttons.width);
  if (width < minWidth || maxHeight < TILE_REM.minHeight * rem) return undefined;

  const textRem = textHeight(content.letters.longestText, (width - rankSize) / rem, FONT_SIZE_REM.normal);
  const heightForText = Math.max(TILE_REM.minHeight, TILE_REM.heightAroundText + textRem) * rem;
  const wantedHeight = buttons.steps >= STEPS.upAndDown ? Math.max(heightForText, pairHeight) : heightForText;
  const height = Math.floor(Math.min(maxHeight, wantedHeight));

  const textPoints = TILE_POINTS.wholeText * (height / wantedHeight);
  const heightPoints = Math.min(height / TILE_POINTS.pxPerHeightPoint, TILE_POINTS.maxForHeight);
  const sizePoints = textPoints + heightPoints;
  return toCandidate({ form: "tile", face: { width, height }, buttons, sizePoints }, columns, context);
}

/** A name alone. */
export function fitName(maxCell: Size, columns: number, context: BinContext): Candidate | undefined {
  const { bin, room, rankSize } = context;
  const { rem, buttonSize } = room;
  const wholeWidth = wholeNameWidth(context);
  const stepsPerColumn = mayHaveSteps(maxCell, context) ? 1 : 0;
  const buttons = buttonsIn(
    maxCell.width - wholeWidth - NAME_REM.spareWidth * rem,
    { stepsPerColumn },
    context,
  );
  const width = Math.floor(maxCell.width - buttons.width);

  // A few cards should all be in view, so their long words may be set in the smallest text.
  const isCramped = width < wholeWidth;
  const mayBeCramped = bin.capacity <= FEW_CARDS && width >= rankSize + NAME_REM.crampedWidth * rem;
  if (isCramped && !mayBeCramped) return undefined;

  const isOneLine = width >= wholeWidth + NAME_REM.spareWidthForOneLine * rem;
  const minHeight = Math.max(buttonSize, (isOneLine ? NAME_REM.oneLineHeight : NAME_REM.wrappedHeight) * rem);
  if (maxCell.height < minHeight) return undefined;
  const wantedHeight = minHeight + NAME_REM.spareHeight * rem;
  const height = Math.floor(Math.min(maxCell.height, wantedHeight));

  const heightPoints = NAME_POINTS.fullHeight * (height / wantedHeight);
  const sizePoints = isCramped ? heightPoints - NAME_POINTS.crampedPenalty : heightPoints;
  return toCandidate({ form: "name", face: { width, height }, buttons, sizePoints }, columns, context);
}
