// Fits the bins into each division of the room, and finds the division that serves the player best.
import { groupOtherBins, homeBinToFit, isProminent, type BinGroup } from "./bins.ts";
import type { BinContext, FitContext } from "./context.ts";
import { divisionScore } from "./divisionScore.ts";
import { divisionsOf, type Division } from "./divisions.ts";
import { fitBin, pictureWidth, type BinLimits, type FittedBin, type FittedGroup } from "./fitBin.ts";
import { gridSize } from "./plan.ts";
import { FEW_CARDS, highestScoring } from "./scores.ts";
import { isUprightPhone } from "./sizes.ts";

/** A bin beside the home bin may be this much higher, and still count as level with it. */
const LEVEL_WITHIN_REM = 2;
/**
 * The chosen pictures must be at least this share of the widest that the room allows. Otherwise one line of small ones
 * could outscore two lines of large ones, and pictures would shrink sharply as a window grows.
 */
const MIN_SHARE_OF_WIDEST_PICTURE = 0.78;

/** A division of the room with each of its bins fitted. */
export interface FittedDivision {
  division: Division;
  /** The bin that starts with the most cards. */
  home: FittedBin;
  /** The bins other than the home bin. */
  others: FittedGroup[];
  /** How well it serves a player, in the points of scores.ts. */
  score: number;
}

function otherMayScroll({ content, bin }: BinContext): boolean {
  const hasTwoBinsOfFewCards = content.bins.length === 2 && bin.capacity <= FEW_CARDS;
  return !isProminent(bin, content) && !hasTwoBinsOfFewCards;
}

function fitOtherBin(
  { stacked, otherSize }: Division,
  home: FittedBin,
  context: BinContext,
  homeMayScroll: boolean,
): FittedBin | undefined {
  // First try to fit it within the home bin's height, so that it does not make the prompt higher.
  if (!stacked) {
    const height = Math.min(otherSize.height, home.height + LEVEL_WITHIN_REM * context.room.rem);
    const level = fitBin({ width: otherSize.width, height }, context, { mayScroll: false });
    if (level) return level;
  }
  return fitBin(otherSize, context, { mayScroll: homeMayScroll || otherMayScroll(context) });
}

/** Fits the home bin, and then the others. Returns undefined if any of them does not fit. */
function fitDivision(
  division: Division,
  groups: readonly BinGroup[],
  context: FitContext,
  homeLimits: BinLimits,
): FittedDivision | undefined {
  const homeBin = homeBinToFit(context.content, division.stacked);
  const homeContext = { ...context, bin: homeBin, rankSize: context.room.buttonSize, fittedHome: undefined };
  const home = fitBin(division.homeSize, homeContext, homeLimits);
  if (!home) return undefined;
  const cellsHeight = gridSize(home.candidate.grid, homeBin.capacity).height;
  const homeAsSeen = { candidate: home.candidate, cellsHeight, isStacked: division.stacked };

  const others: FittedGroup[] = [];
  for (const group of groups) {
    const otherContext = { ...homeContext, bin: group.bin, fittedHome: homeAsSeen };
    const fitted = fitOtherBin(division, home, otherContext, homeLimits.mayScroll);
    if (!fitted) return undefined;
    others.push({ group, fitted });
  }
  return { division, home, others, score: divisionScore(division, home, others, context) };
}

/** Each division in which all the bins fit. */
function fittedDivisionsOf(context: FitContext, homeLimits: BinLimits): FittedDivision[] {
  const { content, room } = context;
  const groups = groupOtherBins(content);
  return divisionsOf(content, room)
    .map((division) => fitDivision(division, groups, context, homeLimits))
    .filter((fitted) => fitted !== undefined);
}

function othersScroll({ others }: FittedDivision): boolean {
  return others.some(({ fitted }) => fitted.candidate.scrolls);
}

/** Whether it is right to give up points for larger pictures in the home bin. */
function favoursLargePictures({ others }: FittedDivision, { content, room }: FitContext): boolean {
  // A phone cannot be widened, and there a few pictures are better small and in one line.
  if (!content.hasPictures || isUprightPhone(room)) return false;
  // Larger pictures in the home bin take room from the other bins, which a prominent one cannot spare.
  return !others.some(({ group }) => isProminent(group.bin, content));
}

/** The division with the highest score. If its pictures are needlessly small, the best with larger ones. */
export function bestDivision(
  context: FitContext,
  { homeMayScroll }: { homeMayScroll: boolean },
): FittedDivision | undefined {
  const all = fittedDivisionsOf(context, { mayScroll: homeMayScroll });
  const best = highestScoring(all);
  if (!best || !favoursLargePictures(best, context)) return best;

  // Larger pictures are no reason to make another bin scroll.
  const addsNoScrolling = (each: FittedDivision): boolean => othersScroll(best) || !othersScroll(each);
  const widestPicture = Math.max(...all.filter(addsNoScrolling).map(({ home }) => home.widestPicture));
  const minPictureWidth = MIN_SHARE_OF_WIDEST_PICTURE * widestPicture;
  if (pictureWidth(best.home.candidate, context.content) >= minPictureWidth) return best;

  const withLargerPictures = fittedDivisionsOf(context, { mayScroll: homeMayScroll, minPictureWidth });
  return highestScoring(withLargerPictures.filter(addsNoScrolling)) ?? best;
}
