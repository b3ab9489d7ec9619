// Chooses how one bin of a given size draws its cards.
import { candidatesIn } from "./candidates.ts";
import type { BinContext, Candidate } from "./context.ts";
import { fitScrolling } from "./forms/scrolling.ts";
import type { Size } from "./places.ts";
import { gridSize } from "./plan.ts";
import { highestScoring } from "./scores.ts";
import { END_LABEL_HEIGHT_REM } from "./sizes.ts";

const HEADING_REM = {
  /** The width of a letter of a bin's name. */
  letterWidth: 0.45,
  /** The padding at both sides together. */
  padding: 0.75,
  /** The home bin's heading also names an end, as in "Drawn next", which needs this width. */
  endNameWidth: 4.75,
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

export interface BinLimits {
  /** Whether the bin may scroll, if no form can show all its cards. */
  mayScroll: boolean;
  /** Rules out each candidate with narrower pictures, or with none. */
  minPictureWidth?: number;
}

/** 0 for a candidate that draws no pictures. */
export function pictureWidth({ form, grid }: Candidate, hasPictures: boolean): number {
  return hasPictures && form === "card" ? grid.face.width : 0;
}

/** The width that keeps each word of a heading whole, beside the icon of Move all. */
function minHeadingWidth({ content, room, home }: BinContext): number {
  if (content.bins.length === 1) return 0;
  const nameRem = content.letters.headingWord * HEADING_REM.letterWidth + HEADING_REM.padding;
  const wordsRem = home ? nameRem : Math.max(nameRem, HEADING_REM.endNameWidth);
  const moveAllWidth = content.itemCount > 1 ? room.target : 0;
  return wordsRem * room.rem + moveAllWidth;
}

function heightAroundCells({ bin, room, sizes }: BinContext): number {
  const endLabel = bin.hasEndLabel ? END_LABEL_HEIGHT_REM * room.rem : 0;
  return sizes.heading + sizes.padding + endLabel;
}

/** Returns undefined if the bin does not fit into `size`. */
export function fitBin(size: Size, context: BinContext, limits: BinLimits): FittedBin | undefined {
  const { content, bin, sizes } = context;
  const { mayScroll, minPictureWidth = 0 } = limits;
  if (size.width < minHeadingWidth(context)) return undefined;

  const aroundCells = heightAroundCells(context);
  const space = { width: size.width - 2 * sizes.padding, height: size.height - aroundCells };
  const candidates = candidatesIn(space, context);
  const pictureOf = (each: Candidate): number => pictureWidth(each, content.hasPictures);
  let candidate = highestScoring(candidates.filter((each) => pictureOf(each) >= minPictureWidth));
  if (!candidate && mayScroll) candidate = fitScrolling(space, context);
  if (!candidate) return undefined;

  const fullHeight = Math.ceil(aroundCells + gridSize(candidate.grid, bin.capacity).height);
  return {
    candidate,
    width: size.width,
    height: Math.min(size.height, fullHeight),
    widestPicture: Math.max(0, ...candidates.map(pictureOf)),
  };
}
