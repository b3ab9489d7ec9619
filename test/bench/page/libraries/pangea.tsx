import { Droppable } from "@hello-pangea/dnd";
import { memo, type ReactNode } from "react";
import { PeerBin, usePeer } from "../peer.tsx";
import { listsOf, Row, type PileProps } from "./pangea-parts.tsx";

/** The library's docs advise this, so that the droppable's own renders stop short of the rows. */
const Rows = memo(function Rows({ pile, entries }: PileProps): ReactNode {
  return entries.map((entry, index) => <Row key={entry.id} entry={entry} pile={pile} index={index} />);
});

export default listsOf(function Pile({ pile, entries }) {
  return (
    <Droppable droppableId={String(pile)} direction={usePeer().across ? "horizontal" : "vertical"}>
      {({ innerRef, droppableProps, placeholder }) => (
        <PeerBin pile={pile} empty={entries.length === 0} ref={innerRef} {...droppableProps}>
          <Rows pile={pile} entries={entries} />
          {placeholder}
        </PeerBin>
      )}
    </Droppable>
  );
});
