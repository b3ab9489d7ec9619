import {
  closestCenter,
  DndContext,
  DragOverlay,
  KeyboardSensor,
  PointerSensor,
  useDroppable,
  useSensor,
  useSensors,
  type Active,
  type Over,
} from "@dnd-kit/core";
import {
  horizontalListSortingStrategy,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { memo, useMemo, useState, type ReactNode } from "react";
import type { Entry } from "../../prompts.ts";
import { PeerBin, PeerRow, usePeer, type ListsProps, type Place, type RowProps } from "../peer.tsx";

const POINTER = { activationConstraint: { distance: 5 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates };

const placeOf = ({ data }: Active | Over): Place => data.current as Place;

const Row = memo(function Row(row: RowProps): ReactNode {
  const { attributes, listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id: row.entry.id,
    data: row,
  });
  const style = {
    transform: CSS.Translate.toString(transform),
    transition,
    opacity: isDragging ? 0 : undefined,
  };
  return <PeerRow {...row} ref={setNodeRef} style={style} {...attributes} {...listeners} />;
});

function EmptyBin({ pile }: { pile: number }): ReactNode {
  const { setNodeRef } = useDroppable({ id: pile, data: { pile, index: 0 } });
  return <PeerBin pile={pile} empty ref={setNodeRef} />;
}

const Bin = memo(function Bin({ pile, entries }: { pile: number; entries: readonly Entry[] }): ReactNode {
  const ids = useMemo(() => entries.map(({ id }) => id), [entries]);
  const strategy = usePeer().across ? horizontalListSortingStrategy : verticalListSortingStrategy;
  if (ids.length === 0) return <EmptyBin pile={pile} />;
  return (
    <SortableContext items={ids} strategy={strategy}>
      <PeerBin pile={pile} empty={false}>
        {entries.map((entry, index) => (
          <Row key={entry.id} entry={entry} pile={pile} index={index} />
        ))}
      </PeerBin>
    </SortableContext>
  );
});

/** dnd-kit's docs advise an overlay for a list that scrolls, and for more than one list. */
export default function Lists({ piles, move }: ListsProps): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, POINTER), useSensor(KeyboardSensor, KEYBOARD));
  const [dragged, setDragged] = useState<Place>();
  const { Lifted } = usePeer().skin;
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragStart={({ active }) => setDragged(placeOf(active))}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ active, over }) => {
        setDragged(undefined);
        if (over) move(placeOf(active), placeOf(over));
      }}
    >
      {piles.map((entries, pile) => (
        <Bin key={pile} pile={pile} entries={entries} />
      ))}
      <DragOverlay wrapperElement="ol" style={{ display: "grid", margin: 0, padding: 0 }}>
        {dragged && (
          <Lifted pile={dragged.pile}>
            <PeerRow entry={piles[dragged.pile]![dragged.index]!} pile={dragged.pile} index={dragged.index} />
          </Lifted>
        )}
      </DragOverlay>
    </DndContext>
  );
}
