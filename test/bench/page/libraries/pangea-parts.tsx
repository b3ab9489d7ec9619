// What the whole and the windowed @hello-pangea/dnd lists share.
import {
  DragDropContext,
  Draggable,
  type DraggableLocation,
  type DraggableProvided,
} from "@hello-pangea/dnd";
import { memo, type ComponentProps, type ComponentType, type ReactNode } from "react";
import type { Entry } from "../../prompts.ts";
import { PeerRow, type ListsProps, type Place, type RowProps } from "../peer.tsx";

export interface PileProps {
  pile: number;
  entries: readonly Entry[];
}

const placeOf = ({ droppableId, index }: DraggableLocation): Place => ({ pile: Number(droppableId), index });

export function listsOf(Pile: ComponentType<PileProps>): ComponentType<ListsProps> {
  return function Lists({ piles, move }) {
    return (
      <DragDropContext
        onDragEnd={({ source, destination }) => destination && move(placeOf(source), placeOf(destination))}
      >
        {piles.map((entries, pile) => (
          <Pile key={pile} pile={pile} entries={entries} />
        ))}
      </DragDropContext>
    );
  };
}

export function toRowProps({
  innerRef,
  draggableProps,
  dragHandleProps,
}: DraggableProvided): ComponentProps<"li"> {
  return { ref: innerRef, ...draggableProps, ...dragHandleProps };
}

export const Row = memo(function Row(row: RowProps): ReactNode {
  return (
    <Draggable draggableId={row.entry.id} index={row.index}>
      {(provided) => <PeerRow {...row} {...toRowProps(provided)} />}
    </Draggable>
  );
});
