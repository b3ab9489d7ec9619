import {
  closestCenter,
  DndContext,
  DragOverlay,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type UniqueIdentifier,
} from "@dnd-kit/core";
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { memo, useMemo, useState, type ReactNode } from "react";
import { inFrame, PeerPile, type ListProps } from "../PeerFrame.tsx";
import { PeerRow, type RowProps } from "../PeerRow.tsx";

const POINTER = { activationConstraint: { distance: 5 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates };

const Row = memo(function Row(row: RowProps): ReactNode {
  const { attributes, listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id: row.item.id,
  });
  const style = {
    transform: CSS.Translate.toString(transform),
    transition,
    opacity: isDragging ? 0 : undefined,
  };
  return <PeerRow {...row} ref={setNodeRef} style={style} {...attributes} {...listeners} />;
});

/** dnd-kit's docs advise an overlay for a list that scrolls. */
function List({ order, move }: ListProps): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, POINTER), useSensor(KeyboardSensor, KEYBOARD));
  const ids = useMemo(() => order.map(({ id }) => id), [order]);
  const [dragged, setDragged] = useState<number>();
  const indexOf = ({ id }: { id: UniqueIdentifier }): number => ids.indexOf(String(id));
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragStart={({ active }) => setDragged(indexOf(active))}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ active, over }) => {
        setDragged(undefined);
        if (over) move(indexOf(active), indexOf(over));
      }}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <PeerPile>
          {order.map((item, index) => (
            <Row key={item.id} item={item} index={index} />
          ))}
        </PeerPile>
      </SortableContext>
      <DragOverlay wrapperElement="ol" style={{ container: "mpk-pile / inline-size" }}>
        {dragged !== undefined && <PeerRow item={order[dragged]!} index={dragged} />}
      </DragOverlay>
    </DndContext>
  );
}

export default inFrame(List);
