import { DndContext, useDraggable, type DndContextProps } from "@dnd-kit/core";
import { useId, type MouseEvent, type ReactNode, type TouchEvent } from "react";
import { readHit } from "../controls.ts";
import { SENSORS, type DragHandlers } from "./sensors.ts";

interface DragLayerProps {
  handlers: DragHandlers;
  frozen: boolean;
  children: ReactNode;
}

/** dnd-kit's instructions are in English. They go, with its live region, to a node that is on no page. */
const ACCESSIBILITY: DndContextProps["accessibility"] = {
  container: globalThis.document?.createElement("div"),
  restoreFocus: false,
};

/** One draggable serves every row, so a row needs no hook of dnd-kit's and is not rendered by a drag. */
function DragSurface({ handlers, frozen, children }: DragLayerProps): ReactNode {
  const { listeners } = useDraggable({ id: "row", data: handlers, disabled: frozen });
  const press = (type: "onMouseDown" | "onTouchStart") => (event: MouseEvent | TouchEvent) => {
    const { key, control = "grip" } = readHit(event.target);
    const primary = !("button" in event) || event.button === 0;
    if (primary && key !== undefined && control === "grip") listeners?.[type]?.(event);
  };
  return (
    <div
      className="mpk-piles"
      role="presentation"
      onMouseDown={press("onMouseDown")}
      onTouchStart={press("onTouchStart")}
    >
      {children}
    </div>
  );
}

export function DragLayer(props: DragLayerProps): ReactNode {
  return (
    <DndContext id={useId()} sensors={SENSORS} accessibility={ACCESSIBILITY}>
      <DragSurface {...props} />
    </DndContext>
  );
}
