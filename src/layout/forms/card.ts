// Card-shaped faces. Each function makes the best of the largest cell that there is room for, or returns
// undefined if a card could not be read in it.
import { CARD_RATIO } from "../../card/art.ts";
import { isProminent } from "../bins.ts";
import { buttonsIn, buttonSpace, leastButtonsWidth, sendWordsWidth, swapWidth } from "../buttons.ts";
import type { BinContext, Candidate } from "../context.ts";
import type { Size } from "../places.ts";
import type { Room, Sizes } from "../plan.ts";
import { buttonPoints, FORM_POINTS } from "../scores.ts";
import { isForMouse } from "../sizes.ts";
import { TEXT, textHeight } from "../text.ts";
import { apparentWidth, CARD_MAX_WIDTH_REM, largestFace } from "./cardFace.ts";

/** In one line, the home bin's cards read as an order, so their size counts this many times. */
const ONE_LINE_FACTOR = 1.45;
/** A rank above its card is easier to see. On touch it takes so much height that it gains little. */
const RANK_ABOVE_POINTS = { mouse: 34, touch: 6 };
/** A rank on a picture hides a part of it, so it should win only where the other places leave no room for pictures. */
const RANK_ON_CORNER_PENALTY = 60;
/** In a higher cell there is room for a foot, which is better than buttons beside the face. */
const BESIDE_BELOW_HEIGHT_REM = 9;
/** Cards stand this much further apart than a bin's padding. */
const EXTRA_SPACING_PX = 2;

export function cardSpacing({ padding }: Sizes): number {
  return padding + EXTRA_SPACING_PX;
}

/** A bin that is mostly empty gains nothing by having its cells in one line. */
function isOneLine(columns: number, { content, bin, home }: BinContext): boolean {
  return columns === bin.capacity && (!home || isProminent(bin, content));
}

/** A picture does not show an oracle, so that is written under it. */
function captionHeight(width: number, { content, room: { rem } }: BinContext): number {
  if (!content.hasOracles || !content.hasPictures) return 0;
  return Math.ceil(textHeight(content.letters.longestText, width / rem, TEXT.normal) * rem);
}

/** The width that a foot asks for, if there is that much: its send words and swap, or else up and down. */
function footButtonsWidth(available: number, context: BinContext): number {
  const { content, bin } = context;
  if (!content.hasButtons) return 0;
  const hasOnlySteps = bin.sendCount === 0 && bin.hasOrder && bin.capacity > 2;
  const wanted = hasOnlySteps ? 2 * buttonSpace(context) : sendWordsWidth(context) + swapWidth(context);
  return wanted <= available ? wanted : leastButtonsWidth(context);
}

type RankOverFoot = "above" | "corner" | "foot";

function rankPoints(rank: RankOverFoot, room: Room): number {
  if (rank === "foot") return 0;
  if (rank === "corner") return -RANK_ON_CORNER_PENALTY;
  return RANK_ABOVE_POINTS[isForMouse(room) ? "mouse" : "touch"];
}

/** A face over a foot of buttons. Its rank is above the face, on its lower corner, or at the start of the foot. */
function fitCardWithFoot(
  rank: RankOverFoot,
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  const { content, bin, room, sizes, rankSize } = context;
  const hasButtons = content.hasButtons && (bin.sendCount > 0 || (bin.hasOrder && bin.capacity > 1));
  const hasRankInFoot = rank === "foot" && rankSize > 0;
  const rankHeight = rank === "above" ? rankSize : 0;
  const footHeight = hasRankInFoot || hasButtons ? buttonSpace(context) : 0;
  const captionWidth = Math.min(maxCell.width, CARD_MAX_WIDTH_REM * room.rem);
  const caption = captionHeight(captionWidth, context);
  const aroundFace = rankHeight + caption + footHeight;
  const inOneLine = isOneLine(columns, context);
  const face = largestFace({ width: maxCell.width, height: maxCell.height - aroundFace }, inOneLine, context);
  if (!face) return undefined;

  // A button's width includes the gap before it, which the first button of a foot with no rank does not need.
  const buttonsLeft = hasRankInFoot ? rankSize : -sizes.buttonGap;
  const footWidth = buttonsLeft + footButtonsWidth(maxCell.width - buttonsLeft, context);
  if (footWidth > maxCell.width) return undefined;
  const width = Math.floor(Math.max(face.width, footWidth, caption > 0 ? captionWidth : 0));
  const buttons = buttonsIn(width - buttonsLeft, 1, context);
  const isFootEmpty = hasButtons && !hasRankInFoot && buttons.width === 0;
  if (isFootEmpty || buttonsLeft + buttons.width > width) return undefined;

  const facePoints = apparentWidth(face) * (inOneLine && bin.hasOrder && !context.home ? ONE_LINE_FACTOR : 1);
  const cell = { width, height: face.height + aroundFace };
  return {
    form: "card",
    rank,
    showsRank: context.rankSize > 0,
    sends: buttons.sends,
    steps: buttons.steps,
    scrolls: false,
    grid: { columns, cell, face, spacing: cardSpacing(sizes), buttons: footHeight, caption },
    score: FORM_POINTS.card + facePoints + rankPoints(rank, room) + buttonPoints(buttons, context),
  };
}

export function fitCardWithRankAbove(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  // A grip with no number is not worth a line of its own.
  if (!context.bin.hasOrder) return undefined;
  return fitCardWithFoot("above", maxCell, columns, context);
}

export function fitCardWithRankInFoot(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  return fitCardWithFoot("foot", maxCell, columns, context);
}

/** Under the host's rules each card needs its send button, and a small picture's foot has no width for a rank too. */
export function fitCardWithRankOnCorner(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  const { content, bin, room } = context;
  if (!content.isRestricted || !content.hasPictures || !bin.hasOrder) return undefined;
  const candidate = fitCardWithFoot("corner", maxCell, columns, context);
  // The middle of the face must stay free, for a tap that opens the look.
  const leavesMiddleFree = candidate && candidate.grid.face.height > 2 * room.target;
  return leavesMiddleFree ? candidate : undefined;
}

/** One low line of faces, each between its rank and its buttons. */
export function fitCardWithRankBeside(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  const { content, room, sizes, rankSize } = context;
  const isLow = maxCell.height < BESIDE_BELOW_HEIGHT_REM * room.rem;
  if (!isLow || !isOneLine(columns, context) || content.hasOracles) return undefined;

  const buttons = buttonsIn(maxCell.width - rankSize - maxCell.height * CARD_RATIO, 0, context);
  const besideFace = rankSize + buttons.width;
  const face = largestFace({ width: maxCell.width - besideFace, height: maxCell.height }, true, context);
  if (!face) return undefined;

  const cell = { width: face.width + besideFace, height: face.height };
  return {
    form: "card",
    rank: "beside",
    showsRank: context.rankSize > 0,
    sends: buttons.sends,
    steps: buttons.steps,
    scrolls: false,
    grid: { columns, cell, face, spacing: cardSpacing(sizes), buttons: buttons.width, caption: 0 },
    score: FORM_POINTS.card + apparentWidth(face) + buttonPoints(buttons, context),
  };
}
