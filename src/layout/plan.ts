// What a layout is made from, and what it says. All sizes are in pixels, and `left` counts from the side that
// reading starts on. The stylesheet gets each size from here, as a variable.
import type { Box, Size } from "./places.ts";

/** `"auto"` fits the room; `"cards"` always draws card-shaped faces; `"list"` always draws full rows. */
export type Layout = "auto" | "cards" | "list";

/** The space that the bins may take, and the sizes that all else is measured in. */
export interface Room extends Size {
  rem: number;
  /** The least size of a button. */
  target: number;
  /** Between bins. */
  gap: number;
  /** Between two rows that are as tall as their text. */
  rowGap: number;
  /** The width of the picture in such a row. */
  thumbnail: number;
}

/** What there is to lay out. */
export interface Content {
  items: number;
  bins: number;
  /** The bin that the items start in. */
  home: number;
  triggers: boolean;
  /** Whether the host draws cards, by picture or by `renderCard`. */
  pictures: boolean;
  /** Whether the items have oracles, which no form may hide. */
  cues: boolean;
  /** A spectator gets no buttons. */
  buttons: boolean;
  /** For each bin, whether a label follows its last card. */
  tails: readonly boolean[];
  /** The average length of an item's text, in letters. */
  averageText: number;
  /** The longest rules text, word of a name, word of a bin's name, and label of a send button. Each is in letters. */
  longest: { text: number; word: number; heading: number; send: number };
}

/**
 * How a bin draws its rows: as card-shaped faces; as such faces overlapping, so that each name shows; as wide
 * tiles with what fits of their text; as names; or as rows that are as tall as their text.
 */
export type Form = "card" | "fan" | "tile" | "name" | "list";

/** The buttons that have a place of their own. The others show while the keyboard's focus is in their card, and in the look. */
export interface Buttons {
  sends: "words" | "icons" | "none";
  /** 1 is the swap of two cards, 2 are up and down, and 4 are first and last too. */
  steps: 0 | 1 | 2 | 4;
}

/** Equal cells, one for each slot of a bin. */
export interface Grid {
  columns: number;
  /** In a fan, a cell is the strip that the next card leaves uncovered. */
  cell: Size;
  face: Size;
  spacing: number;
  /** The room of the buttons: the height of a foot, or else their width beside the face. */
  buttons: number;
  /** The height of the oracle under a picture. */
  caption: number;
}

export interface BinPlan extends Buttons {
  form: Form;
  /** Where the rank is. With it above the face or in its foot, the buttons are in the foot; otherwise beside the face. */
  rank: "above" | "foot" | "inside" | "beside";
  /** Whether it may get more rows than it has room for. */
  scrolls: boolean;
  /** Rows have neither. Nor does anything where there is no room to measure, as in jsdom. */
  grid?: Grid;
  box?: Box;
}

/** How one prompt is laid out. It holds wherever the cards are moved, so nothing changes size. */
export interface Plan {
  bins: readonly BinPlan[];
  /** Whether the bins stand one above another, or else side by side. */
  stacked: boolean;
  /** Of all bins together. Rows are measured instead. */
  height?: number;
  sizes?: Sizes | undefined;
}

/** The height of the label that follows a last card, in rem. */
export const TAIL = 0.9375;

/** The sizes that all bins of a prompt share. */
export interface Sizes {
  heading: number;
  padding: number;
  /** Between two buttons, and between them and their face. */
  buttonGap: number;
  /** The width of a send button with its word. */
  send: number;
}

export function sizesOf({ bins, longest }: Content, { rem, target, gap }: Room): Sizes {
  const isTight = gap < 8;
  return {
    heading: bins > 1 ? Math.max(target, 2.375 * rem) : (isTight ? 1.375 : 1.875) * rem,
    padding: isTight ? 3 : 8,
    buttonGap: 3,
    send: Math.max(target, Math.min(Math.ceil(longest.send * 0.41 * rem) + 6, 7 * rem)),
  };
}

export function slotBox({ columns, cell, spacing }: Grid, slot: number): Box {
  return {
    ...cell,
    left: (slot % columns) * (cell.width + spacing),
    top: Math.floor(slot / columns) * (cell.height + spacing),
  };
}

/** The room that so many slots take. The last card of a fan shows whole. */
export function gridSize(grid: Grid, slots: number): Size {
  const { left, width } = slotBox(grid, grid.columns - 1);
  const { top, height } = slotBox(grid, Math.max(0, slots - 1));
  return { width: left + width, height: top + Math.max(height, grid.face.height) };
}

export const columnsOf = ({ grid }: BinPlan): number => grid?.columns ?? 1;

/** For `data-layout`. A list is a single column of anything but card-shaped faces. */
export function layoutOf(home: BinPlan | undefined): "cards" | "list" {
  return home && (home.form === "card" || columnsOf(home) > 1) ? "cards" : "list";
}
