// An arrangement is a division of the room with each of its bins fitted. This file finds the best one.
import { groupOtherBins, homeBinOf, isProminent, type BinGroup } from "./bins.ts";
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
 * The best score can go to much smaller pictures than the room allows, such as one line of small ones over two lines of
 * large ones. Pictures would then shrink sharply as a window grows. So they must have this share of the widest possible.
 */
const MIN_SHARE_OF_WIDEST_PICTURE = 0.78;

export interface Arrangement {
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
function arrange(
  division: Division,
  groups: readonly BinGroup[],
  context: FitContext,
  homeLimits: BinLimits,
): Arrangement | undefined {
  const homeBin = homeBinOf(context.content, division.stacked);
  const homeContext = { ...context, bin: homeBin, rankSize: context.room.target, home: undefined };
  const home = fitBin(division.homeSize, homeContext, homeLimits);
  if (!home) return undefined;
  const cellsHeight = gridSize(home.candidate.grid, homeBin.capacity).height;
  const homeAsSeen = { candidate: home.candidate, cellsHeight, isStacked: division.stacked };

  const others: FittedGroup[] = [];
  for (const group of groups) {
    const otherContext = { ...homeContext, bin: group.bin, home: homeAsSeen };
    const fitted = fitOtherBin(division, home, otherContext, homeLimits.mayScroll);
    if (!fitted) return undefined;
    others.push({ group, fitted });
  }
  return { division, home, others, score: divisionScore(division, home, others, context) };
}

/** One arrangement for each division in which all the bins fit. */
function arrangementsOf(context: FitContext, homeLimits: BinLimits): Arrangement[] {
  const { content, room } = context;
  const groups = groupOtherBins(content);
  return divisionsOf(content, room)
    .map((division) => arrange(division, groups, context, homeLimits))
    .filter((arrangement) => arrangement !== undefined);
}

function othersScroll({ others }: Arrangement): boolean {
  return others.some(({ fitted }) => fitted.candidate.scrolls);
}

/** Whether it is right to give up points for larger pictures in the home bin. */
function favoursLargePictures({ others }: Arrangement, { content, room }: FitContext): boolean {
  // A phone cannot be widened, and there a few pictures are better small and in one line.
  if (!content.hasPictures || isUprightPhone(room)) return false;
  // Larger pictures in the home bin take room from the other bins, which a prominent one cannot spare.
  return !others.some(({ group }) => isProminent(group.bin, content));
}

/** The arrangement with the highest score. If its pictures are needlessly small, the best with larger ones. */
export function bestArrangement(
  context: FitContext,
  { homeMayScroll }: { homeMayScroll: boolean },
): Arrangement | undefined {
  const all = arrangementsOf(context, { mayScroll: homeMayScroll });
  const best = highestScoring(all);
  if (!best || !favoursLargePictures(best, context)) return best;

  // Larger pictures are no reason to make another bin scroll.
  const addsNoScrolling = (each: Arrangement): boolean => othersScroll(best) || !othersScroll(each);
  const widestPicture = Math.max(...all.filter(addsNoScrolling).map(({ home }) => home.widestPicture));
  const minPictureWidth = MIN_SHARE_OF_WIDEST_PICTURE * widestPicture;
  if (pictureWidth(best.home.candidate, context.content) >= minPictureWidth) return best;

  const withLargerPictures = arrangementsOf(context, { mayScroll: homeMayScroll, minPictureWidth });
  return highestScoring(withLargerPictures.filter(addsNoScrolling)) ?? best;
}
