// The sensor follows one press on a card, and tells dnd-kit when it is a drag. Unlike dnd-kit's own sensors it
// follows only the finger that began, takes a sideways swipe for a drag, and goes on when the viewport changes size.
import type { Activators, DraggableNode, SensorInstance, SensorProps } from "@dnd-kit/core";
import type { SyntheticEvent } from "react";
import { flushSync } from "react-dom";
import type { Board } from "../board/board.ts";
import { openLook } from "../board/commands.ts";
import { closest, isOnFace, isOnRank, keyAt, listen, stopAll, windowOf } from "../board/dom.ts";
import type { Point } from "../layout/places.ts";

/** How far a pointer may stray, in pixels, and still be resting. */
const SLOP = { touch: 8, mouse: 5 };
/** After how many milliseconds a resting pointer makes a long press. */
const LONG_PRESS = { touch: 250, mouse: 450 };

/** What a press has taken hold of: the row with this key or, with `member`, that one item out of its group. */
export interface Grab {
  key: number;
  member: number | undefined;
  /** A handle does not scroll, so a finger on it need not wait. */
  onHandle: boolean;
}

export interface SensorOptions {
  board: Board;
  /** Gets the sensor of each press that dnd-kit takes. */
  onPress: (sensor: CardSensor) => void;
}

function grabOf(target: EventTarget | null): Grab | undefined {
  const { groupKey, member } = closest(target, ".mpk-button[data-member]")?.dataset ?? {};
  if (member) return { key: Number(groupKey), member: Number(member), onHandle: true };
  const key = keyAt(target);
  const onHandle = isOnRank(target);
  return key !== undefined && (onHandle || isOnFace(target))
    ? { key, member: undefined, onHandle }
    : undefined;
}

/** The start of every id that the kit gives to dnd-kit. A host's face may register ids of its own in the same context. */
export const ID_PREFIX = "mpk-";

export function binId(pile: number): string {
  return `${ID_PREFIX}bin-${pile}`;
}

/** dnd-kit marks an event that a sensor has taken, and every other `DndContext` then leaves that event alone. */
type MarkedEvent = Event & { dndKit?: object };

/** Whether a sensor of the host's, inside a face, took the latest `pointerdown`. */
let isHostsPress = false;

function canGrab(board: Board, { nativeEvent, target }: SyntheticEvent): boolean {
  const isMainButton = !(nativeEvent as Partial<MouseEvent>).button;
  return isMainButton && !board.get().isReadOnly && grabOf(target) !== undefined;
}

/**
 * dnd-kit's `PointerSensor` starts on `pointerdown`, and ours on the `mousedown` or `touchstart` after it, so both would
 * take one press. This gives the press to whichever is innermost.
 */
export function sharePress(board: Board, event: SyntheticEvent): void {
  const down: MarkedEvent = event.nativeEvent;
  isHostsPress = down.dndKit !== undefined;
  if (!isHostsPress && canGrab(board, event)) down.dndKit = { capturedBy: CardSensor };
}

function takes(
  event: SyntheticEvent,
  { board }: SensorOptions,
  { active }: { active: DraggableNode },
): boolean {
  return String(active.id).startsWith(ID_PREFIX) && !isHostsPress && canGrab(board, event);
}

const pointOf = ({ clientX: x, clientY: y }: Touch | MouseEvent): Point => ({ x, y });

export class CardSensor implements SensorInstance {
  static activators: Activators<SensorOptions> = [
    { eventName: "onMouseDown", handler: takes },
    { eventName: "onTouchStart", handler: takes },
  ];

  autoScrollEnabled = false;
  readonly grab: Grab;
  readonly start: Point;
  /** Where the pointer is now. dnd-kit's own position is a render behind, and would misplace a quick drop. */
  pointer: Point;
  /** Whether the pointer has left the spot where it went down. */
  travelled = false;
  /** The drag's own ear for the pointer. It calls `report` when the aimed place changes. */
  onPointer: (() => void) | undefined;
  /** Called once dnd-kit has rendered the start of the drag. Only from then on can the drag be cancelled. */
  onLifted: (() => void) | undefined;

  private phase: "pressed" | "dragging" | "over" = "pressed";
  /** The press has been a drag or a long press, and so is no click. */
  private isSpent = false;
  private readonly device: "touch" | "mouse";
  private readonly stop: () => void;

  constructor(private readonly kit: SensorProps<SensorOptions>) {
    const { event, options } = kit;
    const finger = (event as Partial<TouchEvent>).changedTouches?.[0];
    this.device = finger ? "touch" : "mouse";
    this.grab = grabOf(event.target) as Grab;
    this.start = this.pointer = pointOf(finger ?? (event as MouseEvent));
    const timer = setTimeout(() => this.longPress(), LONG_PRESS[this.device]);
    this.stop = stopAll(finger ? this.followFinger(finger.identifier) : this.followMouse(), () =>
      clearTimeout(timer),
    );
    options.onPress(this);
  }

