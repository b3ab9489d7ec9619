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
import { inFrame, PeerPile, type ListProps } from "../PeerFrame.tsx";
import { PeerRow, type RowProps } from "../PeerRow.tsx";

const Row = memo(function Row({ item, index }: RowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  const [dragged, setDragged] = useState(false);
  const [edge, setEdge] = useState<Edge | null>(null);
  useEffect(() => {
    const element = row.current!;
    return combine(
      draggable({
        element,
        getInitialData: () => ({ index }),
        onDragStart: () => setDragged(true),
        onDrop: () => setDragged(false),
      }),
      dropTargetForElements({
        element,
        canDrop: ({ source }) => source.element !== element,
        getIsSticky: () => true,
        getData: ({ input }) =>
          attachClosestEdge({ index }, { element, input, allowedEdges: ["top", "bottom"] }),
        onDrag: ({ self }) => setEdge(extractClosestEdge(self.data)),
        onDragLeave: () => setEdge(null),
        onDrop: () => setEdge(null),
      }),
    );
  }, [index]);
  return (
    <PeerRow item={item} index={index} ref={row} style={dragged ? { opacity: 0.4 } : undefined}>
      {edge && <div className="drop-line" style={{ [edge]: -5 }} />}
    </PeerRow>
  );
});

function List({ order, move }: ListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      combine(
        autoScrollForElements({ element: scroller.current! }),
        monitorForElements({
          onDrop({ source, location }) {
            const [target] = location.current.dropTargets;
            if (!target) return;
            const startIndex = source.data["index"] as number;
            const destination = getReorderDestinationIndex({
              startIndex,
              indexOfTarget: target.data["index"] as number,
              closestEdgeOfTarget: extractClosestEdge(target.data),
              axis: "vertical",
            });
            move(startIndex, destination);
          },
        }),
      ),
    [move],
  );
  return (
    <PeerPile scroller={{ ref: scroller }}>
      {order.map((item, index) => (
        <Row key={item.id} item={item} index={index} />
      ))}
    </PeerPile>
  );
}

export default inFrame(List);
