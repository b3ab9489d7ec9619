// Scrolls a pile, or the host's page, while a card is dragged near its edge. dnd-kit's own auto-scroll renders for
// every move, and does not start if the pointer reaches the edge in a single move.
import { getScrollableAncestors } from "@dnd-kit/core";
import { windowOf } from "../board/dom.ts";

/** Scrolling starts in a band along a scroller's top and bottom. It is this share of the height, up to a limit. */
const BAND_SHARE = 0.15;
const MOST_BAND_PX = 80;
/** The speed grows with the pointer's depth in the band, and beyond the edge, up to this many bands. */
const MOST_DEPTH_IN_BANDS = 1.5;

/** The speed at the very edge. A long pile goes faster, so that crossing it takes about `CROSSING_MS`. */
const LEAST_PX_PER_MS = 0.7;
const MOST_PX_PER_MS = 8;
const CROSSING_MS = 6000;

/** A card that is grabbed in a band scrolls it only after it has been dragged this far towards that edge. */
const INTENT_PX = 10;
/** The first step is tiny, so that a quick drop near an edge lands where it was aimed. */
const FIRST_STEP_MS = 0.1;
/** A slow frame counts as no longer than this, so that the pile does not jump. */
const LONGEST_STEP_MS = 100;

/** The top and bottom of a scroller on screen. */
interface View {
  top: number;
  bottom: number;
}

export interface AutoScroll {
  /** Says where the pointer is. Outside the prompt there is no pile, and the last one keeps scrolling. */
  steer: (pile: number | undefined, y: number) => void;
  /** Scrolls a pile or, if that can go no further, whatever is around it. */
  scrollBy: (pile: number, distance: number) => void;
  /** The same, but never anything of the host's. */
  scrollPromptBy: (pile: number, distance: number) => void;
  /** Ends the scrolling that `steer` began. */
  stop: () => void;
}

function viewOf(scroller: Element): View {
  const isPage = scroller === scroller.ownerDocument.scrollingElement;
  return isPage ? { top: 0, bottom: scroller.clientHeight } : scroller.getBoundingClientRect();
}

/** Whether some of the prompt is out of view in the direction of this scroll. */
function wouldRevealPrompt(root: Element, view: View, distance: number): boolean {
  const { top, bottom } = root.getBoundingClientRect();
  return distance < 0 ? top < view.top : bottom > view.bottom;
}

/** Scrolls the innermost of these scrollers that can move, and returns whether one did. */
function scrollInnermost(root: Element, scrollers: Element[], distanceFor: (view: View) => number): boolean {
  for (const scroller of scrollers) {
    const view = viewOf(scroller);
    const distance = distanceFor(view);
    if (!distance) continue;
    // The host's scrollers move only to show more of the prompt.
    if (!root.contains(scroller) && !wouldRevealPrompt(root, view, distance)) continue;
    const before = scroller.scrollTop;
    scroller.scrollBy({ top: distance, behavior: "instant" });
    if (scroller.scrollTop !== before) return true;
  }
  return false;
}

export function createAutoScroll(
  root: HTMLElement,
  lists: readonly HTMLElement[],
  grabbedY: number,
): AutoScroll {
  const page = windowOf(root);
  const scrollersByPile = lists.map((list) =>
    getScrollableAncestors(list).filter(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight),
  );
  const scrollersOf = (pile: number): Element[] => scrollersByPile[pile] ?? [];
  let aimedPile = 0;
  let pointerY = grabbedY;
  /** How far up and down the pointer has been in this drag. */
  let highestY = grabbedY;
  let lowestY = grabbedY;
  /** The next step, while scrolling goes on. */
  let frame: number | undefined;

  /** How far to scroll a view, given how far it would go with the pointer on its very edge. Down is positive. */
  function distanceIn({ top, bottom }: View, distanceAtEdge: number): number {
    const band = Math.min((bottom - top) * BAND_SHARE, MOST_BAND_PX);
    const distanceAt = (depth: number): number =>
      Math.ceil(distanceAtEdge * Math.max(0, Math.min(depth / band, MOST_DEPTH_IN_BANDS)));
    const down = pointerY - highestY > INTENT_PX ? distanceAt(pointerY - (bottom - band)) : 0;
    const up = lowestY - pointerY > INTENT_PX ? distanceAt(top + band - pointerY) : 0;
    return down - up;
  }

  function step(elapsedMs: number): void {
    const pileHeight = lists[aimedPile]?.offsetHeight ?? 0;
    const speed = Math.min(LEAST_PX_PER_MS + pileHeight / CROSSING_MS, MOST_PX_PER_MS);
    const hasScrolled = scrollInnermost(root, scrollersOf(aimedPile), (view) =>
      distanceIn(view, speed * elapsedMs),
    );
    frame = undefined;
    if (!hasScrolled) return;
    const scrolledAt = performance.now();
    // A coarse clock may show no time between two frames, and a step of nothing would end the scrolling. Hence the 1.
    frame = page.requestAnimationFrame(() =>
      step(Math.min(performance.now() - scrolledAt + 1, LONGEST_STEP_MS)),
    );
  }

  return {
    steer(pile, y) {
      aimedPile = pile ?? aimedPile;
      pointerY = y;
      highestY = Math.min(highestY, y);
      lowestY = Math.max(lowestY, y);
      if (frame === undefined) step(FIRST_STEP_MS);
    },
    scrollBy(pile, distance) {
      scrollInnermost(root, scrollersOf(pile), () => distance);
    },
    scrollPromptBy(pile, distance) {
      const ownScrollers = scrollersOf(pile).filter((scroller) => root.contains(scroller));
      scrollInnermost(root, ownScrollers, () => distance);
    },
    stop() {
      if (frame !== undefined) page.cancelAnimationFrame(frame);
    },
  };
}
