// Adds up the scores of a division's bins, in the points of scores.ts.
import { isProminent } from "./bins.ts";
import type { Candidate, FitContext } from "./context.ts";
import type { Division } from "./divisions.ts";
import type { FittedBin, FittedGroup } from "./fitBin.ts";
import { apparentWidth } from "./forms/cardFace.ts";
import type { Content } from "./plan.ts";
import { MANY_CARDS } from "./scores.ts";

/** How much another bin's score counts, where the home bin's counts 1. */
const OTHER_BIN_WEIGHT = { mostlyEmpty: 0.25, prominent: 0.6 };
/** What a prominent bin loses for smaller faces than the home bin's, so that a card keeps its size when it is sent. */
const POINTS_PER_PX_SMALLER = 2;
/**
 * In a room this wide, and with no more than `MANY_CARDS`, stacked bins keep only this share of their points. Slightly
 * larger cards are not worth an empty bin as wide as the prompt.
 */
const WIDE_STACK = { minWidthRem: 44, factor: 0.85 };
/** The most that a division loses for differing from `fairShare`. It is so little that it only breaks ties. */
const UNFAIR_POINTS = 0.1;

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

export function divisionScore(
  division: Division,
  home: FittedBin,
  others: FittedGroup[],
  { content, room }: FitContext,
): number {
  let points = home.candidate.score;
  for (const other of others) points += groupPoints(other, home, content);
  const stackingWastesRoom =
    room.width >= WIDE_STACK.minWidthRem * room.rem && content.itemCount <= MANY_CARDS;
  if (division.stacked && stackingWastesRoom) points *= WIDE_STACK.factor;
  return points - Math.abs(division.homeShare - fairShare(division, content)) * UNFAIR_POINTS;
}
