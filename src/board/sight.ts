// Whether the player can see a prompt. Only a hit test tells of everything that may clip or cover it.
import type { Point } from "../layout/places.ts";
import { controlElement, ROW, selfAndAncestors, treeOf, windowOf } from "./dom.ts";
import { pageClips } from "./frames.ts";

/** A rectangle, in the coordinates of a window. */
interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** An opening that an element is seen through: a box around it that clips, or a window. */
interface View extends Edges {
  /** Whether scrolling can bring the element into it. */
  scrolls: boolean;
}

/**
 * False in jsdom, which has no layout. There a prompt counts as seen, and is armed from the start. Many test setups
 * give jsdom an `elementFromPoint`, so that alone proves nothing.
 */
export function canHitTest(): boolean {
  return globalThis.visualViewport !== undefined && "elementFromPoint" in document;
}

/** The inside of an element's borders and scrollbars, and how much a transform or zoom has scaled it. */
function insideOf(element: Element): Edges & { scale: number } {
  const box = element.getBoundingClientRect();
  const { offsetWidth } = element as HTMLElement;
  const scale = offsetWidth > 0 ? box.width / offsetWidth : 1;
  const left = box.left + element.clientLeft * scale;
  const top = box.top + element.clientTop * scale;
  return {
    left,
    top,
    right: left + element.clientWidth * scale,
    bottom: top + element.clientHeight * scale,
    scale,
  };
}

/** The views around an iframe, in the coordinates of the window inside it. */
function viewsAroundIframe(iframe: Element): View[] {
  const { left, top, scale } = insideOf(iframe);
  return viewsAround(iframe).map((view) => ({
    left: (view.left - left) / scale,
    top: (view.top - top) / scale,
    right: (view.right - left) / scale,
    bottom: (view.bottom - top) / scale,
    scrolls: view.scrolls,
  }));
}

/** Every view that an element is seen through, from the innermost out. */
function viewsAround(element: Element): View[] {
  const views: View[] = [];
  let isFixed = false;
  for (const around of selfAndAncestors(element)) {
    // The overflow of `<html>` is that of the window.
    if (around === element.ownerDocument.documentElement) break;
    const { overflowY, display, position } = getComputedStyle(around);
    if (display === "contents") continue;
    if (around !== element && overflowY !== "visible")
      views.push({ ...insideOf(around), scrolls: /auto|scroll/.test(overflowY) && around.clientHeight > 0 });
    // Nothing further out clips a fixed box, or scrolls it.
    isFixed = position === "fixed";
    if (isFixed) break;
  }
  const { innerWidth, innerHeight, frameElement } = windowOf(element);
  const scrolls = !isFixed && !pageClips(element.ownerDocument);
  views.push({ left: 0, top: 0, right: innerWidth, bottom: innerHeight, scrolls });
  return frameElement ? [...views, ...viewsAroundIframe(frameElement)] : views;
}

function overlapOf(one: Edges, other: Edges): Edges {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

/** A hit test cannot be aimed at a strip that is this thin, or thinner. */
const HAIRLINE_PX = 1;

function hasHeight({ top, bottom }: Edges): boolean {
  return bottom - top > HAIRLINE_PX;
}

function isTransparent(element: Element): boolean {
  return [...selfAndAncestors(element)].some((around) => {
    const { opacity, display } = getComputedStyle(around);
    // With `display: contents` an element has no box, and its opacity does nothing.
    return opacity === "0" && display !== "contents";
  });
}

/** Whether the player sees `element` at this point, also through any iframes around it. */
function showsAt(element: Element, { x, y }: Point): boolean {
  if (!element.contains(treeOf(element).elementFromPoint(x, y)) || isTransparent(element)) return false;
  const iframe = windowOf(element).frameElement;
  if (!iframe) return true;
  const { left, top, scale } = insideOf(iframe);
  return showsAt(iframe, { x: left + x * scale, y: top + y * scale });
}

function showsInMiddleOf(root: Element, area: Edges): boolean {
  const { left, top, right, bottom } = area;
  if (!hasHeight(area) || right - left <= HAIRLINE_PX) return false;
  return showsAt(root, { x: (left + right) / 2, y: (top + bottom) / 2 });
}

/** The boxes of Confirm, the first card and the whole prompt. A host's toast may cover one, and leave the others. */
function landmarksOf(root: Element): Edges[] {
  const parts = [controlElement(root, "confirm"), root.querySelector(ROW), root];
  return parts.flatMap((part) => (part ? [part.getBoundingClientRect()] : []));
}

function showsLandmark(root: Element): boolean {
  return landmarksOf(root).some((landmark) => showsInMiddleOf(root, landmark));
}

/** Whether the prompt is not transparent, and a hit test reaches the part of it that is in view, however small. */
export function isSeen(root: Element): boolean {
  if (showsLandmark(root)) return true;
  const partInView = viewsAround(root).reduce<Edges>(overlapOf, root.getBoundingClientRect());
  return showsInMiddleOf(root, partInView);
}

/** Whether all of the prompt is above or below a view that the player can scroll. */
export function isScrolledAway(root: Element): boolean {
  let partInView: Edges = root.getBoundingClientRect();
  if (!hasHeight(partInView)) return false;
  for (const view of viewsAround(root)) {
    partInView = overlapOf(partInView, view);
    if (!hasHeight(partInView)) return view.scrolls;
  }
  return false;
}

/**
 * Whether the player could stop a countdown that answers by itself: by its Stop button or, where the host draws none,
 * by a press on the prompt. A sliver in view is not enough.
 */
export function canBeStopped(root: Element | undefined): boolean {
  if (!root || root.closest("[hidden], dialog:not([open])")) return false;
  if (!canHitTest()) return true;
  const stop = controlElement(root, "stop");
  return stop ? showsInMiddleOf(root, stop.getBoundingClientRect()) : showsLandmark(root);
}
