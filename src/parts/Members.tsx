import type { ReactNode } from "react";
import { useBoard } from "../board/board.ts";
import { takeOut } from "../board/commands.ts";
import type { PromptStrings } from "../board/strings.ts";
import type { Row } from "../model/piles.ts";
import { Button } from "./Button.tsx";

interface MembersProps {
  row: Row;
  strings: PromptStrings;
  /** The rank of the first, or 0 while the list is folded. */
  rank: number;
  isReadOnly: boolean;
}

/** The items of a group, each with its own rank and notes. */
export function Members({ row, strings: { labels, names }, rank, isReadOnly }: MembersProps): ReactNode {
  const board = useBoard();
  const { items } = board.get().question;
  return (
    <ol className="mpk-members" hidden={!rank} aria-label={names.row(row)}>
      {row.map((position, index) => (
        <li key={position} data-item-id={items[position]?.id}>
          {rank > 0 && (
            <>
              <span key={rank + index}>
                <b>{labels.rank(rank + index, rank + index)}</b> <bdi>{names.row([position])}</bdi>{" "}
                <bdi className="mpk-note">{names.item(position).cue?.notes.join(" · ")}</bdi>
              </span>
              <Button
                control="takeOut"
                data-group-key={row[0]}
                data-member={position}
                label={labels.takeOutOf(names.row([position]))}
                off={isReadOnly}
                onPress={() => takeOut(board, row[0], position)}
              >
                {labels.takeOut}
              </Button>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
