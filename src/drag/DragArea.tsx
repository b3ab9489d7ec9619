// dnd-kit, in its usual shape: a context around the bins, a droppable for each bin, and a draggable for each list.
import {
  DndContext,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
  type DndContextProps,
} from "@dnd-kit/core";
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  type DOMAttributes,
  type ReactNode,
  type RefCallback,
} from "react";
import { useBoard } from "../board/board.ts";
import { listen } from "../board/dom.ts";
import { useLayoutEffect } from "../decision/hooks.ts";
import { startDrag, type Dragging } from "./drag.ts";
import { binId, CardSensor, ID_PREFIX, sharePress } from "./sensor.ts";

const silent = (): undefined => undefined;

/** The prompt speaks for itself, in its own labels, and keeps its own focus. dnd-kit's live region stays off the page. */
const ACCESSIBILITY: DndContextProps["accessibility"] = {
  container: globalThis.document?.createElement("div"),
  restoreFocus: false,
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
};

export function DragArea({
  bins,
  children,
}: {
  bins: HTMLElement | undefined;
  children: ReactNode;
}): ReactNode {
  const board = useBoard();
  const press = useRef<{ sensor: CardSensor; dragging?: Dragging | undefined }>(undefined);
  const options = useMemo(
    () => ({ board, onPress: (sensor: CardSensor) => (press.current = { sensor }) }),
    [board],
  );
  const sensors = useSensors(useSensor(CardSensor, options));

  function start(): void {
    if (press.current) press.current.dragging = startDrag(board, press.current.sensor);
  }

  function end(how: "drop" | "cancel"): void {
    const dragging = press.current?.dragging;
    press.current = undefined;
    dragging?.[how]();
  }

  // A drag ends with its bins, whether they are unmounted or hidden by Suspense.
  useLayoutEffect(
    () => () => {
      press.current?.sensor.cancel();
      end("cancel");
    },
    [],
  );
  // A browser lets script keep a touch from scrolling only where a listener like this was there first.
  useEffect(() => bins && listen(bins, { touchmove() {} }, { passive: false }), [bins]);

  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      autoScroll={false}
      accessibility={ACCESSIBILITY}
      onDragStart={start}
      onDragMove={() => press.current?.dragging?.move()}
      onDragEnd={() => end("drop")}
      onDragCancel={() => end("cancel")}
    >
      {children}
    </DndContext>
  );
}

/**
 * The listeners for an element whose rows or handles can be dragged. One draggable stands for them all, so no row has
 * a hook. dnd-kit gets no node: it would measure and watch that for an `over` that lags the pointer, and that we do not use.
 */
export function useDragSource(id: string): DOMAttributes<HTMLElement> {
  const board = useBoard();
  const { listeners } = useDraggable({ id: ID_PREFIX + id });
  return { ...listeners, onPointerDown: (down) => sharePress(board, down) };
}

/** Registers a bin. It keeps its box, so dnd-kit need not watch it. */
export function useDropTarget(pile: number): RefCallback<HTMLElement> {
  return useDroppable({ id: binId(pile), resizeObserverConfig: { disabled: true } }).setNodeRef;
}
