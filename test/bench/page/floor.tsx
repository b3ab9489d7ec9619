// What our faces cost with no drag at all: a press, and a release that reorders. Nothing moves in between.
import { memo, useRef, type PointerEvent, type ReactNode } from "react";
import { PeerBin, PeerRow, usePeer, type ListsProps, type Place, type RowProps } from "./peer.tsx";

/** Like the kit, it keeps every item in the page, and those far from the view as plain text. */
const Row = memo(function Row(row: RowProps): ReactNode {
  const { entry, index } = row;
  if (index < usePeer().geometry!.near) return <PeerRow {...row} />;
  return (
    <li className="mpk-row" data-item-id={entry.id} data-far="">
      <button type="button" className="mpk-rank">
        {index + 1}
      </button>
      <span>{`${entry.card.identity?.name}: ${entry.oracle ?? entry.card.text}`}</span>
    </li>
  );
});

export default function Lists({ piles, move }: ListsProps): ReactNode {
  const from = useRef<Place>(undefined);
  function placeOf(pile: number, { target }: PointerEvent): Place {
    const id = (target as Element).closest("li")?.dataset["itemId"];
    const index = piles[pile]!.findIndex((entry) => entry.id === id);
    return { pile, index: index < 0 ? piles[pile]!.length : index };
  }
  return piles.map((entries, pile) => (
    <PeerBin
      key={pile}
      pile={pile}
      empty={entries.length === 0}
      onPointerDown={(down) => {
        from.current = placeOf(pile, down);
      }}
      onPointerUp={(up) => from.current && move(from.current, placeOf(pile, up))}
    >
      {entries.map((entry, index) => (
        <Row key={entry.id} entry={entry} pile={pile} index={index} />
      ))}
    </PeerBin>
  ));
}
