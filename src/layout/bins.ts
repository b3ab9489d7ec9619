// What the host's rules mean for the layout of a bin.
import type { BinContent, Buttons, Content } from "./plan.ts";

/**
 * A prominent bin is one whose cards the player wants to see. It starts with some, or is to be filled to a count, or is
 * one of several equal piles with no order. Any other bin is mostly empty, and gets little room.
 */
export function isProminent({ hasMax, startsWithCards }: BinContent, { bins }: Content): boolean {
  return hasMax || startsWithCards || bins.every(({ hasRanks }) => !hasRanks);
}

/** Where every bin starts with cards, none is the main one, so all are drawn alike. */
export function allStartWithCards({ bins }: Content): boolean {
  return bins.length > 1 && bins.every(({ startsWithCards }) => startsWithCards);
}

/** Side-by-side bins that share a form need equal faces, so the home bin reserves height for an end label if any bin has one. */
export function homeBinToFit(content: Content, stacked: boolean): BinContent {
  const bin = content.bins[content.home]!;
  if (stacked || !allStartWithCards(content)) return bin;
  return { ...bin, hasEndLabel: content.bins.some(({ hasEndLabel }) => hasEndLabel) };
}

/** Whether the bin holds two cards at most. One button then gives either order, by swapping them. */
export function isPair({ capacity }: BinContent): boolean {
  return capacity === 2;
}

/** Whether the bin can hold so many ordered cards that a swap is not enough. */
export function needsUpAndDown(bin: BinContent): boolean {
  return bin.hasRanks && bin.capacity > 1 && !isPair(bin);
}

/** With no order a rank is only a grip, which a pointer needs only if the card has no send button to press. */
export function needsRank(bin: BinContent, sends: Buttons["sends"], { hasButtons }: Content): boolean {
  return bin.hasRanks || (hasButtons && sends === "none");
}

/** Bins with the same needs. They are fitted once, and drawn alike. */
export interface BinGroup {
  /** Stands for each of them. It has an end label if any of them has one. */
  bin: BinContent;
  /** Their indexes. */
  piles: number[];
}

function haveSameNeeds(one: BinContent, other: BinContent): boolean {
  const needs = ["capacity", "sendCount", "hasRanks", "hasMax", "startsWithCards"] as const;
  return needs.every((need) => one[need] === other[need]);
}

/** All but the home bin. Without rules from the host, they are one group. */
export function groupOtherBins({ bins, home }: Content): BinGroup[] {
  const groups: BinGroup[] = [];
  for (const [pile, bin] of bins.entries()) {
    if (pile === home) continue;
    const group = groups.find((each) => haveSameNeeds(each.bin, bin));
    if (!group) {
      groups.push({ bin, piles: [pile] });
      continue;
    }
    group.piles.push(pile);
    if (bin.hasEndLabel) group.bin = { ...group.bin, hasEndLabel: true };
  }
  return groups;
}
