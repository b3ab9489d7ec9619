import { expect, type Locator } from "@playwright/test";
import { MARKUP } from "./markup.ts";
import type { Point } from "./pointers.ts";

export interface Box extends Point {
  width: number;
  height: number;
}

/**
 * Where an element comes to rest, in the coordinates of the top page. It takes one call to the browser, where
 * `boundingBox` takes several.
 */
export async function boxOf(target: Locator): Promise<Box> {
  const boxes = await target.evaluateAll(async (elements, piles) => {
    // Its neighbours count too: one that still glides over it would take a press.
    const glides = elements[0]?.closest(piles)?.getAnimations({ subtree: true }) ?? [];
    await Promise.allSettled(glides.map(({ finished }) => finished));
    return elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const frame = window.frameElement?.getBoundingClientRect();
      return { x: x + (frame?.x ?? 0), y: y + (frame?.y ?? 0), width, height };
    });
  }, MARKUP.piles);
  if (boxes.length !== 1) throw new Error(`${String(target)} matches ${boxes.length} elements, not one.`);
  return boxes[0]!;
}

/** The point that is the share `down` of the way down a box, and `across` of the way across it. */
export function within({ x, y, width, height }: Box, down = 0.5, across = 0.4): Point {
  return { x: Math.round(x + width * across), y: Math.round(y + height * down) };
}

export async function pointOn(target: Locator, down?: number, across?: number): Promise<Point> {
  return within(await boxOf(target), down, across);
}

/** Matches a box that is within a pixel and a half of this one. */
export function near(box: Box): Record<string, unknown> {
  return Object.fromEntries(Object.entries(box).map(([side, at]) => [side, expect.closeTo(at, -0.5)]));
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Whether the top, the middle and the bottom of an element can be seen: none scrolled away, clipped or covered. */
export function isUncovered(target: Locator): Promise<boolean> {
  return target.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    const root = element.getRootNode() as Document | ShadowRoot;
    return [top + 2, (top + bottom) / 2, bottom - 2].every((y) =>
      element.contains(root.elementFromPoint(x + width / 2, y)),
    );
  });
}

/** Waits until `target` has stood still for ten frames. */
export function comeToRest(target: Locator): Promise<void> {
  return target.evaluate(async (element) => {
    let last = NaN;
    for (let still = 0; still < 10;) {
      await new Promise(requestAnimationFrame);
      const { top } = element.getBoundingClientRect();
      still = top === last ? still + 1 : 0;
      last = top;
    }
  });
}

/** What in `prompt` sticks out at the side of the screen or could be scrolled sideways, the page included. */
export function findSidewaysOverflow(prompt: Locator): Promise<string[]> {
  return prompt.evaluate((root) => {
    const page = document.documentElement;
    return [page, root, ...root.querySelectorAll("*")]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const scrolls = element === page || /auto|scroll/.test(getComputedStyle(element).overflowY);
        if (scrolls && element.scrollWidth > element.clientWidth + 1) return true;
        // Buttons that show only with focus are scrolled into their card as they get it.
        const isDrawn = width > 1 && element.checkVisibility({ opacityProperty: true });
        return isDrawn && (left < -1 || right > page.clientWidth + 1);
      })
      .map(({ localName, classList }) => [localName, ...classList].join("."));
  });
}
