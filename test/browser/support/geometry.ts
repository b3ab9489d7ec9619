import { expect, type Locator } from "@playwright/test";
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
  const boxes = await target.evaluateAll(async (elements) => {
    // Its neighbours count too: one that still glides over it would take a press.
    const glides = elements[0]?.closest(".mpk-piles")?.getAnimations({ subtree: true }) ?? [];
    await Promise.allSettled(glides.map(({ finished }) => finished));
    return elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const frame = window.frameElement?.getBoundingClientRect();
      return { x: x + (frame?.x ?? 0), y: y + (frame?.y ?? 0), width, height };
    });
  });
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
