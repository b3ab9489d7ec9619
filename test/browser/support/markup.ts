// The kit's private classes and attributes, as selectors. The tests name them nowhere else.
// Those in docs/dom.md are public, and are written out where they are used.

export const MARKUP = {
  /** What holds all the bins. */
  piles: ".mpk-bins",
  /** The attribute that says whether items are drawn as a `card`, a `tile` or a `row`. */
  shapeAttribute: "data-form",
  /** A bin that has more than it has room for. */
  scrollingBin: "[data-scrolls]",
  /** What scrolls in a bin. */
  scroller: ".mpk-scroller",
  sendButton: (bin: number) => `[data-control="send"][data-bin="${bin}"]`,

  face: ".mpk-face",
  /** A face that is all picture. */
  pictureFace: '[data-shape="card"]:has(img)',
  name: ".mpk-name",
  cost: ".mpk-cost",
  typeLine: ".mpk-type",
  text: ".mpk-text",
  /** The sign of a card's back face. */
  backSign: ".mpk-side",

  /** The layer that a dragged card is in, and the card. */
  ghostLayer: ".mpk-ghost",
  ghost: ".mpk-carried",
  gap: ".mpk-gap",
  /** The card that a drop would swap with, where it would go. */
  swapped: ".mpk-swapped",
  rank: ".mpk-rank",
  /** A row that has made way in a drag. */
  slidRow: "[data-pile] > li[style*=translate]",

  /** Text for a screen reader alone. */
  spoken: ".mpk-spoken, .mpk-word",
  button: ".mpk-button",
  /** The number of cards, in a bin's heading. */
  count: ".mpk-count",
  /** What the notice shows and does not speak. */
  hint: ".mpk-hint",
  /** The name of a pile's end. */
  end: ".mpk-end",
  /** The interface's own words, and the boxes that they must stay in. */
  wording:
    ".mpk-heading, .mpk-bin-name, .mpk-end, .mpk-button:not(:empty), .mpk-choice, .mpk-question > span",
  wordingBox: ".mpk-bin-head, .mpk-header, .mpk-notice, .mpk-question",
} as const;

// These run in the page, through `evaluate` too, so they can use nothing from outside themselves.

/** Whether a `[data-zone]` shows the sign that its pile goes on. */
export const saysMore = (bin: Element): boolean => getComputedStyle(bin, "::after").content !== "none";

/** The words on a dragged card, in quotes. */
export const ghostHint = (ghost: Element): string => getComputedStyle(ghost, "::after").content;

/** The rank on a dragged card, in quotes. */
export const ghostRank = (ghost: Element): string => getComputedStyle(ghost, "::before").content;

/** Whether a rank shows the dots of a handle. */
export const hasGrip = (rank: Element): boolean => getComputedStyle(rank, "::before").content !== "none";

export function isGhostOnTop(ghost: Element): boolean {
  const { x, y, width, height } = ghost.getBoundingClientRect();
  // Only what takes the pointer can be found at a point.
  const layer = ghost.closest<HTMLElement>(".mpk-ghost")!;
  layer.style.pointerEvents = "auto";
  const hit = (ghost.getRootNode() as Document).elementFromPoint(x + width * 0.4, y + height * 0.3);
  layer.style.pointerEvents = "";
  return layer.contains(hit);
}
