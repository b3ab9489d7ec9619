import { getScrollableAncestors } from "@dnd-kit/core";
import { windowOf } from "../board/dom.ts";

/** How near an edge the pointer starts a scroller: a share of its height, and at most in pixels. */
const EDGE = { share: 0.15, most: 80 };
/** Pixels a millisecond at the very edge. A long pile goes faster, so that crossing it takes seconds. */
const SPEED = { least: 0.7, ofLength: 1 / 6000, most: 8 };
/** A row that is grabbed near an edge scrolls only once it has gone this far towards it. */
const INTENT = 10;

interface View {
  top: number;
  bottom: number;
}

export interface Scroll {
  /** Says where the pointer is. No pile means outside the prompt, where the latest one keeps scrolling. */
  steer: (pile: number | undefined, y: number) => void;
  by: (pile: number, distance: number, withinRoot?: boolean) => void;
  stop: () => void;
}

/** dnd-kit's own auto-scroll renders for every move, and does not start for a pointer that gets to the edge in one. */
export function createScroll(root: HTMLElement, lists: readonly HTMLElement[], grabbedY: number): Scroll {
  const { scrollingElement } = root.ownerDocument;
  const page = windowOf(root);
  const scrollers = lists.map((list) =>
    getScrollableAncestors(list).filter(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight),
  );
  const [aimed, reached] = [
    { pile: 0, y: grabbedY },
    { top: grabbedY, bottom: grabbedY },
  ];
  let frame: number | undefined;

  /** Moves the innermost scroller that can go. The host's go only towards a part of the prompt that they hide. */
  function scroll(pile: number, distance: (view: View) => number, withinRoot = false): boolean {
    return (scrollers[pile] ?? []).some((scroller) => {
      const view =
        scroller === scrollingElement
          ? { top: 0, bottom: scroller.clientHeight }
          : scroller.getBoundingClientRect();
      const top = distance(view);
      if (!top) return false;
      if (!root.contains(scroller)) {
        const box = root.getBoundingClientRect();
        if (withinRoot || (top < 0 ? box.top >= view.top : box.bottom <= view.bottom)) return false;
      }
      const before = scroller.scrollTop;
      scroller.scrollBy({ top, behavior: "instant" });
      return scroller.scrollTop !== before;
    });
  }

  function advance(elapsed: number): void {
    const { pile, y } = aimed;
    const speed = Math.min(SPEED.least + (lists[pile]?.offsetHeight ?? 0) * SPEED.ofLength, SPEED.most);
    const scrolled = scroll(pile, ({ top, bottom }) => {
      const edge = Math.min((bottom - top) * EDGE.share, EDGE.most);
      const push = (depth: number): number =>
        Math.ceil(speed * elapsed * Math.max(0, Math.min(depth / edge, 1.5)));
      const down = y - reached.top > INTENT ? push(y - bottom + edge) : 0;
      return down - (reached.bottom - y > INTENT ? push(top + edge - y) : 0);
    });
    const now = performance.now();
    frame = scrolled
      ? page.requestAnimationFrame(() => advance(Math.min(performance.now() - now + 1, 100)))
      : undefined;
  }

  return {
    steer(pile, y) {
      Object.assign(aimed, { pile: pile ?? aimed.pile, y });
      Object.assign(reached, { top: Math.min(reached.top, y), bottom: Math.max(reached.bottom, y) });
      // The first step is the smallest, so that a quick drop near an edge lands where it was aimed.
      if (frame === undefined) advance(0.1);
    },
    by: (pile, distance, withinRoot) => void scroll(pile, () => distance, withinRoot),
    stop: () => page.cancelAnimationFrame(frame ?? 0),
  };
}
