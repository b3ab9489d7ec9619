import { Droppable, type DroppableProvided } from "@hello-pangea/dnd";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useRef, type CSSProperties, type ReactNode } from "react";
import { PeerBin, PeerRow, usePeer } from "../peer.tsx";
import { listsOf, Row, toRowProps, type PileProps } from "./pangea-parts.tsx";

const SPACING = 4;
/** Close to the mean height of a row: too low a guess would draw rows only to drop them. */
const ESTIMATE = 72;

function slotAt(start: number, across: boolean): CSSProperties {
  return across
    ? { position: "absolute", display: "grid", left: start, width: "var(--_width)", height: "var(--_height)" }
    : { position: "absolute", top: start, insetInline: 0 };
}

function Window({ pile, entries, provided }: PileProps & { provided: DroppableProvided }): ReactNode {
  const { across } = usePeer();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- The benchmark does not use React Compiler.
  const rows = useVirtualizer<HTMLElement, HTMLElement>({
    count: entries.length,
    horizontal: across,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => entries[index]!.id, [entries]),
    estimateSize: () => ESTIMATE,
    // The dragged row is replaced by a clone, and its empty place must keep its size.
    measureElement: (slot, _, { measurementsCache, indexFromElement }) =>
      (slot.firstElementChild as HTMLElement | null)?.[across ? "offsetWidth" : "offsetHeight"] ??
      measurementsCache[indexFromElement(slot)]!.size,
    gap: SPACING,
    overscan: 2,
  });
  const height = across ? "var(--_height)" : rows.getTotalSize();
  return (
    <PeerBin
      pile={pile}
      scroller={{ ref: scroller }}
      ref={provided.innerRef}
      style={entries.length > 0 ? { position: "relative", height } : undefined}
      {...provided.droppableProps}
    >
      {rows.getVirtualItems().map(({ key, index, start }) => (
        <div key={key} ref={rows.measureElement} data-index={index} style={slotAt(start, across)}>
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
