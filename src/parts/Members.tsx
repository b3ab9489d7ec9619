import type { ReactNode } from "react";
import { useBoard } from "../board/board.ts";
import { takeOut } from "../board/commands.ts";
import type { Row } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import type { SharedByRows } from "./useSharedByRows.ts";

interface MemberProps {
  /** The key of its group. */
  groupKey: number;
  /** The item's index in the question. */
  position: number;
  /** The item's own rank in the pile. */
  rank: number;
  /** What all the rows of the bin have in common. */
  shared: SharedByRows;
}

function Member({ groupKey, position, rank, shared }: MemberProps): ReactNode {
  const board = useBoard();
  const { labels, names } = shared.strings;
  const name = names.row([position]);
  const notes = [names.traits([position]), ...(names.item(position).cue?.notes ?? [])].filter(Boolean);
  return (
    <>
      {/* A page translator swaps text nodes for its own, so a new rank gets a new element. */}
      <span key={rank}>
        <b>{labels.rank(rank, rank)}</b> <bdi>{name}</bdi> <bdi className="mpk-note">{notes.join(" · ")}</bdi>
      </span>
      <Button
        control="takeOut"
        data-group-key={groupKey}
        data-member={position}
        label={labels.takeOutOf(name)}
        off={shared.isReadOnly}
        onPress={() => takeOut(board, groupKey, position)}
      >
        {labels.takeOut}
      </Button>
    </>
  );
}

interface MembersProps {
  /** The group. */
  row: Row;
  /** What all the rows of the bin have in common. */
  shared: SharedByRows;
  /** The rank of the first item, while the list is open. A closed list is hidden, and holds only the items' ids. */
  firstRank?: number | undefined;
}

/** The items of a group, each with its own rank and notes. */
export function Members({ row, shared, firstRank }: MembersProps): ReactNode {
  const isOpen = firstRank !== undefined;
  return (
    <ol className="mpk-members" hidden={!isOpen} aria-label={shared.strings.names.row(row)}>
      {row.map((position, index) => (
        <li key={position} data-item-id={shared.question.items[position]?.id}>
          {isOpen && (
            <Member groupKey={row[0]} position={position} rank={firstRank + index} shared={shared} />
          )}
        </li>
      ))}
    </ol>
  );
}
