import { Draggable, Droppable, type DroppableProvided } from "@hello-pangea/dnd";
import { useVirtualizer } from "@tanstack/react-virtual";
import { memo, useCallback, useRef, type ReactNode } from "react";
import { PangeaContext, toRowProps } from "../pangea.tsx";
import { inFrame, PeerPile, type ListProps } from "../PeerFrame.tsx";
import { PeerRow, type RowProps } from "../PeerRow.tsx";

const SPACING = 8;

interface WindowedRowProps extends RowProps {
  top: number;
  measure: (row: HTMLElement | null) => void;
}

const Row = memo(function Row({ top, measure, ...row }: WindowedRowProps): ReactNode {
  return (
    <div ref={measure} data-index={row.index} style={{ position: "absolute", top, insetInline: 0 }}>
      <Draggable draggableId={row.item.id} index={row.index}>
        {(provided) => <PeerRow {...row} {...toRowProps(provided)} />}
      </Draggable>
    </div>
  );
});

function Window({ order, provided }: Pick<ListProps, "order"> & { provided: DroppableProvided }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- The benchmark does not use React Compiler.
  const rows = useVirtualizer({
    count: order.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => order[index]!.id, [order]),
    estimateSize: () => 96,
    // The dragged row is replaced by a clone, and its empty place must keep its height.
    measureElement: (row, _, { measurementsCache, indexFromElement }) =>
      (row as HTMLElement).offsetHeight || measurementsCache[indexFromElement(row)]!.size,
    gap: SPACING,
    overscan: 2,
  });
  return (
    <PeerPile
      scroller={{ ref: scroller }}
      ref={provided.innerRef}
      style={{ height: rows.getTotalSize() }}
      {...provided.droppableProps}
    >
      {rows.getVirtualItems().map(({ key, index, start }) => (
        <Row key={key} item={order[index]!} index={index} top={start} measure={rows.measureElement} />
      ))}
    </PeerPile>
  );
}

export default inFrame(({ order, move }) => (
  <PangeaContext move={move}>
    <Droppable
      droppableId="order"
      mode="virtual"
      getContainerForClone={() => document.querySelector("[data-pile]")!}
      renderClone={(provided, _, { source: { index } }) => (
        <PeerRow item={order[index]!} index={index} {...toRowProps(provided)} />
      )}
    >
      {(provided) => <Window order={order} provided={provided} />}
    </Droppable>
  </PangeaContext>
));
