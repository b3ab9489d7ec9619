import {
  MouseSensor,
  TouchSensor,
  type PointerActivationConstraint,
  type PointerSensorProps,
  type SensorDescriptor,
  type SensorOptions,
} from "@dnd-kit/core";
import { getEventCoordinates } from "@dnd-kit/utilities";
import type { Place } from "../../model/piles.ts";
import { readHit } from "../controls.ts";
import { listen } from "../effects.ts";
import type { Point } from "./aim.ts";
import type { Drag } from "./drag.ts";

/** A press on a row, which may become a drag. */
export interface Gesture {
  dragging: () => boolean;
  /** Ends it with no move. The sensor stays until the release, and swallows the click that follows. */
  cancel: () => void;
  /** Ends it, and the sensor with it. */
  abandon: () => void;
}

/** The board's side of a drag, which the sensors find in the draggable's `data`. */
export interface DragHandlers {
  press: (gesture: Gesture) => void;
  lift: (key: number, grabbed: Point) => Drag;
  drop: (key: number, to: Place) => void;
}

const DISTANCE = { distance: 5 };
const HOLD = { delay: 250, tolerance: 8 };
/** dnd-kit renders for each move that it hears of, and needs them only to scroll. */
const SCROLL_INTERVAL = 80;

/**
 * Stands between a sensor and dnd-kit's state, which follows the pointer a render late: a quick drop would land
 * where the pointer had been.
 */
function follow(
  props: PointerSensorProps,
  activationConstraint: PointerActivationConstraint,
  detach: () => void,
): PointerSensorProps {
  const handlers = props.activeNode.data.current as DragHandlers;
  const key = readHit(props.event.target).key!;
  let pointer = getEventCoordinates(props.event)!;
  let drag: Drag | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let over = false;

  function track(event: Event): void {
    pointer = getEventCoordinates(event) ?? pointer;
  }

  function keydown(event: KeyboardEvent): void {
    if (!drag || event.key !== "Escape") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    end(false);
  }

  const view = (props.event.target as Node).ownerDocument!.defaultView!;
  const listeners = { mousemove: track, mouseup: track, touchmove: track, touchend: track, keydown };
  const stop = listen(view, listeners, { capture: true });

  function end(dropped: boolean): void {
    if (over) return;
    over = true;
    stop();
    clearTimeout(timer);
    const to = drag?.finish();
    if (dropped && to) handlers.drop(key, to);
    if (dropped) props.onEnd();
    else props.onCancel();
  }

  function onMove(): void {
    if (over) return;
    drag?.moveTo(pointer);
    timer ??= setTimeout(() => {
      timer = undefined;
      props.onMove(pointer);
    }, SCROLL_INTERVAL);
  }

  handlers.press({ dragging: () => !over && drag !== undefined, cancel: () => end(false), abandon: detach });
  return {
    ...props,
    options: { activationConstraint },
    onStart(grabbed) {
      if (over) return;
      drag = handlers.lift(key, grabbed);
      props.onStart(grabbed);
      onMove();
    },
    onMove,
    onEnd: () => end(true),
    onCancel: () => end(false),
  };
}

// dnd-kit has no public way to stop a sensor, hence the brackets around handleCancel.
class Mouse extends MouseSensor {
  constructor(props: PointerSensorProps) {
    super(follow(props, DISTANCE, () => this["handleCancel"]()));
  }
}

/** A swipe scrolls; a short hold drags, and so does the grip at once. */
class Touch extends TouchSensor {
  constructor(props: PointerSensorProps) {
    const onGrip = readHit(props.event.target).control === "grip";
    super(follow(props, onGrip ? DISTANCE : HOLD, () => this["handleCancel"]()));
  }
}

export const SENSORS = [
  { sensor: Mouse, options: {} },
  { sensor: Touch, options: {} },
] as SensorDescriptor<SensorOptions>[];
