import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { cellsOf, pointIn } from "../input/cells.ts";
import { stopAll, watchScroll, watchSize } from "../input/listen.ts";
import { firstCell } from "../layout/places.ts";
import { useView } from "./context.ts";

/** Rows that are drawn before anything has been measured, as on a server. */
export const SCREENFUL = 10;
/** The least height that a row takes, in rem. */
export const LEAST_ROW = 2.75;
/** Without layout, as in jsdom, this many are drawn. */
const UNMEASURED = 60;
/** A scroll runs ahead of the page's script, so once a brief row is `close` to the view, all within `reach` are drawn. */
const AHEAD = { close: 100, reach: 400 };

interface NearRows {
  /** The rows in or near the view. */
  from: number;
  to: number;
  /** Whether the pile goes on below the view. */
  more: boolean;
}

function rowsInView(list: HTMLElement, margin: number): [from: number, to: number] {
  const { top, bottom } = list.parentElement!.getBoundingClientRect();
  const { innerHeight } = list.ownerDocument.defaultView!;
  const [start, end] = [Math.max(top, 0), Math.min(bottom, innerHeight)].map(
    (y) => pointIn(list, { x: 0, y }).y,
  );
  const cells = cellsOf(list, false);
  return [
    firstCell(cells, (box) => box.top + box.height >= start! - margin),
    firstCell(cells, (box) => box.top > end! + margin),
  ];
}

/** Which rows of a pile can be seen. `rows` is there to say when they have changed. */
export function useNearRows(pile: number, rows: readonly unknown[], columns: number): NearRows {
  const { inputs, plan, room } = useView();
  const { cell, height, scrolls } = plan;
  // A good guess saves drawing the pile a second time before it is painted.
  const line = cell?.height ?? (room && (room.width < 36 * room.rem ? 4 : LEAST_ROW) * room.rem);
  const first = line ? Math.ceil((height ?? room!.height) / line) * columns : SCREENFUL;
  const [near, setNear] = useState<NearRows>({ from: 0, to: first, more: rows.length > first });

  useEffect(() => {
    const list = inputs.elements.get(`list ${pile}`)!;
    if (!scrolls) return undefined;
    function look(close = 0, reach = 0): void {
      const { scrollTop, clientHeight } = list.parentElement!;
      const more = list.offsetHeight - clientHeight - scrollTop > 1;
      const [from, to] = room ? rowsInView(list, close) : [0, UNMEASURED];
      const [wideFrom, wideTo] = reach && room ? rowsInView(list, reach) : [from, to];
      setNear((now) => {
        if (from >= now.from && to <= now.to) return more === now.more ? now : { ...now, more };
        return { from: wideFrom, to: wideTo, more };
      });
    }
    look();
    return stopAll(
      watchScroll(list, () => flushSync(() => look(AHEAD.close, AHEAD.reach))),
      watchSize([list, list.parentElement!], () => look()),
    );
  }, [inputs, pile, rows, room, scrolls]);
  return scrolls ? near : { from: 0, to: Infinity, more: false };
}
