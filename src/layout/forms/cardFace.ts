// How large a card-shaped face can be, and whether it can still be read. It is a picture, or else a text card.
import { CARD_RATIO } from "../../card/art.ts";
import { isProminent } from "../bins.ts";
import type { BinContext } from "../context.ts";
import type { Size } from "../places.ts";
import { sizeToFit, FONT_SIZE_REM } from "../text.ts";

export const CARD_MAX_WIDTH_REM = 17;

/** A picture may be smaller where all stand in one line. In a mostly empty bin, names are clearer than small pictures. */
export const PICTURE_MIN_WIDTH_REM = { inOneLine: 3.5, inGrid: 4.5, inMostlyEmptyBin: 6 };

export const TEXT_CARD_MIN_WIDTH_REM = 7.5;
const TEXT_CARD_MIN_HEIGHT_REM = { inOneLine: 5.25, inGrid: 7.5 };

/** Where height is short, a text card keeps its text by growing wider than a real card, up to these limits. */
const WIDE_TEXT_CARD = { maxWidthRem: 13, maxWidthPerHeight: 1.4 };

/** A face's height is rounded up, so that a picture fills its width. */
const ROUNDING_PX = 1;

/** The width of a real card with as much area. A text card that is wide and low counts for no more than that. */
export function apparentWidth({ width, height }: Size): number {
  return Math.min(width, Math.sqrt(width * height * CARD_RATIO));
}

function maxWidthAt(height: number, { content, room }: BinContext): number {
  const realWidth = height * CARD_RATIO;
  if (content.hasPictures) return realWidth;
  const wideWidth = Math.min(
    WIDE_TEXT_CARD.maxWidthRem * room.rem,
    height * WIDE_TEXT_CARD.maxWidthPerHeight,
  );
  return Math.max(realWidth, wideWidth);
}

function minPictureWidth(
  mayBeSmall: boolean,
  { content, bin, room, fittedHome, onlyCards }: BinContext,
): number {
  const isHomeBin = fittedHome === undefined;
  if (isHomeBin) return PICTURE_MIN_WIDTH_REM[mayBeSmall ? "inOneLine" : "inGrid"] * room.rem;
  const homeWidth = fittedHome.candidate.grid.face.width;
  if (isProminent(bin, content)) return Math.min(PICTURE_MIN_WIDTH_REM.inGrid * room.rem, homeWidth);
  const minWidth = PICTURE_MIN_WIDTH_REM.inMostlyEmptyBin * room.rem;
  // With `layout="cards"` there are no names to fall back on, so what serves the home bin must do.
  return onlyCards ? Math.min(minWidth, homeWidth) : minWidth;
}

function canBeRead(face: Size, mayBeSmall: boolean, context: BinContext): boolean {
  const { content, room } = context;
  if (content.hasPictures) return face.width >= minPictureWidth(mayBeSmall, context);
  const minHeight = TEXT_CARD_MIN_HEIGHT_REM[mayBeSmall ? "inOneLine" : "inGrid"] * room.rem;
  return face.width >= TEXT_CARD_MIN_WIDTH_REM * room.rem && face.height >= minHeight;
}

/** No bin has wider faces than the home bin. A prominent bin has no higher ones either, so that both look alike. */
function maxFace({ content, bin, room, fittedHome }: BinContext): Size {
  const isHomeBin = fittedHome === undefined;
  if (isHomeBin) return { width: CARD_MAX_WIDTH_REM * room.rem, height: Infinity };
  const { face } = fittedHome.candidate.grid;
  return isProminent(bin, content) ? face : { width: face.width, height: Infinity };
}

/** The largest face in this space, or undefined if it could not be read. */
export function largestFace(
  space: Size,
  { mayBeSmall }: { mayBeSmall: boolean },
  context: BinContext,
): Size | undefined {
  const max = maxFace(context);
  const width = Math.floor(Math.min(space.width, max.width, maxWidthAt(space.height, context)));
  const height = Math.floor(Math.min(space.height, max.height, width / CARD_RATIO + ROUNDING_PX));
  const face = { width, height };
  return canBeRead(face, mayBeSmall, context) ? face : undefined;
}

/** Whether a text card of this size is too small for the longest oracle, even in the smallest text. */
export function cutsOracle(face: Size, { content, room }: BinContext): boolean {
  if (!content.hasOracles || content.hasPictures) return false;
  return sizeToFit(face, room.rem, content.letters.longestText) < FONT_SIZE_REM.least;
}
