// Turns the chosen division into a plan, by giving each bin its box. The plan is no higher than its cards need.
import type { FittedDivision } from "./fitDivision.ts";
import type { FitContext } from "./context.ts";
import type { FittedBin } from "./fitBin.ts";
import type { Box } from "./places.ts";
import type { BinPlan, Plan } from "./plan.ts";

function fittedAt({ home, others }: FittedDivision, pile: number): FittedBin {
  const other = others.find(({ group }) => group.piles.includes(pile));
  return other ? other.fitted : home;
}

/** The box of each bin, by its index. The bins of one track are all of one size. */
function boxesOf(fitted: FittedDivision, { room }: FitContext): Box[] {
  const { stacked, tracks } = fitted.division;
  const { gap } = room;
  const largestIn = (track: number[], side: "width" | "height"): number =>
    Math.max(...track.map((pile) => fittedAt(fitted, pile)[side]));
  const columnHeight = (track: number[]): number => track.length * (largestIn(track, "height") + gap) - gap;
  // Bands are as wide as the room. Columns are all as high as the highest needs to be.
  const trackLength = stacked ? room.width : Math.max(...tracks.map(columnHeight));

  const boxes: Box[] = [];
  let trackStart = 0;
  for (const track of tracks) {
    const thickness = largestIn(track, stacked ? "height" : "width");
    const binLength = (trackLength + gap) / track.length - gap;
    for (const [index, pile] of track.entries()) {
      const binStart = index * (binLength + gap);
      boxes[pile] = stacked
        ? { left: binStart, top: trackStart, width: binLength, height: thickness }
        : { left: trackStart, top: binStart, width: thickness, height: binLength };
    }
    trackStart += thickness + gap;
  }
  return boxes;
}

export function toPlan(fitted: FittedDivision, context: FitContext): Plan {
  const boxes = boxesOf(fitted, context);
  const bins = context.content.bins.map((bin, pile): BinPlan => {
    const { form, rank, showsRank, sends, steps, scrolls, grid } = fittedAt(fitted, pile).candidate;
    return {
      form,
      rank,
      showsRank,
      fixedSlots: bin.fixedSlots,
      sends,
      steps,
      scrolls,
      grid,
      box: boxes[pile]!,
    };
  });
  const height = Math.max(...boxes.map((box) => box.top + box.height));
  return { bins, stacked: fitted.division.stacked, height, sizes: context.sizes };
}
