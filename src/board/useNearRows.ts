import { useEffect, useState, type RefObject } from "react";
import { useEvent, useLayoutEffect, watchScroll, watchSize } from "./effects.ts";
import { firstRow } from "./geometry.ts";

/** Rows that are drawn before anything has been measured, as on a server. */
export const SCREENFUL = 8;
/** More than any screen shows. Without layout, as in jsdom, every row seems to be in view. */
const MOST = 60;
const MARGIN = 100;

/** The indexes of the rows of `list` that are in or near the viewport. */
export function useNearRows(list: RefObject<HTMLElement | null>, rows: number): { from: number; to: number } {
  const [near, setNear] = useState({ from: 0, to: SCREENFUL });
  const long = rows > SCREENFUL || near.from > 0;

  const measure = useEvent(() => {
    const element = list.current;
    if (!long || !element || element.checkVisibility?.() === false) return;
    const bottom = element.ownerDocument.defaultView!.innerHeight + MARGIN;
    const from = firstRow(element, (row) => row.getBoundingClientRect().bottom > -MARGIN);
    const to = Math.min(
      from + MOST,
      firstRow(element, (row) => row.getBoundingClientRect().top > bottom),
    );
    for (let index = from; index < to; index++) {
      if (element.children[index]!.hasAttribute("data-brief")) return setNear({ from, to });
    }
  });

  useLayoutEffect(measure);
  useEffect(() => {
    if (!long) return undefined;
    const stops = [
      watchScroll(list.current!, measure),
      watchSize(list.current!.closest(".mpk-piles")!, measure),
    ];
    return () => stops.forEach((stop) => stop());
  }, [list, long, measure]);
  return near;
}
