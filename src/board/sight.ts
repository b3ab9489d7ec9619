// Whether the player can see a prompt. Only a hit test tells of everything that may clip or cover it.
import { controlElement, ROW, windowOf } from "./dom.ts";
import { ARMING } from "./presses.ts";

/** How often a prompt that is out of sight is looked for, in milliseconds. */
const POLL = 100;

/** An element and all that is around it, through shadow roots. */
export function* lineage(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at;) {
    yield at;
    at = at.parentElement ?? (at.getRootNode() as Partial<ShadowRoot>).host;
  }
}

/** jsdom has no layout, and there a prompt is seen and armed from the start. Many test setups stub the hit test alone. */
export const canHitTest = (): boolean =>
  globalThis.visualViewport !== undefined && "elementFromPoint" in document;

function isHitAt(root: Element, x: number, y: number): boolean {
  if (!root.contains((root.getRootNode() as Document | ShadowRoot).elementFromPoint(x, y))) return false;
  if ([...lineage(root)].some((element) => getComputedStyle(element).opacity === "0")) return false;
  const frame = windowOf(root).frameElement;
  if (!frame) return true;
  const { left, top, width } = frame.getBoundingClientRect();
  const scale = width / (frame as HTMLElement).offsetWidth;
  return isHitAt(frame, left + (x + frame.clientLeft) * scale, top + (y + frame.clientTop) * scale);
}

/** Whether a press on the middle of `part` would reach the prompt. */
function isReachable(root: Element, part: Element | null | undefined): boolean {
  const { left = 0, top = 0, width = 0, height = 0 } = part?.getBoundingClientRect() ?? {};
  return width > 1 && height > 1 && isHitAt(root, left + width / 2, top + height / 2);
}

function isSeen(root: Element): boolean {
  return [controlElement(root, "confirm"), root.querySelector(ROW), root].some((part) =>
    isReachable(root, part),
  );
}

/** Whether the player could press Stop or, where the host draws none, the prompt. */
export function canBeStopped(root: Element | undefined): boolean {
  if (!root || root.closest("[hidden], dialog:not([open])")) return false;
  if (!canHitTest()) return true;
  const stop = controlElement(root, "stop");
  return stop ? isReachable(root, stop) : isSeen(root);
}

/** A test waits for Confirm to arm before it scrolls to it, so a prompt that is only scrolled away counts as shown. */
function isScrolledAway(root: Element): boolean {
  const box = root.getBoundingClientRect();
  const view = windowOf(root);
  const leaves = ({ top, bottom }: { top: number; bottom: number }): boolean =>
    box.top < top || box.bottom > bottom;
  if (box.height === 0) return false;
  for (const element of lineage(root)) {
    const { overflowY, position } = getComputedStyle(element);
    const scrolls = /auto|scroll/.test(overflowY) && element.clientHeight > 0 && element !== root;
    if (scrolls && leaves(element.getBoundingClientRect())) return true;
    const isCutOff = /hidden|clip/.test(overflowY) && box.top >= element.getBoundingClientRect().bottom;
    if (position === "fixed" || isCutOff) return false;
  }
  return (
    leaves({ top: 0, bottom: view.innerHeight }) ||
    Boolean(view.frameElement && isScrolledAway(view.frameElement))
  );
}

/** Calls back once the prompt has been on screen for the time that Confirm takes to arm. Returns what stops early. */
export function whenArmed(root: Element, armed: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function check(): void {
    const isShown = root.ownerDocument.visibilityState !== "hidden" && (isSeen(root) || isScrolledAway(root));
    timer = isShown ? setTimeout(armed, ARMING) : setTimeout(check, POLL);
  }
  // By then the page has been laid out anyway.
  timer = setTimeout(check);
  return () => clearTimeout(timer);
}
