// The sensor follows one press on a card, and tells dnd-kit when it is a drag. Unlike dnd-kit's own sensors it
// follows only the finger that began, takes a sideways swipe for a drag, and goes on when the viewport changes size.
import type { Activators, SensorInstance, SensorProps } from "@dnd-kit/core";
import { flushSync } from "react-dom";
import type { Board } from "../board/board.ts";
import { openLook } from "../board/commands.ts";
import { windowOf } from "../board/dom.ts";
import { listen, stopAll } from "../board/listeners.ts";
import type { Point } from "../layout/places.ts";
import { droppableId, grabOf, takesPress, type Grab } from "./grab.ts";

/** How far a pointer may stray and still be resting. A finger that may mean to scroll gets more. */
const RESTING_PX = 5;
const RESTING_PX_IF_MAY_SCROLL = 8;
/** How long a pointer must rest to make a long press. */
const LONG_PRESS_MS = { touch: 250, mouse: 450 };
/** The main button's bit in `MouseEvent.buttons`. */
const MAIN_BUTTON_BIT = 1;

export interface SensorOptions {
  /** The board whose cards it drags. */
  board: Board;
  /** Gets the sensor of each press that dnd-kit takes. */
  onPress: (sensor: CardSensor) => void;
}

function pointOf({ clientX, clientY }: Touch | MouseEvent): Point {
  return { x: clientX, y: clientY };
}

export class CardSensor implements SensorInstance {
  static activators: Activators<SensorOptions> = [
    { eventName: "onMouseDown", handler: takesPress },
    { eventName: "onTouchStart", handler: takesPress },
  ];

  /** dnd-kit reads this. The kit scrolls by itself, in scroll.ts. */
  autoScrollEnabled = false;
  /** What the press is on. */
  readonly grab: Grab;
  /** Where the pointer went down. */
  readonly start: Point;
  /** Where the pointer is now. It is set before any render, so a quick drop lands where it was aimed. */
  pointer: Point;
  /** Whether the pointer has left the spot where it went down. */
  hasTravelled = false;
  /** Called once dnd-kit has rendered the start of the drag. Only from then on can the drag be cancelled. */
  onLifted: (() => void) | undefined;
  /** Called for every move in the drag. dnd-kit is not told of moves, since each would render its context. */
  onPointerMove: (() => void) | undefined;

  private phase: "pressed" | "dragging" | "over" = "pressed";
  /** It turns false when the press becomes a drag or opens a look. Its release must then click nothing. */
  private mayClick = true;
  private readonly device: "touch" | "mouse";
  private readonly stopListening: () => void;

  constructor(private readonly dndKit: SensorProps<SensorOptions>) {
    const { event, options } = dndKit;
    const finger = (event as Partial<TouchEvent>).changedTouches?.[0];
    this.device = finger ? "touch" : "mouse";
    this.grab = grabOf(event.target) as Grab;
    this.start = pointOf(finger ?? (event as MouseEvent));
    this.pointer = this.start;
    const timer = setTimeout(() => this.longPress(), LONG_PRESS_MS[this.device]);
    const stopFollowing = finger ? this.followFinger(finger.identifier) : this.followMouse();
    this.stopListening = stopAll(stopFollowing, () => clearTimeout(timer));
    options.onPress(this);
  }

  /** The bins that have registered as droppables, by pile. */
  get bins(): HTMLElement[] {
    const { droppableContainers } = this.dndKit.context.current;
    const { piles } = this.board.get().table;
    return piles.flatMap((_, pile) => droppableContainers.getNodeFor(droppableId(pile)) ?? []);
  }

  /** Ends the drag with no move. The release then does nothing. */
  cancel = (): void => this.finish("onCancel");

  private get board(): Board {
    return this.dndKit.options.board;
  }

  private get view(): Window {
    return windowOf(this.dndKit.event.target as Node);
  }

  /** A finger on a face may mean to scroll the pile. */
  private get mayScroll(): boolean {
    return this.device === "touch" && !this.grab.isOnHandle;
  }

  /** While picking in order no row is dragged. A tap picks, so a long press is the way to look. */
  private get isPicking(): boolean {
    return this.board.get().table.picks !== undefined && this.grab.member === undefined;
  }

