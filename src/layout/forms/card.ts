// Card-shaped faces. Each function makes the best of the largest cell that there is room for, or returns
// undefined if a card could not be read in it.
import { CARD_RATIO } from "../../card/art.ts";
import { isProminent } from "../bins.ts";
import { buttonsIn } from "../buttons.ts";
import { isHome, type BinContext, type Candidate } from "../context.ts";
import type { Size } from "../places.ts";
import type { Sizes } from "../plan.ts";
import { buttonPoints, FORM_POINTS } from "../scores.ts";
import { isForMouse } from "../sizes.ts";
import { FONT_SIZE_REM, textHeight } from "../text.ts";
import { apparentWidth, CARD_MAX_WIDTH_REM, largestFace } from "./cardFace.ts";
import { fitFoot, footHeightOf } from "./foot.ts";

/** One line shows the order of the home bin best, so there the points for a face's width are multiplied by this. */
const ONE_LINE_FACTOR = 1.45;
/** A rank above its card is easier to see. On touch it takes so much height that it gains little. */
const RANK_ABOVE_POINTS = { mouse: 34, touch: 6 };
/** A rank on a picture hides a part of it, so it should win only where the other places leave no room for pictures. */
const RANK_ON_CORNER_PENALTY = 60;
/** In a higher cell there is room for a foot, which is better than buttons beside the face. */
const RANK_BESIDE_MAX_HEIGHT_REM = 9;
/** Cards stand this much further apart than a bin's padding. */
const EXTRA_SPACING_PX = 2;

export function cardSpacing({ padding }: Sizes): number {
  return padding + EXTRA_SPACING_PX;
}

/** Faces may be smaller where all of a bin's cards stand in one line. That does not hold in a mostly empty bin. */
function mayUseSmallFaces(columns: number, context: BinContext): boolean {
  const { content, bin } = context;
  return columns === bin.capacity && (isHome(context) || isProminent(bin, content));
}

/** A picture does not show an oracle, so that is written under it. */
function captionHeight(width: number, { content, room: { rem } }: BinContext): number {
  if (!content.hasOracles || !content.hasPictures) return 0;
  return Math.ceil(textHeight(content.letters.longestText, width / rem, FONT_SIZE_REM.normal) * rem);
}

/** Where the rank of a card with a foot can be. */
type RankPlace = "above" | "corner" | "foot";

function cardPoints(face: Size, rank: RankPlace, columns: number, context: BinContext): number {
  const { bin, room } = context;
  const readsAsOrder = columns === bin.capacity && bin.hasRanks && isHome(context);
  const points = FORM_POINTS.card + apparentWidth(face) * (readsAsOrder ? ONE_LINE_FACTOR : 1);
  if (rank === "above") return points + RANK_ABOVE_POINTS[isForMouse(room) ? "mouse" : "touch"];
  if (rank === "corner") return points - RANK_ON_CORNER_PENALTY;
  return points;
}

/** A face over a foot of buttons. Its rank is above the face, on its lower corner, or at the start of the foot. */
function fitCardWithFoot(
  rank: RankPlace,
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  const { room, sizes, rankSize } = context;
  const hasRankInFoot = rank === "foot" && rankSize > 0;
  const rankHeight = rank === "above" ? rankSize : 0;
  const footHeight = footHeightOf(hasRankInFoot, context);
  const captionWidth = Math.min(maxCell.width, CARD_MAX_WIDTH_REM * room.rem);
  const caption = captionHeight(captionWidth, context);
  const aroundFace = rankHeight + caption + footHeight;

  const faceSpace = { width: maxCell.width, height: maxCell.height - aroundFace };
  const face = largestFace(faceSpace, { mayBeSmall: mayUseSmallFaces(columns, context) }, context);
  if (!face) return undefined;
  const widthOverFoot = caption > 0 ? captionWidth : face.width;
  const foot = fitFoot({ min: widthOverFoot, max: maxCell.width }, hasRankInFoot, context);
  if (!foot) return undefined;

  const cell = { width: foot.width, height: face.height + aroundFace };
  return {
    form: "card",
    rank,
    showsRank: rankSize > 0,
    sends: foot.sends,
    steps: foot.steps,
    scrolls: false,
    grid: { columns, cell, face, spacing: cardSpacing(sizes), buttons: footHeight, caption },
    score: cardPoints(face, rank, columns, context) + buttonPoints(foot, context),
  };
}

export function fitCardWithRankAbove(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  // A grip with no number is not worth a line of its own.
  if (!context.bin.hasRanks) return undefined;
  return fitCardWithFoot("above", maxCell, columns, context);
}

export function fitCardWithRankInFoot(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  return fitCardWithFoot("foot", maxCell, columns, context);
}

/** In a restricted prompt each card needs its send button, and a small picture's foot has no width for a rank too. */
export function fitCardWithRankOnCorner(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  const { content, bin, room } = context;
  if (!content.isRestricted || !content.hasPictures || !bin.hasRanks) return undefined;
  const candidate = fitCardWithFoot("corner", maxCell, columns, context);
  if (!candidate) return undefined;
  // The middle of the face must stay free, for a tap that opens the look.
  const leavesMiddleFree = candidate.grid.face.height / 2 > room.buttonSize;
  return leavesMiddleFree ? candidate : undefined;
}

/** One low line of faces, each between its rank and its buttons. */
export function fitCardWithRankBeside(
  maxCell: Size,
  columns: number,
  context: BinContext,
): Candidate | undefined {
  const { content, room, sizes, rankSize } = context;
  const isLow = maxCell.height < RANK_BESIDE_MAX_HEIGHT_REM * room.rem;
  if (!isLow || !mayUseSmallFaces(columns, context) || content.hasOracles) return undefined;

  const buttons = buttonsIn(
    maxCell.width - rankSize - maxCell.height * CARD_RATIO,
    { stepsPerColumn: 0 },
    context,
  );
  const besideFace = rankSize + buttons.width;
  const faceSpace = { width: maxCell.width - besideFace, height: maxCell.height };
  const face = largestFace(faceSpace, { mayBeSmall: true }, context);
  if (!face) return undefined;

  const cell = { width: face.width + besideFace, height: face.height };
  return {
    form: "card",
    rank: "beside",
    showsRank: rankSize > 0,
    sends: buttons.sends,
    steps: buttons.steps,
    scrolls: false,
    grid: { columns, cell, face, spacing: cardSpacing(sizes), buttons: buttons.width, caption: 0 },
    score: FORM_POINTS.card + apparentWidth(face) + buttonPoints(buttons, context),
  };
}