  /** The bins that have registered as droppables, by pile. */
  get bins(): HTMLElement[] {
    const { droppableContainers } = this.kit.context.current;
    const piles = this.kit.options.board.get().table.piles;
    return piles.flatMap((_, pile) => droppableContainers.getNodeFor(binId(pile)) ?? []);
  }

  report(): void {
    flushSync(() => this.kit.onMove(this.pointer));
  }

  /** Ends the drag with no move. The release then does nothing. */
  cancel = (): void => this.finish("onCancel");

  private get view(): Window {
    return windowOf(this.kit.event.target as Node);
  }

  private get mayScroll(): boolean {
    return this.device === "touch" && !this.grab.onHandle;
  }

  /** While picking in order nothing is dragged, and a tap picks, so only a long press can look. */
  private get isPicking(): boolean {
    return this.kit.options.board.get().table.picks !== undefined && this.grab.member === undefined;
  }

  private followFinger(identifier: number): () => void {
    const ours = (act: (touch: Touch, event: TouchEvent) => void) => (event: TouchEvent) => {
      const touch = Array.from(event.changedTouches).find((each) => each.identifier === identifier);
      if (touch) act(touch, event);
    };
    const listeners = {
      touchmove: ours((touch, event) => {
        this.move(pointOf(touch));
        // A lifted card's moves must not reach the browser: Chromium would make an unseen fling of them,
        // and spend the player's next tap on stopping it.
        if (this.isSpent && event.cancelable) event.preventDefault();
      }),
      touchend: ours((touch, event) => this.release(event, pointOf(touch))),
      touchcancel: ours((_, event) => this.release(event)),
    };
    return stopAll(
      // A touch keeps its first target, even one that has left the page, so that is where it is heard.
      listen(this.kit.event.target ?? this.view, listeners, { passive: false }),
      // A long press may have opened a picture under the finger.
      listen(this.view, { contextmenu: (event) => event.preventDefault() }, { capture: true }),
    );
  }

  private followMouse(): () => void {
    const { view } = this;
    return listen(
      view,
      {
        // The release may be lost, as to a context menu.
        mousemove: (event) => (event.buttons & 1 ? this.move(pointOf(event)) : this.release(event)),
        mouseup: (event) => event.button === 0 && this.release(event, pointOf(event)),
        contextmenu: (event) => this.release(event),
        dragstart: (event) => event.preventDefault(),
        blur: (event) => event.target === view && this.release(event),
      },
      { capture: true },
    );
  }

  private longPress(): void {
    // With a card in hand, a slow tap on another still places it.
    const { key = this.grab.key } = this.kit.options.board.get().table.held ?? {};
    if (this.phase !== "pressed" || key !== this.grab.key) return;
    if (this.isPicking) {
      this.isSpent = true;
      this.cancel();
      openLook(this.kit.options.board, this.grab.key);
    } else if (this.mayScroll) this.lift();
  }

  private lift(): void {
    this.phase = "dragging";
    this.isSpent = true;
    // dnd-kit reports the end of a drag only if it has rendered the start.
    flushSync(() => this.kit.onStart(this.start));
    this.onLifted?.();
  }

  private move(to: Point): void {
    const [across, down] = [Math.abs(to.x - this.start.x), Math.abs(to.y - this.start.y)];
    this.pointer = to;
    this.travelled ||= Math.hypot(across, down) > SLOP[this.mayScroll ? "touch" : "mouse"];
    if (this.phase === "dragging") this.onPointer?.();
    else if (this.phase === "over" || !this.travelled) return;
    else if (this.isPicking || (this.mayScroll && down >= across)) this.cancel();
    else this.lift();
  }

  /** There is no point where the pointer was taken away, and not released. */
  private release(event: Event, at?: Point): void {
    this.stop();
    this.pointer = at ?? this.pointer;
    this.finish(at && this.phase === "dragging" ? "onEnd" : "onCancel");
    if (!at || !this.isSpent) return;
    if (event.cancelable) event.preventDefault();
    // A mouse's click comes in the same task as its release.
    const click = (swallowed: Event): void => swallowed.stopPropagation();
    if (this.device === "mouse") setTimeout(listen(this.view, { click }, { capture: true, once: true }));
  }

  private finish(how: "onEnd" | "onCancel"): void {
    if (this.phase === "over") return;
    this.phase = "over";
    this.kit[how]();
  }
}
