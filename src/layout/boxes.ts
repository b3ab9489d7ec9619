// Turns the chosen arrangement into a plan, by giving each bin its box. The plan is no higher than its cards need.
import type { Arrangement } from "./arrangement.ts";
import type { FitContext } from "./context.ts";
import type { FittedBin } from "./fitBin.ts";
import type { Box } from "./places.ts";
import type { BinPlan, Plan } from "./plan.ts";

function toBinPlan({ candidate }: FittedBin, box: Box): BinPlan {
  const { form, rank, sends, steps, scrolls, grid } = candidate;
  return { form, rank, sends, steps, scrolls, grid, box };
}

export function toPlan(
  { division, home, other = home }: Arrangement,
  { content, room, sizes }: FitContext,
): Plan {
  const { stacked, tracks } = division;
  const { gap } = room;
  const fittedIn = (track: number[]): FittedBin => (track.includes(content.home) ? home : other);
  const columnHeight = (track: number[]): number => track.length * (fittedIn(track).height + gap) - gap;
  // Bands are as wide as the room. Columns are all as high as the highest needs to be.
  const trackLength = stacked ? room.width : Math.max(...tracks.map(columnHeight));

  const bins: BinPlan[] = [];
  let trackStart = 0;
  for (const track of tracks) {
    const fitted = fittedIn(track);
    const thickness = stacked ? fitted.height : fitted.width;
    const binLength = (trackLength + gap) / track.length - gap;
    for (const [index, pile] of track.entries()) {
      const binStart = index * (binLength + gap);
      const box = stacked
        ? { left: binStart, top: trackStart, width: binLength, height: thickness }
        : { left: trackStart, top: binStart, width: thickness, height: binLength };
      bins[pile] = toBinPlan(fitted, box);
    }
    trackStart += thickness + gap;
  }
  return { bins, stacked, height: stacked ? trackStart - gap : trackLength, sizes };
}
