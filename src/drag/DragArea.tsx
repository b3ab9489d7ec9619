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
import { listen } from "../board/listeners.ts";
import { useLayoutEffect } from "../decision/hooks.ts";
import { startDrag, type Dragging } from "./drag.ts";
import { draggableId, droppableId, settlePointerDown } from "./grab.ts";
import { CardSensor } from "./sensor.ts";

const silent = (): undefined => undefined;

/** The prompt has its own announcements and focus. So dnd-kit's live region goes in an element that is not on the page. */
const ACCESSIBILITY: DndContextProps["accessibility"] = {
  container: globalThis.document?.createElement("div"),
  restoreFocus: false,
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
};

/** The press that dnd-kit is following. */
interface Press {
  /** dnd-kit makes a sensor for each press. */
  sensor: CardSensor;
  /** The drag, once the press has become one. */
  dragging?: Dragging | undefined;
}

interface DragAreaProps {
  /** The element around the bins. */
  bins: HTMLElement | undefined;
  /** The bins, and what lies over them. */
  children: ReactNode;
}

export function DragArea({ bins, children }: DragAreaProps): ReactNode {
  const board = useBoard();
  const press = useRef<Press>(undefined);
  const options = useMemo(() => {
    function onPress(sensor: CardSensor): void {
      press.current = { sensor };
    }
    return { board, onPress };
  }, [board]);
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
  // iOS Safari lets a script keep a touch from scrolling only if a listener like this was there before the touch began.
  useEffect(() => {
    if (!bins) return undefined;
    return listen(bins, { touchmove() {} }, { passive: false });
  }, [bins]);

  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      autoScroll={false}
      accessibility={ACCESSIBILITY}
      onDragStart={start}
      onDragEnd={() => end("drop")}
      onDragCancel={() => end("cancel")}
    >
      {children}
    </DndContext>
  );
}

/**
 * The listeners for an element whose rows or handles can be dragged. One draggable stands for them all, so that no row
 * needs a hook. dnd-kit is not given the element: it would measure it only to work out `over`, which the kit does not use.
 */
export function useDragSource(name: string): DOMAttributes<HTMLElement> {
  const board = useBoard();
  const { listeners } = useDraggable({ id: draggableId(name) });
  return { ...listeners, onPointerDown: (down) => settlePointerDown(board, down) };
}

/** Registers a bin, by the ref that it returns. The kit measures bins itself, so dnd-kit need not watch their size. */
export function useDropTarget(pile: number): RefCallback<HTMLElement> {
  return useDroppable({ id: droppableId(pile), resizeObserverConfig: { disabled: true } }).setNodeRef;
}
