// Lists the ways in which one bin could show all its cards: each form that suits it, in each number of columns.
import { isProminent } from "./bins.ts";
import { isHome, type BinContext, type Candidate } from "./context.ts";
import {
  cardSpacing,
  fitCardWithRankAbove,
  fitCardWithRankBeside,
  fitCardWithRankInFoot,
  fitCardWithRankOnCorner,
} from "./forms/card.ts";
import { cutsOracle, PICTURE_MIN_WIDTH_REM } from "./forms/cardFace.ts";
import { fitFan } from "./forms/fan.ts";
import { fitName, fitTile, wideSpacing } from "./forms/wide.ts";
import type { Size } from "./places.ts";
import { MANY_CARDS } from "./scores.ts";
import { isUprightPhone } from "./sizes.ts";

/** Fits one form into the largest cell that so many columns leave. */
type FitForm = (maxCell: Size, columns: number, context: BinContext) => Candidate | undefined;

const CARD_FORMS: FitForm[] = [
  fitCardWithRankAbove,
  fitCardWithRankInFoot,
  fitCardWithRankOnCorner,
  fitCardWithRankBeside,
];

function suitsCards({ content, bin, room, fittedHome, onlyCards }: BinContext): boolean {
  if (onlyCards) return true;
  if (bin.capacity > MANY_CARDS) return false;
  // On an upright phone, the text of several cards is easier to read in wide tiles.
  if (isUprightPhone(room) && !content.hasPictures && content.itemCount > 1) return false;
  const isHomeBin = fittedHome === undefined;
  if (isHomeBin) return true;
  if (fittedHome.candidate.form !== "card") return false;
  // Under the home bin, a mostly empty bin that is fitted for several faces would waste half the prompt.
  return !fittedHome.isStacked || bin.capacity === 1 || isProminent(bin, content);
}

function wideFormsFor(context: BinContext): FitForm[] {
  const { content, bin, onlyCards } = context;
  // A tile or a name would hide an oracle.
  if (onlyCards || content.hasOracles) return [];
  const suitsTiles = (isHome(context) || isProminent(bin, content)) && bin.capacity <= MANY_CARDS;
  return suitsTiles ? [fitName, fitTile] : [fitName];
}

/** The length of each of so many cells in a line. */
function cellLength(lineLength: number, cells: number, spacing: number): number {
  return (lineLength + spacing) / cells - spacing;
}

function gridsOf(fitForm: FitForm, spacing: number, space: Size, context: BinContext): Candidate[] {
  const { bin, room } = context;
  // No form has a narrower cell than the smallest picture.
  const maxColumns = Math.min(bin.capacity, space.width / (PICTURE_MIN_WIDTH_REM.inOneLine * room.rem));
  const grids: Candidate[] = [];
  for (let columns = 1; columns <= maxColumns; columns++) {
    const lines = Math.ceil(bin.capacity / columns);
    const height = cellLength(space.height, lines, spacing);
    if (height < room.buttonSize) continue;
    const candidate = fitForm({ width: cellLength(space.width, columns, spacing), height }, columns, context);
    if (candidate && !cutsOracle(candidate.grid.face, context)) grids.push(candidate);
  }
  return grids;
}

/** `space` is what the bin has for its cells. */
export function candidatesIn(space: Size, context: BinContext): Candidate[] {
  const candidates: Candidate[] = [];
  const fan = fitFan(space, context);
  if (fan) candidates.push(fan);
  if (suitsCards(context)) {
    for (const fitForm of CARD_FORMS)
      candidates.push(...gridsOf(fitForm, cardSpacing(context.sizes), space, context));
  }
  for (const fitForm of wideFormsFor(context)) {
    candidates.push(...gridsOf(fitForm, wideSpacing(context.sizes), space, context));
  }
  const { sharedForm } = context;
  return sharedForm ? candidates.filter(({ form }) => form === sharedForm) : candidates;
}
