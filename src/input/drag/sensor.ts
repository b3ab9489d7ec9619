import type { Activators, SensorInstance, SensorProps } from "@dnd-kit/core";
import { flushSync } from "react-dom";
import type { Point } from "../../layout/places.ts";
import { followPointer, isTouch, SLOP, startOf } from "../pointer.ts";

/** One press on a card, which may become a drag. The sensor and the drag share it. */
export interface Gesture {
  /** It began on a handle, which does not scroll, so a finger need not wait. */
  onHandle: boolean;
  /** Where the pointer is now. dnd-kit's own position is a render behind, and would misplace a quick drop. */
  pointer: Point;
  /** Whether the pointer has left the spot where it went down. */
  travelled?: boolean;
  onMove?: () => void;
  /** Set by the sensor. It ends the drag with no move, and the release then does nothing. */
  cancel?: () => void;
}

export interface SensorSettings {
  gesture: () => Gesture;
}

/** A mouse drags after this many pixels. */
const DISTANCE = 5;

/**
 * Tells a drag from a click and from a scroll. Unlike dnd-kit's own sensors it follows only the finger that began
 * the drag, takes a sideways swipe for a drag, and goes on when the viewport changes size.
 */
export class CardSensor implements SensorInstance {
  autoScrollEnabled = false;

  static activators: Activators<SensorSettings> = [
    { eventName: "onMouseDown", handler: () => true },
    { eventName: "onTouchStart", handler: () => true },
  ];

  constructor(kit: SensorProps<SensorSettings>) {
    const { event, options } = kit;
    const gesture = options.gesture();
    const start = startOf(event);
    const mayScroll = isTouch(event) && !gesture.onHandle;
    let phase: "pressed" | "dragging" | "over" = "pressed";
    let lifted = false;

    function lift(): void {
      if (phase !== "pressed") return;
      phase = "dragging";
      lifted = true;
      // dnd-kit reports the end of a drag only if it has rendered the start.
      flushSync(() => kit.onStart(start));
    }

    function finish(report: "onEnd" | "onCancel"): void {
      if (phase === "over") return;
      phase = "over";
      kit[report]();
    }

    gesture.cancel = () => finish("onCancel");
    followPointer(event, {
      hold: () => mayScroll && lift(),
      move(to) {
        const [across, down] = [Math.abs(to.x - start.x), Math.abs(to.y - start.y)];
        gesture.pointer = to;
        gesture.travelled ||= Math.hypot(across, down) > (mayScroll ? SLOP : DISTANCE);
        if (phase === "pressed" && gesture.travelled) {
          if (mayScroll && down >= across) finish("onCancel");
          else lift();
        }
        if (phase === "dragging") gesture.onMove?.();
        // A lifted card's moves must not reach the browser: Chromium would make an unseen fling of them,
        // and spend the player's next tap on stopping it.
        return lifted;
      },
      end(at) {
        gesture.pointer = at ?? gesture.pointer;
        finish(at && lifted ? "onEnd" : "onCancel");
        return lifted;
      },
    });
  }
}
