import type { RefObject } from "react";
import { useLayoutEffect } from "../decision/hooks.ts";
import { slotBox, type Grid } from "../layout/plan.ts";
import type { Row } from "../model/piles.ts";

/** Scrolls a bin to a row, when it would otherwise show only holes. */
export function useKeepRowInView(
  grid: Grid | undefined,
  slots: readonly (Row | undefined)[],
  overflows: boolean,
  scrollerRef: RefObject<HTMLElement | null>,
): void {
  useLayoutEffect(() => {
    const scroller = scrollerRef.current;
    const hasHoles = slots.includes(undefined);
    if (!grid || !overflows || !scroller || !hasHoles) return;

    const viewTop = scroller.scrollTop;
    const viewBottom = viewTop + scroller.clientHeight;
    const { height } = grid.cell;
    const rowTops = slots.flatMap((row, slot) => (row ? slotBox(grid, slot).top : []));
    // A row counts as shown if its middle is in view.
    const next = rowTops.find((top) => top + height / 2 >= viewTop);
    if (next !== undefined && next + height / 2 <= viewBottom) return;

    // The next row below the view comes to its top. With none below, the last row does.
    const top = next ?? rowTops.at(-1);
    if (top !== undefined) scroller.scrollTo({ top, behavior: "instant" });
  }, [grid, slots, overflows, scrollerRef]);
}
