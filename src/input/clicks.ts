// Which clicks count. After a click the screen changes, and the next one may fall on something that it was not meant for.
import type { Point } from "../layout/places.ts";
import { pointOf } from "./pointer.ts";

type Click = Pick<MouseEvent, "detail" | "clientX" | "clientY" | "timeStamp">;

export interface Clicks {
  /**
   * Whether a click on `target` is meant for it. The second click of a double click is, only if the first one
   * was on the same target.
   */
  counts: (click: Click, target: string) => boolean;
  /** Says that a click has taken away what it fell on, and bared something else. */
  bared: (click: Click) => void;
  /** The row that a click on a step button is for: the same as last time, while the mouse has not moved. */
  stepper: (click: Click, key: number, turn: number) => number;
  mouseMoved: (to: Pick<Click, "clientX" | "clientY">) => void;
}

/** A second tap on a button that has gone comes within this many pixels and milliseconds. */
const SLIP = { pixels: 24, time: 700 };

/** A hand that only clicks still moves the mouse by this many pixels. */
const STILL = 3;

/** A key, a screen reader and a test's click all report no position. */
function isNear(click: Click, { x, y }: Point, pixels: number): boolean {
  return (
    click.detail > 0 &&
    click.clientX + click.clientY > 0 &&
    Math.hypot(click.clientX - x, click.clientY - y) <= pixels
  );
}

export function createClicks(): Clicks {
  let last = "";
  let bare: (Point & { until: number }) | undefined;
  let stepped: (Point & { key: number; turn: number }) | undefined;
  return {
    counts(click, target) {
      if (bare && click.timeStamp < bare.until && isNear(click, bare, SLIP.pixels)) return false;
      if (click.detail > 1 && target !== last) return false;
      last = target;
      return true;
    },
    bared(click) {
      bare = { ...pointOf(click), until: click.timeStamp + SLIP.time };
    },
    stepper(click, key, turn) {
      // Any play but its own step since then makes it a fresh click.
      const goesOn = stepped && turn - stepped.turn <= 1 && isNear(click, stepped, STILL);
      stepped = { ...pointOf(click), key: goesOn ? stepped!.key : key, turn };
      return stepped.key;
    },
    mouseMoved({ clientX, clientY }) {
      if (stepped && Math.hypot(clientX - stepped.x, clientY - stepped.y) > STILL) stepped = undefined;
    },
  };
}
