import { DndContext, useDraggable, useSensor, useSensors, type DndContextProps } from "@dnd-kit/core";
import {
  memo,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  type MouseEvent,
  type NamedExoticComponent,
  type ReactNode,
  type Ref,
  type TouchEvent,
} from "react";
import { useLayoutEffect } from "../effects.ts";
import { startOf } from "../pointer.ts";
import { startDrag, type Drag, type Grip, type Stage } from "./drag.ts";
import { CardSensor, type Gesture } from "./sensor.ts";

/** Offers a press to dnd-kit, which starts a drag if the sensor says that it is one. */
export type Press = (event: MouseEvent | TouchEvent, grip: Grip, onHandle: boolean) => void;

interface Pressed {
  grip: Grip;
  gesture: Gesture;
  grabbed: Gesture["pointer"];
  drag?: Drag;
}

const silent = (): undefined => undefined;

/** The prompt speaks for itself, in its own labels, and has its own owner of focus. */
const ACCESSIBILITY: DndContextProps["accessibility"] = {
  restoreFocus: false,
  screenReaderInstructions: { draggable: "" },
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
};

/** One draggable stands for every row, so that no row has a hook of dnd-kit's, or is rendered by one. */
function Draggable({
  pressRef,
  onPress,
}: {
  pressRef: Ref<Press>;
  onPress: (pressed: Pressed) => void;
}): ReactNode {
  const { listeners } = useDraggable({ id: "row" });
  useImperativeHandle(pressRef, () => (event, grip, onHandle) => {
    const grabbed = startOf(event.nativeEvent);
    onPress({ grip, grabbed, gesture: { onHandle, pointer: grabbed } });
    listeners?.[event.type === "touchstart" ? "onTouchStart" : "onMouseDown"]?.(event);
  });
  return null;
}

export const DragLayer: NamedExoticComponent<{ stage: Stage; pressRef: Ref<Press> }> = memo(
  function DragLayer({ stage, pressRef }): ReactNode {
    // dnd-kit passes over a press while it is busy with another, so only the one that its sensor takes counts.
    const presses = useRef<{ offered?: Pressed; taken?: Pressed }>({});
    const settings = useMemo(
      () => ({ gesture: () => (presses.current.taken = presses.current.offered!).gesture }),
      [],
    );
    const sensors = useSensors(useSensor(CardSensor, settings));

    function start(): void {
      const pressed = presses.current.taken!;
      const { store, elements } = stage.inputs;
      if (elements.row(pressed.grip.key) && store.drag(true)) {
        store.attend({ current: pressed.grip.key });
        pressed.drag = startDrag(stage, pressed.grip, pressed.gesture, pressed.grabbed);
      }
    }

    function end(how: keyof Drag): void {
      const drag = presses.current.taken?.drag;
      presses.current = {};
      drag?.[how]();
    }

    // A drag ends with its piles, whether they are unmounted or hidden by Suspense.
    useLayoutEffect(
      () => () => {
        presses.current.taken?.gesture.cancel?.();
        end("cancel");
      },
      [],
    );

    return (
      <div hidden>
        <DndContext
          id={useId()}
          sensors={sensors}
          autoScroll={false}
          accessibility={ACCESSIBILITY}
          onDragStart={start}
          onDragEnd={() => end("drop")}
          onDragCancel={() => end("cancel")}
        >
          <Draggable pressRef={pressRef} onPress={(pressed) => (presses.current.offered = pressed)} />
        </DndContext>
      </div>
    );
  },
);
