import {
  DndContext,
  pointerWithin,
  TraversalOrder,
  useDraggable,
  useDroppable,
  type DndContextProps,
} from "@dnd-kit/core";
import { useId, useMemo, type MouseEvent, type ReactNode, type RefObject, type TouchEvent } from "react";
import { readHit } from "../controls.ts";
import { useLayoutEffect } from "../effects.ts";
import { SENSORS, type DragHandlers } from "./sensors.ts";

interface DragLayerProps {
  board: RefObject<HTMLElement | null>;
  handlers: DragHandlers;
  frozen: boolean;
  /** How many items there are: a longer pile scrolls faster. */
  items: number;
  children: ReactNode;
}

const silent = (): undefined => undefined;

/** dnd-kit speaks in English and reads out ids. Its live region goes to a node that is on no page. */
const ACCESSIBILITY: DndContextProps["accessibility"] = {
  container: globalThis.document?.createElement("div"),
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  restoreFocus: false,
};

/** The host's own scrollers move only while they hide part of the board. */
function mayScroll(scroller: Element, board: HTMLElement): boolean {
  if (board.contains(scroller)) return true;
  const { top, bottom } = board.getBoundingClientRect();
  const page = scroller === board.ownerDocument.scrollingElement;
  const view = page ? { top: 0, bottom: scroller.clientHeight } : scroller.getBoundingClientRect();
  return top < view.top || bottom > view.bottom;
}

/** One draggable serves every row, so a row needs no hook of dnd-kit's and is not rendered by a drag. */
function DragSurface({ handlers, frozen, children }: Omit<DragLayerProps, "board" | "items">): ReactNode {
  const { listeners, setNodeRef } = useDraggable({ id: "row", data: handlers, disabled: frozen });
  const press = (type: "onMouseDown" | "onTouchStart") => (event: MouseEvent | TouchEvent) => {
    const { key, control = "grip" } = readHit(event.target);
    const primary = !("button" in event) || event.button === 0;
    if (primary && key !== undefined && control === "grip") listeners?.[type]?.(event);
  };
  return (
    <div
      className="mpk-piles"
      role="presentation"
      ref={setNodeRef}
      onMouseDown={press("onMouseDown")}
      onTouchStart={press("onTouchStart")}
    >
      {children}
    </div>
  );
}

export function DragLayer({ board, items, ...surface }: DragLayerProps): ReactNode {
  const autoScroll = useMemo(
    () => ({
      acceleration: Math.min(6 + items / 8, 40),
      threshold: { x: 0.1, y: 0.15 },
      order: TraversalOrder.ReversedTreeOrder,
      layoutShiftCompensation: false,
      canScroll: (scroller: Element) => mayScroll(scroller, board.current!),
    }),
    [board, items],
  );
  return (
    <DndContext
      id={useId()}
      sensors={SENSORS}
      accessibility={ACCESSIBILITY}
      collisionDetection={pointerWithin}
      autoScroll={autoScroll}
    >
      <DragSurface {...surface} />
    </DndContext>
  );
}

/** Tells dnd-kit which pile to scroll. It is apart from the pile, which would otherwise render with the drag. */
export function DropTarget({ pile, list }: { pile: number; list: RefObject<HTMLElement | null> }): null {
  const { setNodeRef } = useDroppable({ id: `pile-${pile}`, resizeObserverConfig: { disabled: true } });
  useLayoutEffect(() => setNodeRef(list.current), [list, setNodeRef]);
  return null;
}
