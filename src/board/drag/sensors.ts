import {
  MouseSensor,
  TouchSensor,
  type PointerActivationConstraint,
  type PointerSensorProps,
  type SensorDescriptor,
  type SensorOptions,
} from "@dnd-kit/core";
import { getEventCoordinates } from "@dnd-kit/utilities";
import { readHit } from "../controls.ts";
import { listen } from "../effects.ts";
import { claimKey } from "../useOwnKeys.ts";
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
}

const DISTANCE = { distance: 5 };
const HOLD = { delay: 250, tolerance: 8 };

/**
 * Takes a sensor's start and moves straight to the screen. dnd-kit's state would follow the pointer a render late,
 * and a quick drop would land where the pointer had been. The sensor itself reports neither the move that starts a
 * drag nor the release's position, so the pointer is tracked here.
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
  let over = false;
  let latest: Event | undefined;

  function track(event: Event): void {
    latest = event;
    pointer = getEventCoordinates(event) ?? pointer;
  }

  function keydown(event: KeyboardEvent): void {
    if (!drag || event.key !== "Escape") return;
    claimKey(event, true);
    end(false);
  }

  const view = (props.event.target as Node).ownerDocument!.defaultView!;
  const listeners = { mousemove: track, mouseup: track, touchmove: track, touchend: track, keydown };
  const stop = listen(view, listeners, { capture: true });

  function end(dropped: boolean): void {
    if (over) return;
    over = true;
    stop();
    props.onEnd();
    if (dropped) drag?.drop(pointer);
    else drag?.cancel();
  }

  function onMove(): void {
    if (!over) drag?.moveTo(pointer);
  }

  handlers.press({ dragging: () => !over && drag !== undefined, cancel: () => end(false), abandon: detach });
  return {
    ...props,
    options: { activationConstraint },
    onStart(grabbed) {
      if (over) return;
      // The sensor lets the move that starts a drag through. Chromium would make an unseen fling of a quick
      // touch from there on, and spend the player's next tap on stopping it.
      if (latest?.cancelable) latest.preventDefault();
      drag = handlers.lift(key, grabbed);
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
