import { autoScrollForElements } from "@atlaskit/pragmatic-drag-and-drop-auto-scroll/element";
import { attachClosestEdge } from "@atlaskit/pragmatic-drag-and-drop-hitbox/closest-edge/attach-closest-edge";
import { extractClosestEdge } from "@atlaskit/pragmatic-drag-and-drop-hitbox/closest-edge/extract-closest-edge";
import type { Edge } from "@atlaskit/pragmatic-drag-and-drop-hitbox/types";
import { getReorderDestinationIndex } from "@atlaskit/pragmatic-drag-and-drop-hitbox/util/get-reorder-destination-index";
import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from "@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter";
import { combine } from "@atlaskit/pragmatic-drag-and-drop/utils/combine";
import { memo, useEffect, useRef, useState, type ReactNode } from "react";
import { PeerBin, PeerRow, usePeer, type ListsProps, type Place, type RowProps } from "../peer.tsx";

function DropLine({ edge }: { edge: Edge }): ReactNode {
  const span = usePeer().across ? { insetBlock: 0, width: 2 } : { insetInline: 0, height: 2 };
  return (
    <div style={{ position: "absolute", background: "blue", pointerEvents: "none", ...span, [edge]: -3 }} />
  );
}

const Row = memo(function Row({ entry, pile, index }: RowProps): ReactNode {
  const { across } = usePeer();
  const row = useRef<HTMLLIElement>(null);
  const [dragged, setDragged] = useState(false);
  const [edge, setEdge] = useState<Edge | null>(null);
  useEffect(() => {
    const element = row.current!;
    const allowedEdges: Edge[] = across ? ["left", "right"] : ["top", "bottom"];
    return combine(
      draggable({
        element,
        getInitialData: () => ({ place: { pile, index } }),
        onDragStart: () => setDragged(true),
        onDrop: () => setDragged(false),
      }),
      dropTargetForElements({
        element,
        canDrop: ({ source }) => source.element !== element,
        getIsSticky: () => true,
        getData: ({ input }) =>
          attachClosestEdge({ place: { pile, index } }, { element, input, allowedEdges }),
        onDrag: ({ self }) => setEdge(extractClosestEdge(self.data)),
        onDragLeave: () => setEdge(null),
        onDrop: () => setEdge(null),
      }),
    );
  }, [pile, index, across]);
  return (
    <PeerRow entry={entry} pile={pile} index={index} ref={row} style={dragged ? { opacity: 0.4 } : undefined}>
      {edge && <DropLine edge={edge} />}
    </PeerRow>
  );
});

function Bin({ pile, entries }: { pile: number; entries: ListsProps["piles"][number] }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const empty = entries.length === 0;
  useEffect(() => {
    const element = scroller.current!;
    return empty
      ? dropTargetForElements({ element, getData: () => ({ place: { pile, index: 0 } }) })
      : autoScrollForElements({ element });
  }, [pile, empty]);
  return (
    <PeerBin pile={pile} empty={empty} scroller={{ ref: scroller }}>
      {entries.map((entry, index) => (
        <Row key={entry.id} entry={entry} pile={pile} index={index} />
      ))}
    </PeerBin>
  );
}

export default function Lists({ piles, move }: ListsProps): ReactNode {
  const { across } = usePeer();
  useEffect(
    () =>
      monitorForElements({
        onDrop({ source, location }) {
          const [target] = location.current.dropTargets;
          if (!target) return;
          const [from, to] = [source.data["place"], target.data["place"]] as [Place, Place];
          const index = getReorderDestinationIndex({
            // A card from another pile leaves no hole in this one, as if it came from beyond the end.
            startIndex: from.pile === to.pile ? from.index : Infinity,
            indexOfTarget: to.index,
            closestEdgeOfTarget: extractClosestEdge(target.data),
            axis: across ? "horizontal" : "vertical",
          });
          move(from, { pile: to.pile, index });
        },
      }),
    [move, across],
  );
  return piles.map((entries, pile) => <Bin key={pile} pile={pile} entries={entries} />);
}
