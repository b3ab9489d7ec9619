// Where things lie on the canvas. All lengths are in the canvas's own units, which are px when it has its full size.

export type Box = [x: number, y: number, width: number, height: number];

export interface Layout {
  /** Of the whole canvas. */
  width: number;
  /** Of the whole canvas. */
  height: number;
  /** The two bins. A reorder has one, and its questions take the place of the other. */
  bins: [Box, Box];
  /** The message for the player. */
  notice: Box;
  /** Undo, then Answer again or Stop, then Confirm. */
  buttons: [Box, Box, Box];
}

export const UPRIGHT: Layout = {
  width: 420,
  height: 610,
  bins: [
    [10, 10, 400, 240],
    [10, 258, 400, 240],
  ],
  notice: [10, 504, 400, 44],
  buttons: [
    [10, 554, 90, 46],
    [110, 554, 140, 46],
    [260, 554, 150, 46],
  ],
};

/** For a phone on its side. */
export const SIDEWAYS: Layout = {
  width: 830,
  height: 316,
  bins: [
    [10, 10, 400, 240],
    [420, 10, 400, 240],
  ],
  notice: [10, 260, 400, 46],
  buttons: [
    [420, 260, 90, 46],
    [520, 260, 140, 46],
    [670, 260, 150, 46],
  ],
};

/** A card's face, and the button under it. A bin has three such places, under its heading. */
export function placeIn([binLeft, binTop]: Box, index: number): { face: Box; button: Box } {
  const left = binLeft + 10 + index * 130;
  return { face: [left, binTop + 32, 120, 168], button: [left, binTop + 204, 120, 30] };
}

/** One of the wide buttons that answer a question, in the place of a bin. */
export function choiceIn([left, top, width]: Box, index: number): Box {
  return [left + 10, top + 40 + index * 56, width - 20, 46];
}

export function contains([left, top, width, height]: Box, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}
