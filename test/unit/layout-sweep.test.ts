// @vitest-environment node
import { describe, expect, it } from "vitest";
import { fit } from "../../src/layout/fit.ts";
import { slotBox, type Content, type Plan, type Room } from "../../src/layout/plan.ts";
import { END_LABEL_HEIGHT_REM } from "../../src/layout/sizes.ts";
import { toContent } from "../layout/content.ts";
import { anyOverlap, controlsOf, isInside } from "../layout/controls.ts";
import { contentOfScry, ruledScries } from "../layout/rules.ts";
import { sweep, type Sample } from "../layout/sweep.ts";

/** About what the stock prompt leaves its bins in that window. */
function roomOf({ width, height }: Sample, buttonSize: number): Room {
  const gap = Math.min(width, height) <= 480 ? 4 : 10;
  const size = { width: Math.min(width, 1280) - 2 * gap, height: height - 90 - 4 * gap };
  return { ...size, rem: 16, buttonSize, gap, rowGap: 4, thumbnail: 72 };
}

/** The bins are the top, the bottom, the graveyard, exile and the hand. */
function contentOf({ cards, bins, pictures }: Sample): Content {
  return toContent({
    items: cards,
    bins,
    home: 0,
    triggers: false,
    pictures,
    cues: false,
    buttons: true,
    tails: Array.from({ length: bins }, (_, bin) => bin === 1),
    averageText: 90,
    longest: { text: 200, word: 6 + (cards % 9), heading: bins > 2 ? 9 : 7, send: bins > 2 ? 9 : 6 },
  });
}

function faultsOfBin(plan: Plan, pile: number, content: Content, { buttonSize, rem, width }: Room): string[] {
  const bin = plan.bins[pile]!;
  const { capacity, sendCount, hasEndLabel } = content.bins[pile]!;
  const { heading, padding, send, buttonGap } = plan.sizes!;
  const row = { ...bin, destinations: sendCount, buttonSize, send, buttonGap };
  const { grid, box } = bin;
  if (!grid || !box) {
    const cell = {
      width: (plan.stacked ? width : width / content.bins.length) - 2 * padding,
      height: buttonSize,
    };
    // A row's face takes whatever its buttons leave, and needs room for its rank and a word.
    const controls = controlsOf({ ...row, cell, face: { width: buttonSize + 5 * rem, height: buttonSize } });
    const fits = controls.every((control) => isInside(control, { left: 0, top: 0, ...cell }));
    return fits ? [] : ["a row's buttons leave no room for its name"];
  }

  const faults: string[] = [];
  const controls = controlsOf({ ...row, ...grid });
  if (anyOverlap(controls)) faults.push("a button lies over another");
  if (!controls.every((control) => isInside(control, slotBox(grid, 0))))
    faults.push("a button leaves its cell");

  const tail = hasEndLabel ? END_LABEL_HEIGHT_REM * rem : 0;
  const height = box.height - heading - padding - tail;
  const space = { left: 0, top: 0, width: box.width - 2 * padding, height };
  const mustShow = bin.scrolls ? grid.columns : capacity;
  const cells = Array.from({ length: mustShow }, (_, slot) => slotBox(grid, slot));
  if (anyOverlap(cells)) faults.push("a cell lies over another");
  // The last card of a fan shows whole.
  const cards = cells.map((cell) => ({ ...cell, height: Math.max(cell.height, grid.face.height) }));
  if (!cards.every((card) => isInside(card, space))) faults.push("a card, or the name of its end, is cut");
  return faults;
}

function faultsOf(content: Content, room: Room, layout: Sample["layout"]): string[] {
  const plan = fit(content, room, layout);
  const faults = plan.bins.flatMap((_, pile) => faultsOfBin(plan, pile, content, room));
  if (anyOverlap(plan.bins.flatMap(({ box }) => box ?? []))) faults.push("a bin lies over another");
  const forms = new Set(plan.bins.map(({ form }) => form));
  if (content.bins.every((bin) => bin.startsWithCards) && forms.size > 1)
    faults.push("the bins differ in form");
  return [...new Set(faults)];
}

describe.each([
  ["a mouse", 32],
  ["touch", 44],
])("with %s, in a sweep of rooms, cards and bins", (_, buttonSize) => {
  it("no button lies over another or outside its bin, and each bin can show a whole card", () => {
    const found = sweep(250).flatMap((sample) =>
      faultsOf(contentOf(sample), roomOf(sample, buttonSize), sample.layout).map(
        (fault) => `${fault}: ${JSON.stringify(sample)}`,
      ),
    );
    expect(found).toEqual([]);
  });

  it("nor under random rules, where bins that all start with cards share one form", () => {
    const samples = sweep(250);
    const found = ruledScries(samples.length).flatMap((scry, index) => {
      const sample = samples[index]!;
      const content = contentOfScry(scry, sample.pictures, index % 10 === 0);
      return faultsOf(content, roomOf(sample, buttonSize), sample.layout).map(
        (fault) => `${fault}: ${JSON.stringify([sample, content.bins])}`,
      );
    });
    expect(found).toEqual([]);
  });
});
