// A client that uses dnd-kit itself, around the prompt or in its faces.
import { DndContext, PointerSensor, useDraggable, useDroppable, useSensor, useSensors } from "@dnd-kit/core";
import { Prompt, type Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { AssemblyProps } from "./assemblies.tsx";

function OwnContext({ children }: { children: ReactNode }): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, { activationConstraint: { distance: 4 } }));
  return <DndContext sensors={sensors}>{children}</DndContext>;
}

function Draggable({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const { setNodeRef, listeners, transform, isDragging } = useDraggable({ id });
  const translate = transform ? `${transform.x}px ${transform.y}px` : undefined;
  return (
    <div ref={setNodeRef} data-host-drags={isDragging ? id : undefined} style={{ translate }} {...listeners}>
      {children}
    </div>
  );
}

function Droppable({ children }: { children: ReactNode }): ReactNode {
  return <div ref={useDroppable({ id: 0 }).setNodeRef}>{children}</div>;
}

const art = (card: Card): ReactNode => <div style={{ width: 126, height: 176 }}>{card.id}</div>;

const draggableFace = (card: Card): ReactNode => <Draggable id={card.id!}>{art(card)}</Draggable>;

const droppableFace = (card: Card): ReactNode => <Droppable>{art(card)}</Droppable>;

const faceWithOwnContext = (card: Card): ReactNode => <OwnContext>{draggableFace(card)}</OwnContext>;

export const WITH_DND_KIT = {
  inDraggablePanel: (props: AssemblyProps): ReactNode => (
    <OwnContext>
      <Draggable id="panel">
        <h2>Drag me</h2>
        <Prompt {...props} />
      </Draggable>
    </OwnContext>
  ),
  withDraggableFaces: (props: AssemblyProps): ReactNode => <Prompt {...props} renderCard={draggableFace} />,
  withDroppableFaces: (props: AssemblyProps): ReactNode => <Prompt {...props} renderCard={droppableFace} />,
  withOwnDragInFaces: (props: AssemblyProps): ReactNode => (
    <Prompt {...props} renderCard={faceWithOwnContext} />
  ),
};
