// An arrangement is a division of the room with each of its bins fitted. This file finds the best one.
import { groupOtherBins, homeBinOf, isProminent, type BinGroup } from "./bins.ts";
import type { BinContext, Candidate, FitContext } from "./context.ts";
import { divisionsOf, type Division } from "./divisions.ts";
import { fitBin, pictureWidth, type BinLimits, type FittedBin } from "./fitBin.ts";
import { apparentWidth } from "./forms/cardFace.ts";
import { gridSize, type Content } from "./plan.ts";
import { FEW_CARDS, highestScoring, MANY_CARDS } from "./scores.ts";
import { isUprightPhone } from "./sizes.ts";

/** How much another bin's score counts, where the home bin's counts 1. */
const OTHER_BIN_WEIGHT = { mostlyEmpty: 0.25, prominent: 0.6 };
/** What a prominent bin loses for smaller faces than the home bin's, so that a card keeps its size when it is sent. */
const POINTS_PER_PX_SMALLER = 2;
/** In a room this wide, stacked bins score only this share: slightly larger cards are not worth a wide, empty bin. */
const WIDE_STACK = { minWidthRem: 44, factor: 0.85 };
/** What a division loses for being as far as can be from `fairShare`. It is so little that it only shares out spare room. */
const UNFAIR_POINTS = 0.1;
/** A bin beside the home bin may be this much higher, and still count as level with it. */
const LEVEL_WITHIN_REM = 2;
/** Pictures keep this share of the widest that the room allows, so a wider window never makes them much smaller. */
const MIN_SHARE_OF_WIDEST_PICTURE = 0.78;

export interface Arrangement {
  division: Division;
  home: FittedBin;
  /** The bins other than the home bin. */
  others: FittedGroup[];
  /** How well it serves a player, in the points of scores.ts. */
  score: number;
}

interface FittedGroup {
  group: BinGroup;
  /** Each bin of the group is drawn like this. */
  fitted: FittedBin;
}

/** Two bins should show a few cards wherever they are put, and a prominent bin all its cards. */
function otherMayScroll({ content, bin }: BinContext): boolean {
  if (isProminent(bin, content)) return false;
  return content.bins.length > 2 || bin.capacity > FEW_CARDS;
}

function fitOtherBin(
  { stacked, otherSize }: Division,
  home: FittedBin,
  context: BinContext,
  homeMayScroll: boolean,
): FittedBin | undefined {
  // A bin beside the home bin makes the prompt higher only if its cards would not fit otherwise.
  if (!stacked) {
    const height = Math.min(otherSize.height, home.height + LEVEL_WITHIN_REM * context.room.rem);
    const level = fitBin({ width: otherSize.width, height }, context, { mayScroll: false });
    if (level) return level;
  }
  return fitBin(otherSize, context, { mayScroll: homeMayScroll || otherMayScroll(context) });
}

/** The home bin's share of the room, if each track had room in proportion to the cards that it can hold. */
function fairShare({ tracks }: Division, { bins, home }: Content): number {
  const capacityOf = (pile: number): number => bins[pile]?.capacity ?? 0;
  let total = 0;
  for (const track of tracks) total += Math.max(...track.map(capacityOf));
  return capacityOf(home) / total;
}

/** By how many px another bin's faces are smaller than the home bin's. Only cards and tiles are compared. */
function sizeDifference(home: Candidate, other: Candidate): number {
  if (home.form !== other.form) return 0;
  if (home.form === "card") return apparentWidth(home.grid.face) - apparentWidth(other.grid.face);
  if (home.form === "tile") return home.grid.face.height - other.grid.face.height;
  return 0;
}

/** What a group of other bins adds to the home bin's score. */
function groupPoints(
  { group, fitted: { candidate } }: FittedGroup,
  home: FittedBin,
  content: Content,
): number {
  if (!isProminent(group.bin, content)) return OTHER_BIN_WEIGHT.mostlyEmpty * candidate.score;
  const penalty = sizeDifference(home.candidate, candidate) * POINTS_PER_PX_SMALLER;
  return OTHER_BIN_WEIGHT.prominent * candidate.score - penalty;
}

function scoreOf(
  division: Division,
  home: FittedBin,
  others: FittedGroup[],
  { content, room }: FitContext,
): number {
  let points = home.candidate.score;
  for (const other of others) points += groupPoints(other, home, content);
  const isWide = room.width >= WIDE_STACK.minWidthRem * room.rem && content.itemCount <= MANY_CARDS;
  if (division.stacked && isWide) points *= WIDE_STACK.factor;
  return points - Math.abs(division.homeShare - fairShare(division, content)) * UNFAIR_POINTS;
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
  return { division, home, others, score: scoreOf(division, home, others, context) };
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

/** The arrangement with the highest score, unless that gives up too much of the pictures' size. */
export function bestArrangement(context: FitContext, homeMayScroll: boolean): Arrangement | undefined {
  const { content, room } = context;
  const all = arrangementsOf(context, { mayScroll: homeMayScroll });
  const best = highestScoring(all);
  // A phone cannot be widened, and there a few pictures are better small and in one line.
  if (!best || isUprightPhone(room)) return best;
  // The home bin could have larger pictures only by taking room from a bin that matters as much.
  if (best.others.some(({ group }) => isProminent(group.bin, content))) return best;

  // Larger pictures are no reason to make another bin scroll.
  const isRival = (each: Arrangement): boolean => othersScroll(best) || !othersScroll(each);
  const widestPicture = Math.max(...all.filter(isRival).map(({ home }) => home.widestPicture));
  const minPictureWidth = MIN_SHARE_OF_WIDEST_PICTURE * widestPicture;
  if (pictureWidth(best.home.candidate, content.hasPictures) >= minPictureWidth) return best;

  const withLargerPictures = arrangementsOf(context, { mayScroll: homeMayScroll, minPictureWidth });
  return highestScoring(withLargerPictures.filter(isRival)) ?? best;
}
