import type { Point } from "../layout/places.ts";
import { listen } from "./listen.ts";

export interface PointerHandlers {
  /** Returning true keeps the browser from scrolling. */
  move: (to: Point) => boolean;
  /** The pointer has stayed down for a moment. */
  hold: () => void;
  /** Returning true swallows the click that follows. There is no point where the system took the touch away. */
  end: (at: Point | undefined) => boolean;
}

const HOLD = { touch: 250, mouse: 450 };

export function isTouch(event: Event): event is TouchEvent {
  return "changedTouches" in event;
}

export const pointOf = ({ clientX: x, clientY: y }: Pick<Touch, "clientX" | "clientY">): Point => ({ x, y });

export function startOf(press: Event): Point {
  return pointOf(isTouch(press) ? press.changedTouches[0]! : (press as MouseEvent));
}

/** Follows the one finger, or the mouse, that made this press, until it lets go. Returns what stops early. */
export function followPointer(press: Event, handlers: PointerHandlers): () => void {
  const view = (press.target as Node).ownerDocument!.defaultView!;
  const finger = isTouch(press) ? press.changedTouches[0]!.identifier : undefined;
  const timer = setTimeout(handlers.hold, isTouch(press) ? HOLD.touch : HOLD.mouse);
  const ours = ({ changedTouches }: TouchEvent): Touch | undefined =>
    Array.from(changedTouches).find(({ identifier }) => identifier === finger);

  function release(event: Event, at: Point | undefined): void {
    stop();
    if (!handlers.end(at)) return;
    if (event.cancelable) event.preventDefault();
    const swallow = (click: Event): void => click.stopPropagation();
    // A mouse's click comes in the same task as its release.
    if (!isTouch(event)) setTimeout(listen(view, { click: swallow }, { capture: true, once: true }));
  }

  // A touch keeps its first target, even one that has left the page, so that is where it is heard.
  const unlisten = isTouch(press)
    ? listen(
        press.target!,
        {
          touchmove(event) {
            const touch = ours(event);
            if (touch && handlers.move(pointOf(touch)) && event.cancelable) event.preventDefault();
          },
          touchend: (event) => ours(event) && release(event, pointOf(ours(event)!)),
          touchcancel: (event) => ours(event) && release(event, undefined),
          contextmenu: (event) => event.preventDefault(),
        },
        { passive: false },
      )
    : listen(
        view,
        {
          mousemove: (event) => handlers.move(pointOf(event)),
          mouseup: (event) => event.button === 0 && release(event, pointOf(event)),
          dragstart: (event) => event.preventDefault(),
          blur: (event) => event.target === view && release(event, undefined),
        },
        { capture: true },
      );

  function stop(): void {
    clearTimeout(timer);
    unlisten();
  }
  return stop;
}

/** How far a pointer may stray, in pixels, and still be resting. */
export const SLOP = 8;

/** Calls back for a press that stays where it is, in place of its click. */
export function onLongPress(press: Event, pressed: () => void): void {
  const { x, y } = startOf(press);
  let held = false;
  const stop = followPointer(press, {
    move(to) {
      if (!held && Math.hypot(to.x - x, to.y - y) > SLOP) stop();
      return false;
    },
    hold() {
      held = true;
      pressed();
    },
    end: () => held,
  });
}
