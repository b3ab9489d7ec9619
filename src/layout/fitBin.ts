// Chooses how one bin of a given size draws its cards.
import { needsRank, type BinGroup } from "./bins.ts";
import { candidatesIn } from "./candidates.ts";
import { isHome, type BinContext, type Candidate } from "./context.ts";
import { fitScrolling } from "./forms/scrolling.ts";
import type { Size } from "./places.ts";
import { gridSize, type Content } from "./plan.ts";
import { highestScoring } from "./scores.ts";
import { END_LABEL_HEIGHT_REM } from "./sizes.ts";

const HEADING_REM = {
  /** The width of a letter of a bin's name. */
  letterWidth: 0.45,
  /** The padding at both sides together. */
  padding: 0.75,
  /** The home bin's heading also names an end, as in "Drawn next", which needs this width. */
  endNameWidth: 4.75,
  /** The width of a count such as "1 / 2", with the gap before it. */
  countWidth: 2.5,
};

export interface FittedBin {
  /** How it draws its cards. */
  candidate: Candidate;
  /** All the width that it was offered. */
  width: number;
  /** As much of the offered height as it needs when it is full. */
  height: number;
  /** The width of the widest picture of any candidate, chosen or not. It is 0 if none had pictures. */
  widestPicture: number;
}

export interface FittedGroup {
  group: BinGroup;
  /** Each bin of the group is drawn like this. */
  fitted: FittedBin;
}

export interface BinLimits {
  /** Whether the bin may scroll, if no form can show all its cards. */
  mayScroll: boolean;
  /** Rules out each candidate with narrower pictures, or with none. */
  minPictureWidth?: number;
}

/** 0 for a candidate that draws no pictures. */
export function pictureWidth({ form, grid }: Candidate, { hasPictures }: Content): number {
  return hasPictures && form === "card" ? grid.face.width : 0;
}

/** The width that keeps each word of a heading whole, beside its count and the icon of Move all. */
function minHeadingWidth(context: BinContext): number {
  const { content, bin, room } = context;
  if (content.bins.length === 1) return 0;
  const { headingWord, sendLabel } = content.letters;
  // Beside its count, a narrow bin has the short name that is on the send buttons.
  const letters = bin.hasMax ? Math.min(headingWord, sendLabel) : headingWord;
  const nameRem = letters * HEADING_REM.letterWidth + HEADING_REM.padding;
  const namesAnEnd = isHome(context) && bin.hasRanks;
  const wordsRem = namesAnEnd ? Math.max(nameRem, HEADING_REM.endNameWidth) : nameRem;
  const countRem = bin.hasMax ? HEADING_REM.countWidth : 0;
  const hasMoveAll = content.itemCount > 1 && bin.capacity === content.itemCount;
  return (wordsRem + countRem) * room.rem + (hasMoveAll ? room.buttonSize : 0);
}

function heightAroundCells({ bin, room, sizes }: BinContext): number {
  const endLabel = bin.hasEndLabel ? END_LABEL_HEIGHT_REM * room.rem : 0;
  return sizes.heading + sizes.padding + endLabel;
}

/**
 * In a bin with no order, a rank is shown only if no send button fits. But what fits depends on whether the rank is
 * shown. So such a bin is fitted both ways, and only the candidates that obey that rule are kept.
 */
function withAndWithoutRank(context: BinContext, list: (context: BinContext) => Candidate[]): Candidate[] {
  const { bin, content } = context;
  if (bin.hasRanks) return list(context);
  const both = [...list({ ...context, rankSize: 0 }), ...list(context)];
  return both.filter(({ showsRank, sends }) => showsRank === needsRank(bin, sends, content));
}

function bestScrolling(space: Size, context: BinContext): Candidate | undefined {
  const candidates = withAndWithoutRank(context, (each) => {
    const candidate = fitScrolling(space, each);
    return candidate ? [candidate] : [];
  });
  return highestScoring(candidates);
}

/** Returns undefined if the bin does not fit into `size`. */
export function fitBin(size: Size, context: BinContext, limits: BinLimits): FittedBin | undefined {
  const { content, bin, sizes } = context;
  const { mayScroll, minPictureWidth = 0 } = limits;
  if (size.width < minHeadingWidth(context)) return undefined;

  const aroundCells = heightAroundCells(context);
  const space = { width: size.width - 2 * sizes.padding, height: size.height - aroundCells };
  const candidates = withAndWithoutRank(context, (each) => candidatesIn(space, each));
  const pictureOf = (each: Candidate): number => pictureWidth(each, content);
  let candidate = highestScoring(candidates.filter((each) => pictureOf(each) >= minPictureWidth));
  if (!candidate && mayScroll) candidate = bestScrolling(space, context);
  if (!candidate) return undefined;

  const fullHeight = Math.ceil(aroundCells + gridSize(candidate.grid, bin.capacity).height);
  return {
    candidate,
    width: size.width,
    height: Math.min(size.height, fullHeight),
    widestPicture: Math.max(0, ...candidates.map(pictureOf)),
  };
}
