// What the host has put around the prompt, and how much of the prompt that puts out of the player's reach.
import { windowOf } from "./dom.ts";

/** Something around the prompt that limits its height: one of the host's boxes, or the window. */
export interface Frame {
  /** The element that must fit in the frame: the prompt's root, or a box in which the root scrolls. */
  mustFit: HTMLElement;
  /** Whether the player can scroll the frame. */
  scrolls: boolean;
  /** The top and the bottom of what the frame shows, in px from the top of the window. */
  getView: () => { top: number; bottom: number };
  /** How many px of all that the frame holds are out of its view. That includes the host's title and buttons. */
  getHiddenContent: () => number;
}

/** The element that `element` is laid out in, also across the edge of a shadow root. */
export function parentOf(element: Element): HTMLElement | undefined {
  const shadowHost = (element.parentNode as Partial<ShadowRoot> | null)?.host;
  return (element.assignedSlot ?? element.parentElement ?? shadowHost) as HTMLElement | undefined;
}

/** How many px of the window one px of an element takes under CSS `zoom`. */
export function zoomOf(element: Element): number {
  return element.currentCSSZoom ?? 1;
}

/** The nearest box that can clip `box`. For an absolute or fixed box, that is its `offsetParent`: no ancestor between them can. */
function containerOf(box: HTMLElement): HTMLElement | undefined {
  const { position } = getComputedStyle(box);
  if (position !== "fixed" && position !== "absolute") return parentOf(box);
  const container = box.offsetParent as HTMLElement | null;
  if (!container) return undefined;
  // Chromium also gives the first ancestor with another zoom as the `offsetParent`, though a fixed box escapes it.
  if (position === "fixed" && zoomOf(container) !== zoomOf(box)) return undefined;
  return container;
}

/** The root, and each box that can clip it, from the inside out. The last is `<html>` or a box that is fixed to the window. */
function containersOf(root: HTMLElement): HTMLElement[] {
  const container = containerOf(root);
  return container ? [root, ...containersOf(container)] : [root];
}

/** The element whose `overflow` applies to the window, and not to its own box. */
function pageElementOf({ documentElement, body }: Document): HTMLElement {
  return getComputedStyle(documentElement).overflowY === "visible" ? body : documentElement;
}

function clips(box: HTMLElement): boolean {
  return ["hidden", "clip"].includes(getComputedStyle(box).overflowY);
}

/** Whether the host has turned off the scrolling of the whole page. */
export function pageClips(document: Document): boolean {
  return clips(pageElementOf(document));
}

function scrolls(box: HTMLElement): boolean {
  return ["auto", "scroll"].includes(getComputedStyle(box).overflowY);
}

function boxAsFrame(box: HTMLElement, mustFit: HTMLElement): Frame {
  return {
    mustFit,
    scrolls: scrolls(box),
    getView: () => box.getBoundingClientRect(),
    getHiddenContent: () => (box.scrollHeight - box.clientHeight) * zoomOf(box),
  };
}

/** `content` is what the window holds: a dialog with its title and buttons, or on a plain page the same box as `mustFit`. */
function windowAsFrame({ content, mustFit }: { content: HTMLElement; mustFit: HTMLElement }): Frame {
  const getView = (): { top: number; bottom: number } => ({ top: 0, bottom: windowOf(content).innerHeight });
  function getHiddenContent(): number {
    const windowHeight = getView().bottom;
    const { top, bottom } = content.getBoundingClientRect();
    const aboveAndBelow = Math.max(0, -top) + Math.max(0, bottom - windowHeight);
    // Many dialogs open with a scale below 1. `offsetHeight` already has the height that they will end with.
    const tooTallBy = content.offsetHeight * zoomOf(content) - windowHeight;
    return Math.max(aboveAndBelow, tooTallBy);
  }
  return { mustFit, scrolls: false, getView, getHiddenContent };
}

/**
 * The frames around a prompt, from the inside out. Every box that clips is a frame. A box that scrolls is one
 * only inside a `position: fixed` ancestor: that is taken for a dialog, which should show the whole prompt at once.
 */
export function framesAround(root: HTMLElement): Frame[] {
  const { documentElement } = root.ownerDocument;
  const page = pageElementOf(root.ownerDocument);
  const boxes = containersOf(root);
  const outermost = boxes.at(-1) ?? root;
  const isFixed = getComputedStyle(outermost).position === "fixed";

  const frames: Frame[] = [];
  // Past a box that scrolls, the outer frames only need to show that box. The player scrolls for the rest.
  let mustFit = root;
  for (const box of boxes.slice(1)) {
    if (box === page || box === documentElement) break;
    if (clips(box) || (isFixed && scrolls(box))) frames.push(boxAsFrame(box, mustFit));
    if (scrolls(box)) mustFit = box;
  }
  if (isFixed) frames.push(windowAsFrame({ content: outermost, mustFit }));
  else if (clips(page)) frames.push(windowAsFrame({ content: mustFit, mustFit }));
  return frames;
}

/** How many px at the bottom of the prompt the player can neither see nor scroll to. It is negative where there is space to spare. */
export function hiddenBottomIn(frame: Frame): number {
  const view = frame.getView();
  const prompt = frame.mustFit.getBoundingClientRect();
  // A drawer that is about to slide in starts below the view.
  const isYetToSlideIn = prompt.top >= view.bottom;
  // A prompt that can be scrolled, or will slide, does not stay where it is now. So only its height counts.
  if (frame.scrolls || isYetToSlideIn) return prompt.height - (view.bottom - view.top);
  return prompt.bottom - view.bottom;
}