  private followFinger(identifier: number): () => void {
    const fingerIn = ({ changedTouches }: TouchEvent): Touch | undefined =>
      Array.from(changedTouches).find((touch) => touch.identifier === identifier);

    const touchmove = (event: TouchEvent): void => {
      const finger = fingerIn(event);
      if (!finger) return;
      this.move(pointOf(finger));
      // If Chromium got a dragged card's moves, it would start an unseen fling, and spend the next tap on stopping it.
      if (!this.mayClick && event.cancelable) event.preventDefault();
    };
    const touchend = (event: TouchEvent): void => {
      const finger = fingerIn(event);
      if (finger) this.release(event, pointOf(finger));
    };
    const touchcancel = (event: TouchEvent): void => {
      if (fingerIn(event)) this.abandon();
    };
    return stopAll(
      // A touch's events go to its first target, even if that has left the page. So the window may not hear them.
      listen(this.dndKit.event.target ?? this.view, { touchmove, touchend, touchcancel }, { passive: false }),
      // A long press on a picture would open the browser's menu for it.
      listen(this.view, { contextmenu: (event) => event.preventDefault() }, { capture: true }),
    );
  }

  private followMouse(): () => void {
    const { view } = this;
    return listen(
      view,
      {
        mousemove: (event) => {
          // If the button is up, its release was lost, as to a context menu.
          if (event.buttons & MAIN_BUTTON_BIT) this.move(pointOf(event));
          else this.abandon();
        },
        mouseup: (event) => {
          if (event.button === 0) this.release(event, pointOf(event));
        },
        contextmenu: () => this.abandon(),
        dragstart: (event) => event.preventDefault(),
        blur: (event) => {
          if (event.target === view) this.abandon();
        },
      },
      { capture: true },
    );
  }

  private longPress(): void {
    const { held } = this.board.get().table;
    // With another card in hand, a slow tap is still a tap, and places that card.
    const holdsAnotherCard = held !== undefined && held.key !== this.grab.key;
    if (this.phase !== "pressed" || holdsAnotherCard) return;
    if (this.isPicking) {
      this.mayClick = false;
      this.cancel();
      openLook(this.board, this.grab.key);
    } else if (this.mayScroll) {
      this.lift();
    }
  }

  private lift(): void {
    this.phase = "dragging";
    this.mayClick = false;
    // dnd-kit reports the end of a drag only if it has rendered the start.
    flushSync(() => this.dndKit.onStart(this.start));
    this.onLifted?.();
  }

  private move(to: Point): void {
    const across = Math.abs(to.x - this.start.x);
    const down = Math.abs(to.y - this.start.y);
    const restingPx = this.mayScroll ? RESTING_PX_IF_MAY_SCROLL : RESTING_PX;
    this.pointer = to;
    if (Math.hypot(across, down) > restingPx) this.hasTravelled = true;

    if (this.phase === "dragging") {
      this.onPointerMove?.();
    } else if (this.phase === "pressed" && this.hasTravelled) {
      const isScroll = this.mayScroll && down >= across;
      if (isScroll || this.isPicking) this.cancel();
      else this.lift();
    }
  }

  /** The player has let go at this point. */
  private release(event: Event, at: Point): void {
    this.stopListening();
    this.pointer = at;
    this.finish(this.phase === "dragging" ? "onEnd" : "onCancel");
    if (!this.mayClick) this.preventClick(event);
  }

  /** The press has ended with no release, as when the browser takes the pointer away. */
  private abandon(): void {
    this.stopListening();
    this.cancel();
  }

  private preventClick(release: Event): void {
    if (release.cancelable) release.preventDefault();
    if (this.device === "touch") return;
    // That does not stop a mouse's click. If one comes, it comes in the same task as the release.
    const stop = listen(
      this.view,
      { click: (click) => click.stopPropagation() },
      { capture: true, once: true },
    );
    setTimeout(stop);
  }

  private finish(how: "onEnd" | "onCancel"): void {
    if (this.phase === "over") return;
    this.phase = "over";
    this.dndKit[how]();
  }
}
