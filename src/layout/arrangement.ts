// An arrangement is a division of the room with each of its bins fitted. This file finds the best one.
import type { BinContext, FitContext } from "./context.ts";
import { divisionsOf, type Division } from "./divisions.ts";
import { fitBin, pictureWidth, type BinLimits, type FittedBin } from "./fitBin.ts";
import { gridSize, type BinContent, type Content } from "./plan.ts";
import { FEW_CARDS, highestScoring, MANY_CARDS } from "./scores.ts";
import { isUprightPhone } from "./sizes.ts";

/** Another bin starts empty, so its score counts only this share of the home bin's. */
const OTHER_BIN_WEIGHT = 0.25;
/** In a room this wide, stacked bins score only this share: slightly larger cards are not worth a wide, empty bin. */
const WIDE_STACK = { minWidthRem: 44, factor: 0.85 };
/** What a wholly uneven division loses. It is so little that it only decides who gets room that no bin needs. */
const UNEVEN_POINTS = 0.1;
/** A bin beside the home bin may be this much higher, and still count as level with it. */
const LEVEL_WITHIN_REM = 2;
/** Pictures keep this share of the widest that the room allows, so a wider window never makes them much smaller. */
const MIN_SHARE_OF_WIDEST_PICTURE = 0.78;

export interface Arrangement {
  division: Division;
  home: FittedBin;
  /** All the other bins are drawn alike. This is undefined if there are none. */
  other: FittedBin | undefined;
  /** How well it serves a player, in the points of scores.ts. */
  score: number;
}

/** One bin that stands for all but the home bin. It has room for an end label if any of them has one. */
function otherBinOf({ bins, home }: Content): BinContent | undefined {
  const others = bins.filter((_, pile) => pile !== home);
  const [first] = others;
  if (!first) return undefined;
  return { ...first, hasEndLabel: others.some(({ hasEndLabel }) => hasEndLabel) };
}

function fitOtherBin(
  { stacked, otherSize }: Division,
  home: FittedBin,
  context: BinContext,
  homeMayScroll: boolean,
): FittedBin | undefined {
  const { content, room } = context;
  // A bin beside the home bin makes the prompt higher only if its cards would not fit otherwise.
  if (!stacked) {
    const height = Math.min(otherSize.height, home.height + LEVEL_WITHIN_REM * room.rem);
    const level = fitBin({ width: otherSize.width, height }, context, { mayScroll: false });
    if (level) return level;
  }
  // Two bins should show a few cards wherever they are put. With more bins or cards, that would cost too much room.
  const mayScroll = homeMayScroll || content.bins.length > 2 || content.itemCount > FEW_CARDS;
  return fitBin(otherSize, context, { mayScroll });
}

function scoreOf(
  division: Division,
  home: FittedBin,
  other: FittedBin,
  { content, room }: FitContext,
): number {
  const { stacked, tracks, homeShare } = division;
  const binPoints = home.candidate.score + OTHER_BIN_WEIGHT * other.candidate.score;
  const isWideStack =
    stacked && room.width >= WIDE_STACK.minWidthRem * room.rem && content.itemCount <= MANY_CARDS;
  const unevenness = Math.abs(homeShare - 1 / tracks.length);
  return binPoints * (isWideStack ? WIDE_STACK.factor : 1) - unevenness * UNEVEN_POINTS;
}

/** One arrangement for each division in which all the bins fit. */
function arrangementsOf(context: FitContext, homeLimits: BinLimits): Arrangement[] {
  const { content, room } = context;
  const homeBin = content.bins[content.home];
  if (!homeBin) return [];
  const otherBin = otherBinOf(content);
  const homeContext = { ...context, bin: homeBin, home: undefined };

  const arrangements: Arrangement[] = [];
  for (const division of divisionsOf(content, room)) {
    const home = fitBin(division.homeSize, homeContext, homeLimits);
    if (!home) continue;
    if (!otherBin) return [{ division, home, other: undefined, score: home.candidate.score }];

    const { candidate } = home;
    const cellsHeight = gridSize(candidate.grid, homeBin.capacity).height;
    const otherContext = {
      ...context,
      bin: otherBin,
      home: { candidate, cellsHeight, isStacked: division.stacked },
    };
    const other = fitOtherBin(division, home, otherContext, homeLimits.mayScroll);
    if (other) arrangements.push({ division, home, other, score: scoreOf(division, home, other, context) });
  }
  return arrangements;
}

function othersScroll({ other }: Arrangement): boolean {
  return other !== undefined && other.candidate.scrolls;
}

/** The arrangement with the highest score, unless that gives up too much of the pictures' size. */
export function bestArrangement(context: FitContext, homeMayScroll: boolean): Arrangement | undefined {
  const { content, room } = context;
  const all = arrangementsOf(context, { mayScroll: homeMayScroll });
  const best = highestScoring(all);
  // A phone cannot be widened, and there a few pictures are better small and in one line.
  if (!best || isUprightPhone(room)) return best;

  // Larger pictures are no reason to make another bin scroll.
  const isRival = (each: Arrangement): boolean => othersScroll(best) || !othersScroll(each);
  const widestPicture = Math.max(...all.filter(isRival).map(({ home }) => home.widestPicture));
  const minPictureWidth = MIN_SHARE_OF_WIDEST_PICTURE * widestPicture;
  if (pictureWidth(best.home.candidate, content.hasPictures) >= minPictureWidth) return best;

  const withLargerPictures = arrangementsOf(context, { mayScroll: homeMayScroll, minPictureWidth });
  return highestScoring(withLargerPictures.filter(isRival)) ?? best;
}
