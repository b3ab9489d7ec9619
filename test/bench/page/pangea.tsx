import { DragDropContext, type DraggableProvided } from "@hello-pangea/dnd";
import type { ComponentProps, ReactNode } from "react";
import type { ListProps } from "./PeerFrame.tsx";

// What the plain and the windowed @hello-pangea/dnd lists share.

export function PangeaContext({
  move,
  children,
}: Pick<ListProps, "move"> & { children: ReactNode }): ReactNode {
  return (
    <DragDropContext
      onDragEnd={({ source, destination }) => destination && move(source.index, destination.index)}
    >
      {children}
    </DragDropContext>
  );
}

export function toRowProps({
  innerRef,
  draggableProps,
  dragHandleProps,
}: DraggableProvided): ComponentProps<"li"> {
  return { ref: innerRef, ...draggableProps, ...dragHandleProps };
}
