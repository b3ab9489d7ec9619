import { useEffect, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
import { useBoard } from "../board/board.ts";
import { cellsOf, listIn, pointsIn } from "../board/cells.ts";
import { listenAround, stopAll, watchSize, windowOf } from "../board/dom.ts";
import { firstCell } from "../layout/places.ts";
import type { BinPlan, Room } from "../layout/plan.ts";

/** Rows that are drawn on a server; and without layout, as in jsdom. */
const UNMEASURED = { server: 10, jsdom: 60 };
/** The least height that a row takes, in rem. */
const LEAST_ROW = 3;
/** A scroll runs ahead of the page's script, so once a far row is `close` to the view, all within `reach` are drawn. */
const AHEAD = { close: 100, reach: 400 };

interface NearRows {
  /** The rows in or near the view, counted as they lie, without holes. */
  from: number;
  to: number;
  /** Whether the rows are higher than the view, and whether they go on below it. */
  overflows: boolean;
  more: boolean;
  /** How many rows there were when this was measured. */
  count: number;
}

/** About how many rows a bin shows at once. */
export function screenful({ grid, box }: BinPlan, room: Room): number {
  if (grid && box) return Math.ceil(box.height / (grid.cell.height + grid.spacing)) * grid.columns;
  return Math.ceil(room.height / ((room.width < 36 * room.rem ? 4.25 : LEAST_ROW + 0.25) * room.rem));
}

/** Which rows of a bin can be seen. `rows` is there to say when they have changed. */
export function useNearRows(
  pile: number,
  bin: BinPlan,
  rows: readonly unknown[],
  ref: RefObject<HTMLElement | null>,
): NearRows {
  const board = useBoard();
  const [near, setNear] = useState((): NearRows => {
    const { room } = board.get();
    // A good guess saves drawing the pile a second time before it is painted.
    const to = room ? screenful(bin, room) : UNMEASURED.server;
    return { from: 0, to, overflows: rows.length > to, more: rows.length > to, count: rows.length };
  });

  useEffect(() => {
    const scroller = ref.current;
    if (!bin.scrolls || !scroller) return undefined;
    const list = listIn(scroller);

    function rowsInView(view: HTMLElement, margin: number): [from: number, to: number] {
      if (!board.get().room) return [0, UNMEASURED.jsdom];
      const { top, bottom } = view.getBoundingClientRect();
      const pointIn = pointsIn(list);
      const start = pointIn({ x: 0, y: Math.max(top, 0) }).y - margin;
      const end = pointIn({ x: 0, y: Math.min(bottom, windowOf(list).innerHeight) }).y + margin;
      const cells = cellsOf(board.get(), pile, list);
      return [
        firstCell(cells, (box) => box.top + box.height >= start),
        firstCell(cells, (box) => box.top > end),
      ];
    }

    const update = (close = 0, reach = 0): void => {
      // A prompt that is hidden for a while keeps its place in the pile.
      if (board.get().room && scroller.clientHeight === 0) return;
      const hidden = list.offsetHeight - scroller.clientHeight;
      const [overflows, more] = [hidden > 1, hidden - scroller.scrollTop > 1];
      const count = list.children.length;
      const [from, to] = rowsInView(scroller, close);
      const wide = reach ? rowsInView(scroller, reach) : ([from, to] as const);
      setNear((now) => {
        // A jump, as after a move to the end, is no scroll under way, so nothing is drawn ahead of it.
        if (from > now.to || to < now.from) return { from, to, overflows, more, count };
        if (from < now.from || to > now.to) return { from: wide[0], to: wide[1], overflows, more, count };
        return overflows === now.overflows && more === now.more && count === now.count
          ? now
          : { ...now, overflows, more, count };
      });
    };
    update();
    return stopAll(
      listenAround(list, { scroll: () => flushSync(() => update(AHEAD.close, AHEAD.reach)) }),
      watchSize([list, scroller], () => update()),
    );
  }, [board, pile, bin, rows, ref]);
  if (!bin.scrolls) return { from: 0, to: Infinity, overflows: false, more: false, count: rows.length };
  // A pile that has grown may be scrolled to a row before it has been measured.
  return rows.length > near.count ? { ...near, overflows: true } : near;
}
