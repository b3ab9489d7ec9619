// Repeats. A click changes the screen, so the second half of a double click or tap may fall on something that the
// player never aimed at. The rule is that a repeat counts only on the same button as the press that it repeats.
import { isSecondPress } from "../decision/rootLink.ts";
import type { Point } from "../layout/places.ts";
import { closest, ROW } from "./dom.ts";
import { listen, stopAll } from "./listeners.ts";

/** A click can be a repeat for this long after the last press that counted. */
const REPEAT_MS = 700;
/** A finger's repeat lands at most this far from that press. */
const REPEAT_PX = 24;

interface Press {
  /** The `timeStamp` of its click. */
  time: number;
  /** Where it fell, if a finger made it. */
  finger: Point | undefined;
  /** The button, label or card that it fell on. */
  button: EventTarget | undefined;
}

// These belong to the page and not to a prompt, because a tap on one prompt can be repeated on the next.
let lastCounted: Press = { time: -Infinity, finger: undefined, button: undefined };
let lastPointerType: string | undefined;
/** When the kit began to listen. It stands in for the time of the click that opened the prompt, which it did not hear. */
let listeningSince = -Infinity;

interface ClickFacts {
  /** Whether the click repeats the last press that counted. */
  isRepeat: boolean;
  /** Whether it should do anything. */
  counts: boolean;
}

/** Several handlers ask about one click, and all must get the answer that the first got. */
const factsByClick = new WeakMap<Event, ClickFacts>();

/** False for a click that comes from a key, `element.click()` or Testing Library: its `detail` is 0, or it lies at (0, 0). */
export function hasPosition(click: MouseEvent): boolean {
  return click.detail > 0 && click.clientX + click.clientY > 0;
}

/** The button, label or card that an event fell on, or else its very target. */
export function buttonOf(event: Event): EventTarget | undefined {
  const [target] = event.composedPath();
  return closest(target, `button, label, ${ROW}`) ?? target;
}

function isByFinger(click: MouseEvent): boolean {
  // iOS Safari says "mouse" in a tap's click, and "touch" only in the `pointerdown` before it.
  const types = [lastPointerType, (click as PointerEvent).pointerType];
  return hasPosition(click) && types.some((type) => type === "touch" || type === "pen");
}

/** iOS Safari gives every tap a `detail` of 1 (WebKit bug 298652), so a finger's repeat is told by where it lands. */
function repeatsTap(click: MouseEvent): boolean {
  const { time, finger } = lastCounted;
  if (!finger) return false;
  const distance = Math.hypot(click.clientX - finger.x, click.clientY - finger.y);
  return distance <= REPEAT_PX && click.timeStamp - time <= REPEAT_MS;
}

/** The browser counts a mouse's clicks in `detail`, and goes on counting while they keep coming. So a time limit is needed too. */
function repeatsClick(click: MouseEvent): boolean {
  const time = Math.max(lastCounted.time, listeningSince);
  return isSecondPress(click) && click.timeStamp - time <= REPEAT_MS;
}

function readClick(click: MouseEvent): ClickFacts {
  const known = factsByClick.get(click);
  if (known) return known;

  const finger = isByFinger(click) ? { x: click.clientX, y: click.clientY } : undefined;
  const button = buttonOf(click);
  const isRepeat = finger ? repeatsTap(click) : repeatsClick(click);
  const counts = !isRepeat || button === lastCounted.button;
  if (counts) lastCounted = { time: click.timeStamp, finger, button };
  factsByClick.set(click, { isRepeat, counts });
  return { isRepeat, counts };
}

/** Whether a click is a repeat, even on the same button. It is for a toggle, which a repeat would turn back. */
export function isRepeat(click: MouseEvent): boolean {
  return readClick(click).isRepeat;
}

/** Whether a click is no repeat, or a repeat on the same button. */
export function countsAsPress(click: MouseEvent): boolean {
  return readClick(click).counts;
}

/** Called between prompts, so that a double click on a host's own Confirm, which stays mounted, cannot answer both. */
function forgetButton(): void {
  lastCounted = { ...lastCounted, button: undefined };
}

/** Hears every click in a window, since a click on the host's page can be repeated on a prompt. Returns a cleanup function. */
export function watchRepeats(view: Window & typeof globalThis): () => void {
  // A new event tells the time on the clock that this window's clicks use.
  listeningSince = new view.Event("now").timeStamp;
  forgetButton();
  const notePointerType = (down: PointerEvent): void => {
    lastPointerType = down.pointerType;
  };
  return stopAll(
    listen(view, { pointerdown: notePointerType, click: readClick }, { capture: true }),
    forgetButton,
  );
}

/** For `onClickCapture`: keeps a click from every button inside, a host's own too. */
export function swallow(click: { preventDefault: () => void; stopPropagation: () => void }): void {
  click.preventDefault();
  click.stopPropagation();
}
