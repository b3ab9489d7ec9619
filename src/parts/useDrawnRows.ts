import { useEffect, useState, type ReactElement } from "react";
import type { Pile } from "../model/piles.ts";
import { drawRow, type RowProps, type Shared } from "./drawRow.tsx";
import { SCREENFUL } from "./useNearRows.ts";

/** How many rows get their faces in the frame that answers an input, and in each frame after it. */
const FACES = { first: 12, later: 32 };

/** How much a row's being up to date matters: it is `"needed"` for focus, `"near"` the view, or neither. */
export type Urgency = "needed" | "near" | "far";

interface Drawn {
  props: RowProps;
  element: ReactElement;
  index: number;
}

interface Wanted {
  rows: Pile;
  shared: Shared;
  urgency: (index: number) => Urgency;
  props: (index: number, inFull: boolean) => RowProps;
}

function isSame(these: RowProps, those: RowProps): boolean {
  for (const name in these) if (these[name as keyof RowProps] !== those[name as keyof RowProps]) return false;
  return true;
}

/** Keeps each row's element for as long as it is true, so that React passes it over. */
function createDrawer(): (wanted: Wanted, faces: number, farToo: boolean) => [ReactElement[], lags: boolean] {
  let drawn: Drawn[] | undefined;
  let jumps = 0;
  return ({ rows, shared, urgency, props }, faces, farToo) => {
    // A prompt opens with all its faces.
    if (!drawn) faces = Infinity;
    const earlier = drawn ?? [];
    const next: Drawn[] = (drawn = []);
    let lags = false;
    const elements = rows.map((row, index) => {
      const [key] = row;
      // For a row that goes up, React moves every row that it passed, and the browser lays each of those out
      // anew. So a row that goes up a long way is made again under a new key.
      const jumped = (earlier[key]?.index ?? 0) - index > SCREENFUL;
      const before = jumped ? undefined : earlier[key];
      const urge = urgency(index);
      // A row that has its face keeps it, so that its height does not change again.
      const inFull = Boolean(before?.props.rows) || urge === "needed" || (urge === "near" && faces-- > 0);
      // The items of a group are in its element, and the page must show the order at once.
      const waits = urge === "far" ? !farToo && row.length === 1 : !inFull && !before && row.length === 1;
      let now = props(index, inFull);
      const isStale = !before || !isSame(now, before.props);
      if (waits && isStale) now = before?.props.row.length === 1 ? before.props : { shared, row };
      lags ||= (waits && isStale) || (urge === "near" && !inFull);
      const keeps = before && (!isStale || now === before.props);
      const element = keeps
        ? before.element
        : drawRow(now, before?.element.key ?? `${key} ${jumped ? ++jumps : ""}`);
      next[key] = { props: keeps ? before.props : now, element, index };
      return element;
    });
    return [elements, lags];
  };
}

/**
 * A pile's rows. The order, the focused row and the ranks in view are always drawn at once. An input that brings
 * many faces into view, or changes rows far from it, is painted first, and the rest follows over the next frames.
 * `atOnce` turns that off, where there are no frames.
 */
export function useDrawnRows(wanted: Wanted, atOnce: boolean): ReactElement[] {
  const { rows, shared } = wanted;
  const [draw] = useState(createDrawer);
  const [painted, setPainted] = useState({ rows, shared });
  const isLater = painted.rows === rows && painted.shared === shared;
  const [elements, lags] = draw(
    wanted,
    atOnce ? Infinity : isLater ? FACES.later : FACES.first,
    atOnce || isLater,
  );
  useEffect(() => {
    if (lags) requestAnimationFrame(() => setPainted({ rows, shared }));
  });
  return elements;
}
