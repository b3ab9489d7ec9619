import { Droppable, type DroppableProvided } from "@hello-pangea/dnd";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useRef, type CSSProperties, type ReactNode } from "react";
import { PeerBin, PeerRow, usePeer } from "../peer.tsx";
import { listsOf, Row, toRowProps, type PileProps } from "./pangea-parts.tsx";

const SPACING = 4;
/** Close to the mean height of a plain row. A wrong guess would draw rows only to drop them, or draw twice. */
const PLAIN_ROW = 72;

function slotAt(start: number, cell: CSSProperties | undefined): CSSProperties {
  return cell
    ? { position: "absolute", display: "grid", left: start, ...cell }
    : { position: "absolute", top: start, insetInline: 0 };
}

function Window({ pile, entries, provided }: PileProps & { provided: DroppableProvided }): ReactNode {
  const { across, geometry } = usePeer();
  const cell = across && pile === 0 ? geometry!.row : undefined;
  const gap = cell ? parseFloat(String(geometry!.bins[0]!.list.style!.columnGap)) : SPACING;
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- The benchmark does not use React Compiler.
  const rows = useVirtualizer<HTMLElement, HTMLElement>({
    count: entries.length,
    horizontal: cell !== undefined,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => entries[index]!.id, [entries]),
    estimateSize: () => cell?.width ?? geometry?.row.height ?? PLAIN_ROW,
    // The dragged row is replaced by a clone, and its empty place must keep its size.
    measureElement: (slot, _, { measurementsCache, indexFromElement }) =>
      (slot.firstElementChild as HTMLElement | null)?.[cell ? "offsetWidth" : "offsetHeight"] ??
      measurementsCache[indexFromElement(slot)]!.size,
    gap,
    overscan: 2,
  });
  const height = cell?.height ?? rows.getTotalSize();
  return (
    <PeerBin
      pile={pile}
      empty={entries.length === 0}
      scroller={{ ref: scroller }}
      ref={provided.innerRef}
      style={entries.length > 0 ? { position: "relative", height } : undefined}
      {...provided.droppableProps}
    >
      {rows.getVirtualItems().map(({ key, index, start }) => (
        <div key={key} ref={rows.measureElement} data-index={index} style={slotAt(start, cell)}>
          <Row entry={entries[index]!} pile={pile} index={index} />
        </div>
      ))}
    </PeerBin>
  );
}

export default listsOf(function Pile({ pile, entries }) {
  return (
    <Droppable
      droppableId={String(pile)}
      direction={usePeer().across ? "horizontal" : "vertical"}
      mode="virtual"
      getContainerForClone={() => document.querySelector("[data-pile]")!}
      renderClone={(provided, _, { source: { index } }) => (
        <PeerRow entry={entries[index]!} pile={pile} index={index} {...toRowProps(provided)} />
      )}
    >
      {(provided) => <Window pile={pile} entries={entries} provided={provided} />}
    </Droppable>
  );
});
