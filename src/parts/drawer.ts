import type { ReactElement } from "react";
import type { Pile } from "../model/piles.ts";
import { drawRow, type RowProps, type Shared } from "./drawRow.tsx";
import { SCREENFUL } from "./useNearRows.ts";

/** How many rows get their faces in one frame. It doubles for as long as frames take less than `QUICK` ms. */
const FACES = 6;
const QUICK = 25;
/** A pile as short as this is always drawn whole. */
const SHORT = 12;

/** A row is `"needed"` for focus, `"near"` the view, or neither. */
export type Urgency = "needed" | "near" | "far";

export interface Wanted {
  rows: Pile;
  shared: Shared;
  urgency: (index: number) => Urgency;
  propsAt: (index: number, inFull: boolean) => RowProps;
  /** Whether a row keeps its face when it leaves the view, so that its height does not change again. */
  keepsFaces: boolean;
  /** Where there is no layout, as in jsdom, nothing waits for a frame. */
  atOnce: boolean;
}

export interface Drawer {
  /** `lags` says that something is left for the next frame. */
  draw: (wanted: Wanted) => { elements: ReactElement[]; lags: boolean };
  nextFrame: (time: number) => void;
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
 * the focused row and the ranks in view are always drawn at once. An input that brings many faces into view, or
 * changes rows far from it, is painted first, and the rest follows in the next frames.
 */
export function createDrawer(): Drawer {
  let drawn: Drawn[] = [];
  let last: Wanted | undefined;
  let faces = 0;
  let frame = { time: 0, faces: FACES };
  let facesWait = false;
  let farWaits = false;
  let jumps = 0;

  function draw(wanted: Wanted): ReturnType<Drawer["draw"]> {
    const { rows, shared, urgency, propsAt, keepsFaces } = wanted;
    // A prompt opens whole.
    const atOnce = wanted.atOnce || !last || rows.length <= SHORT;
    if (rows !== last?.rows || shared !== last.shared) [faces, farWaits] = [FACES, !atOnce];
    const earlier = drawn;
    [drawn, last] = [[], wanted];

    facesWait = false;
    let lags = false;
    const elements = rows.map((row, index) => {
      const [key] = row;
      // For a row that goes up, React moves every row that it passed, and the browser lays each of those out
      // anew. So a row that goes up a long way is made again under a new key.
      const jumped = (earlier[key]?.index ?? 0) - index > SCREENFUL;
      const before = jumped ? undefined : earlier[key];
      const hadFace = Boolean(before?.props.rows);
      const urge = urgency(index);
      const inFull =
        urge === "far" ? hadFace && keepsFaces : hadFace || atOnce || faces-- > 0 || urge === "needed";
      // The items of a group are in its element, and the page must show their order at once.
      const waits = urge === "far" && farWaits && row.length === 1;
      const asItWas = waits && (before?.props.row.length === 1 ? before.props : { shared, row });
      const props = asItWas || propsAt(index, inFull);
      const element =
        before && isSame(props, before.props)
          ? before.element
          : drawRow(props, before?.element.key ?? (jumped ? `${key}.${++jumps}` : key));
      facesWait ||= urge === "near" && !inFull;
      lags ||= waits;
      drawn[key] = { props, element, index };
      return element;
    });
    return { elements, lags: lags || facesWait };
  }

  return {
    draw,
    nextFrame(time) {
      if (time === frame.time) return;
      frame = { time, faces: time - frame.time < QUICK ? 2 * frame.faces : FACES };
      faces = frame.faces;
      farWaits &&= facesWait;
    },
  };
}
