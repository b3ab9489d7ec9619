import { useEffect, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
import { useEvent, useLayoutEffect, watchScroll, watchSize } from "./effects.ts";
import { firstRow } from "./geometry.ts";

/** Rows that are drawn before anything has been measured, as on a server. */
export const SCREENFUL = 10;
/** More than any screen shows. Without layout, as in jsdom, every row seems to be in view. */
const MOST = 60;
/** A scroll runs ahead of the page's script, so rows within this many pixels are drawn soon after the ones in view. */
const AHEAD = { pixels: 500, delay: 100 };

/** Whether the row at an index of `list` is in or near the viewport. */
export function useNearRows(list: RefObject<HTMLElement | null>, rows: number): (index: number) => boolean {
  const [near, setNear] = useState({ from: 0, to: 0 });
  const long = rows > SCREENFUL;

  const measure = useEvent((margin: number) => {
    const element = list.current;
    if (!long || !element || element.checkVisibility?.() === false) return;
    const view = element.closest(".mpk-piles")!.getBoundingClientRect();
    const top = Math.max(view.top, 0) - margin;
    const bottom = Math.min(view.bottom, element.ownerDocument.defaultView!.innerHeight) + margin;
    const from = firstRow(element, (row) => row.getBoundingClientRect().bottom >= top);
    const to = Math.min(
      from + MOST,
      firstRow(element, (row) => row.getBoundingClientRect().top > bottom),
    );
    for (let index = from; index < to; index++) {
      if (element.children[index]!.hasAttribute("data-brief")) return setNear({ from, to });
    }
  });

  useLayoutEffect(() => measure(0));
  useEffect(() => {
    if (!long) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const scrolled = (): void => {
      flushSync(() => measure(0));
      timer ??= setTimeout(() => {
        timer = undefined;
        measure(AHEAD.pixels);
      }, AHEAD.delay);
    };
    const stops = [
      () => clearTimeout(timer),
      watchScroll(list.current!, scrolled),
      watchSize(list.current!.closest(".mpk-piles")!, () => measure(0)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [list, long, measure]);
  return (index) => index < SCREENFUL || (index >= near.from && index < near.to);
}
