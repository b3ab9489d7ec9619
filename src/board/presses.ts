// Which presses were meant. After a click the screen changes, and the next one may fall on something else.
//
// 1. Confirm arms: a press that began before the prompt had been on screen for a moment does not answer it.
// 2. A repeat counts only on the button that the first press was on.
import { isSecondPress } from "../decision/decision.ts";
import type { Point } from "../layout/places.ts";
import { closest, listen, ROW, stopAll } from "./dom.ts";

/** For how many milliseconds a new prompt takes no press on Confirm. */
export const ARMING = 700;

/** A finger repeats its last tap within this many pixels and milliseconds. iOS does not count taps in `detail`. */
const REPEAT = { pixels: 24, time: 700 };

/** A hand that only clicks still moves the mouse by this many pixels. */
const STILL = 3;

export interface Presses {
  /** Starts to hear the page, and returns what stops. */
  watch: (view: Window) => () => void;
  /** Rule 2. */
  counts: (click: MouseEvent) => boolean;
  /** Both rules, for whatever event the answer is given in. */
  mayAnswer: (event: Event | undefined) => boolean;
  /** The row that a click on a step button is for: the same as last time, while the mouse has not moved. */
  stepped: (click: MouseEvent, key: number, turn: number) => number;
}

// A tap on one prompt is repeated on the next, so the last one belongs to the page.
let pointerType: string | undefined;
let lastTap: (Point & { time: number }) | undefined;
const repeats = new WeakMap<Event, boolean>();

/** A key, a screen reader and Testing Library click with no position. */
const hasPosition = (click: MouseEvent): boolean => click.detail > 0 && click.clientX + click.clientY > 0;

function isByFinger(click: MouseEvent): boolean {
  // iOS says "mouse" in a tap's click, and the truth in its pointer events.
  return (
    hasPosition(click) &&
    [pointerType, (click as PointerEvent).pointerType].some((type) => type === "touch" || type === "pen")
  );
}

const isNear = (click: MouseEvent, { x, y }: Point, pixels: number): boolean =>
  Math.hypot(click.clientX - x, click.clientY - y) <= pixels;

export function isRepeat(click: MouseEvent): boolean {
  if (!repeats.has(click)) {
    const before = lastTap;
    lastTap = isByFinger(click) ? { x: click.clientX, y: click.clientY, time: click.timeStamp } : undefined;
    const again =
      before && click.timeStamp - before.time <= REPEAT.time && isNear(click, before, REPEAT.pixels);
    repeats.set(click, lastTap ? Boolean(again) : isSecondPress(click));
  }
  return Boolean(repeats.get(click));
}

/** Hears the page's taps, also between two prompts: the one that brings a prompt up may be repeated on it. */
export function watchTaps(view: Window): () => void {
  return listen(
    view,
    { pointerdown: (down) => (pointerType = down.pointerType), click: isRepeat },
    { capture: true },
  );
}

function buttonOf(click: Event): EventTarget | undefined {
  const [target] = click.composedPath();
  return closest(target, `button, label, ${ROW}`) ?? target;
}

export function createPresses(isArmed: () => boolean): Presses {
  /** The button of the last press that was no repeat. A new prompt has none, so no repeat counts on it. */
  let first: EventTarget | undefined;
  const downInTime = new Set<number>();
  let beganEarly = false;
  /** The last click, if it may not answer. A form's `submit`, or a wrapper's own event, may still come of it. */
  let refused: { click: Event; button: EventTarget | undefined } | undefined;
  let step: (Point & { key: number; turn: number }) | undefined;

  const counts = (click: MouseEvent): boolean => !isRepeat(click) || buttonOf(click) === first;

  function mayAnswer(event: Event | undefined): boolean {
    const isInTime = isArmed() && !beganEarly;
    if (event?.type === "click")
      return counts(event as MouseEvent) && (isInTime || !hasPosition(event as MouseEvent));
    const submitter = (event as Partial<SubmitEvent> | undefined)?.submitter;
    if (refused && (refused.click.eventPhase !== Event.NONE || refused.button === submitter)) return false;
    return /^(pointer|mouse|touch)/.test(event?.type ?? "") ? isInTime : !isSecondPress(event);
  }

  const listeners: Parameters<typeof listen>[1] = {
    pointerdown({ pointerId }) {
      beganEarly = false;
      if (isArmed()) downInTime.add(pointerId);
    },
    pointerup: ({ pointerId }) => (beganEarly = !downInTime.delete(pointerId)),
    pointerover: (over) => step && !isNear(over, step, STILL) && (step = undefined),
    click(click) {
      if (!isRepeat(click)) first = buttonOf(click);
      refused = mayAnswer(click) ? undefined : { click, button: buttonOf(click) };
      // A screen reader's click may have a position, and no pointer of its own.
      if (beganEarly) setTimeout(() => (beganEarly = false));
    },
  };

  return {
    watch: (view) => stopAll(watchTaps(view), listen(view, listeners, { capture: true })),
    counts,
    mayAnswer,
    stepped(click, key, turn) {
      if (!hasPosition(click) || isByFinger(click)) return key;
      // Any play but its own step since then makes it a fresh click.
      const same = step && turn - step.turn <= 1 && isNear(click, step, STILL) ? step.key : key;
      step = { x: click.clientX, y: click.clientY, key: same, turn };
      return same;
    },
  };
}

/** For `onClickCapture`: keeps a click that does not count from every button inside, a host's own too. */
export function swallow(click: { preventDefault: () => void; stopPropagation: () => void }): void {
  click.preventDefault();
  click.stopPropagation();
}
