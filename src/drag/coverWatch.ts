// Tells whether something of the host's lies over the prompt, under the pointer. Only a hit test can tell, and that
// is too slow to make for each move. So a drag makes one a few times a second, and its drop makes another.
import { treeOf } from "../board/dom.ts";
import type { Point } from "../layout/places.ts";

const TEST_EVERY_MS = 150;

export interface CoverWatch {
  /** What the latest hit test found. */
  isCovered: () => boolean;
  /** Has a hit test made soon, wherever the pointer is by then. */
  testSoon: () => void;
  stop: () => void;
}

export function isCoveredAt(root: Element, { x, y }: Point): boolean {
  const stack = treeOf(root).elementsFromPoint?.(x, y) ?? [];
  // The kit spreads an unseen cover over the whole page in a drag.
  const topmost = stack.find((element) => !element.matches(".mpk-cover"));
  return stack.includes(root) && !root.contains(topmost ?? null);
}

export function watchCover(root: Element, getPointer: () => Point, onChange: () => void): CoverWatch {
  let isCovered = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function test(): void {
    timer = undefined;
    const wasCovered = isCovered;
    isCovered = isCoveredAt(root, getPointer());
    if (isCovered !== wasCovered) onChange();
  }

  return {
    isCovered: () => isCovered,
    testSoon() {
      if (timer === undefined) timer = setTimeout(test, TEST_EVERY_MS);
    },
    stop: () => clearTimeout(timer),
  };
}
