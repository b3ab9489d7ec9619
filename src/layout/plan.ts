// What a layout is made from (`Room` and `Content`), and what it says (`Plan`). All sizes are in px, and `left`
// counts from the side that reading starts on. The stylesheet gets each size of a plan as a variable.
import type { Box, Size } from "./places.ts";

/** `"auto"` fits the room; `"cards"` always draws card-shaped faces; `"list"` always draws full rows. */
export type Layout = "auto" | "cards" | "list";

/** The space that all the bins together may take, and the sizes that the stylesheet sets. */
export interface Room extends Size {
  /** The size of one rem. */
  rem: number;
  /** The least width and height of a button. It is larger on a touch screen. */
  buttonSize: number;
  /** The space between two bins. */
  gap: number;
  /** The space between two rows of the form "list". */
  rowGap: number;
  /** The width of the picture in such a row. */
  thumbnail: number;
}

/** A prompt, as far as its layout cares. */
export interface Content {
  /** How many cards or triggers there are. */
  itemCount: number;
  /** One entry for each pile. */
  bins: readonly BinContent[];
  /** The index of the home bin, which is the bin that starts with the most items. */
  home: number;
  /** A prompt is restricted if some bin has a `max`, refuses a card or has no order. Its task is to sort cards into bins. */
  isRestricted: boolean;
  /** Whether the items are triggers, and not cards. */
  isTriggers: boolean;
  /** Whether the host draws the cards, by `cardImage` or `renderCard`. */
  hasPictures: boolean;
  /** Whether the input gives its items an `oracle`: the text that says what a trigger does. No form may hide that. */
  hasOracles: boolean;
  /** False for a spectator, who cannot move anything. */
  hasButtons: boolean;
  /** The lengths of the prompt's texts. */
  letters: Letters;
}

/** One bin, as far as its layout cares. */
export interface BinContent {
  /** How many cards it is fitted for: the most that it can hold, so that no move changes its size, and at least 1. */
  capacity: number;
  /** The most send buttons that a card in it has: one for each other bin that could hold the card. */
  sendCount: number;
  /** Whether its cards have ranks and step buttons. If not, a card's rank is only a grip, with no number. */
  hasRanks: boolean;
  /** Whether the host has given it a `max`. Its heading then counts its cards, as in "1 / 2". */
  hasMax: boolean;
  /** How many slots it shows, full or empty: with a `max`, one for each card that it can hold, and otherwise 0. */
  fixedSlots: number;
  /** Whether it has a card at the start. */
  startsWithCards: boolean;
  /** Whether a label such as "Very bottom" follows its last card. */
  hasEndLabel: boolean;
}

/** Lengths of text, in letters. A plan is made before any text is drawn, so it estimates sizes from these. */
export interface Letters {
  /** The average text of an item. */
  averageText: number;
  /** The longest text of an item. */
  longestText: number;
  /** The longest word in an item's name. */
  nameWord: number;
  /** The longest word in a bin's name. */
  headingWord: number;
  /** The longest label of a send button. */
  sendLabel: number;
}

/** How one prompt is laid out. It holds wherever the cards are moved, so nothing changes size. */
export interface Plan {
  /** One entry for each pile. */
  bins: readonly BinPlan[];
  /** Whether the bins stand one above another, or else side by side. */
  stacked: boolean;
  /** The height of all bins together. The form "list" has none, as its rows are measured once they are drawn. */
  height?: number;
  /** Missing where there is no room to measure, as in jsdom. */
  sizes?: Sizes | undefined;
}

/** The sizes that all bins of a prompt share. */
export interface Sizes {
  /** The height of a bin's heading. */
  heading: number;
  /** The space between a bin's cells and its sides and lower edge. */
  padding: number;
  /** The space between two buttons, and between a face and its buttons. */
  buttonGap: number;
  /** The width of a send button that has a word. */
  send: number;
}

/**
 * How a bin draws its items.
 * - `card`: card-shaped faces.
 * - `fan`: card-shaped faces that overlap, so that each name shows.
 * - `tile`: wide faces with a name and what fits of the text.
 * - `name`: wide faces with only a name.
 * - `list`: rows that are as tall as their text.
 */
export type Form = "card" | "fan" | "tile" | "name" | "list";

/**
 * The buttons that a card always shows. The others show while the keyboard's focus is in the card, and in its look, which
 * is the enlarged card that a tap opens.
 */
export interface Buttons {
  /** How the buttons that send a card to another bin are drawn. */
  sends: "words" | "icons" | "none";
  /** How many buttons move a card within its bin: 1 swaps two cards, 2 are up and down, and 4 add first and last. */
  steps: 0 | 1 | 2 | 4;
}

export interface BinPlan extends Buttons {
  form: Form;
  /**
   * Where a card's rank, its number in the pile, is drawn. The "foot" is a line under the face.
   * - `above`: over the face. The buttons are in the foot.
   * - `corner`: on a corner of a picture. The buttons are in the foot.
   * - `foot`: in the foot, before the buttons.
   * - `inside`: in a wide face. The buttons are next to the face.
   * - `beside`: on one side of the face, with the buttons on the other.
   */
  rank: "above" | "corner" | "foot" | "inside" | "beside";
  /**
   * Whether the rank can be seen. In a bin with no order, it is seen only if no send button is.
   * An unseen rank takes no space, and is only there for keys and screen readers.
   */
  showsRank: boolean;
  /** How many slots the bin shows, full or empty. It is 0 for a bin with no `max`, which shows only its cards. */
  fixedSlots: number;
  /** Whether the bin may get more cards than it has room for. */
  scrolls: boolean;
  /** Missing in the form "list", and where there is no room to measure. The stylesheet lays such a bin out. */
  grid?: Grid;
  /** The bin's place in the room. It is missing whenever `grid` is. */
  box?: Box;
}

/** Equal cells, one for each slot of a bin. A cell holds one card's face, rank and buttons. */
export interface Grid {
  columns: number;
  /** In a fan, a cell is only the strip that the next card leaves uncovered. */
  cell: Size;
  face: Size;
  /** The space between two cells. */
  spacing: number;
  /** The space for the buttons: the height of the foot, or else their width next to the face. */
  buttons: number;
  /** The height of the oracle that is written under a picture, or 0. */
  caption: number;
}

/** The cell of a slot, measured from the corner of its grid. */
export function slotBox({ columns, cell, spacing }: Grid, slot: number): Box {
  return {
    ...cell,
    left: (slot % columns) * (cell.width + spacing),
    top: Math.floor(slot / columns) * (cell.height + spacing),
  };
}

export function gridWidth({ columns, cell, spacing }: Grid): number {
  return (columns - 1) * (cell.width + spacing) + cell.width;
}

/** The size of a grid with this many slots in use. */
export function gridSize(grid: Grid, slots: number): Size {
  const { columns, cell, face, spacing } = grid;
  const lines = Math.max(1, Math.ceil(slots / columns));
  // Nothing covers the last card of a fan, so it is higher than its cell.
  const lastLineHeight = Math.max(cell.height, face.height);
  return {
    width: gridWidth(grid),
    height: (lines - 1) * (cell.height + spacing) + lastLineHeight,
  };
}

export function columnsOf({ grid }: BinPlan): number {
  return grid?.columns ?? 1;
}

/** The value of `data-layout`. A single column counts as a list, unless its faces are card-shaped. */
export function layoutOf(home: BinPlan | undefined): "cards" | "list" {
  if (!home) return "list";
  return home.form === "card" || columnsOf(home) > 1 ? "cards" : "list";
}
