import { Draggable, Droppable } from "@hello-pangea/dnd";
import { memo, type ReactNode } from "react";
import { PangeaContext, toRowProps } from "../pangea.tsx";
import { inFrame, PeerPile, type ListProps } from "../PeerFrame.tsx";
import { PeerRow, type RowProps } from "../PeerRow.tsx";

const Row = memo(function Row(row: RowProps): ReactNode {
  return (
    <Draggable draggableId={row.item.id} index={row.index}>
      {(provided) => <PeerRow {...row} {...toRowProps(provided)} />}
    </Draggable>
  );
});

/** The library's docs advise this, so that the droppable's own renders stop short of the rows. */
const Rows = memo(function Rows({ order }: Pick<ListProps, "order">): ReactNode {
  return order.map((item, index) => <Row key={item.id} item={item} index={index} />);
});

export default inFrame(({ order, move }) => (
  <PangeaContext move={move}>
    <Droppable droppableId="order">
      {({ innerRef, droppableProps, placeholder }) => (
        <PeerPile ref={innerRef} {...droppableProps}>
          <Rows order={order} />
          {placeholder}
        </PeerPile>
      )}
    </Droppable>
  </PangeaContext>
));
