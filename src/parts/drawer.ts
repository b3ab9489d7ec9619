import type { ReactElement } from "react";
import type { Pile } from "../model/piles.ts";
import { drawRow, type RowProps, type Shared } from "./drawRow.tsx";
import { SCREENFUL } from "./useNearRows.ts";

/** How many rows get their faces in the first frame. Each frame lays the whole pile out, so the next draws three times as many. */
const FACES = 6;
/** A pile as short as this is always drawn whole. */
const SHORT = 12;
/** A new row that is more than this many places below the focused one, and out of view, gets its text last. */
const DISTANT = 50;

/** A row is `"needed"` for focus, `"near"` the view, or neither. */
export type Urgency = "needed" | "near" | "far";

export interface Wanted {
  rows: Pile;
  shared: Shared;
  /** The index of the row that Tab stops at: the one with focus, if that is in this pile. */
  stop: number;
  urgency: (index: number) => Urgency;
  propsAt: (index: number, inFull: boolean) => RowProps;
  /** Whether a row keeps its face when it leaves the view, so that its height does not change again. */
  keepsFaces: boolean;
  /** False where there is no layout, as in jsdom. Nothing waits for a frame there. */
  hasFrames: boolean;
}

export interface Drawer {
  draw: (wanted: Wanted) => ReactElement[];
  /** Whether an input is still being drawn, so that `nextFrame` is due. */
  isBusy: () => boolean;
  /** Allows more faces, and says whether there is more to draw. */
  nextFrame: () => boolean;
}

interface Drawn {
  props: RowProps;
  element: ReactElement;
  index: number;
}

function isSame(these: RowProps, those: RowProps): boolean {
  for (const name in these) if (these[name as keyof RowProps] !== those[name as keyof RowProps]) return false;
  return these.rows === those.rows;
}

/**
 * Draws a pile's rows, and keeps each element for as long as it is true, so that React passes it over. The order,
 * the focused row and every rank that is shown are always true. In a long pile, the faces that an input brings into
 * view follow over the next frames, and then the text of distant rows that are new.
 */
export function createDrawer(): Drawer {
  let drawn: Drawn[] = [];
  let last: Wanted | undefined;
  let jumps = 0;
  // How many faces this frame may draw, and how many of those are left.
  let allowed = Infinity;
  let spare = Infinity;
  let waiting = { faces: false, texts: false };

  function draw(wanted: Wanted): ReactElement[] {
    const { rows, shared, stop, urgency, propsAt, keepsFaces } = wanted;
    if (!last || !wanted.hasFrames || rows.length <= SHORT) spare = Infinity;
    else if (rows !== last.rows || stop !== last.stop) spare = allowed = FACES;
    const earlier = drawn;
    [drawn, last, waiting] = [[], wanted, { faces: false, texts: false }];

    return rows.map((row, index) => {
      const [key] = row;
      // For a row that goes up, React moves every row that it passed, and the browser lays each of those out
      // anew. So a row that goes up a long way is made again under a new key.
      const jumped = (earlier[key]?.index ?? 0) - index > SCREENFUL;
      const before = jumped ? undefined : earlier[key];
      const hadFace = Boolean(before?.props.rows);
      const urge = urgency(index);
      const inFull = urge === "far" ? hadFace && keepsFaces : hadFace || spare-- > 0 || urge === "needed";
      // The items of a group are in its element, and the page must show their order at once.
      const isDistant = urge === "far" && index > stop + DISTANT && row.length === 1;
      const isEmpty = isDistant && spare < Infinity && before?.props.rank === undefined;
      waiting.faces ||= urge === "near" && !inFull;
      waiting.texts ||= isEmpty;

      const props = isEmpty ? { shared, row } : propsAt(index, inFull);
      const element =
        before && isSame(props, before.props)
          ? before.element
          : drawRow(props, before?.element.key ?? (jumped ? `${key}.${++jumps}` : key));
      drawn[key] = { props, element, index };
      return element;
    });
  }

  return {
    draw,
    isBusy: () => spare < Infinity,
    nextFrame() {
      spare = allowed *= waiting.faces ? 3 : Infinity;
      return waiting.faces || waiting.texts;
    },
  };
}
