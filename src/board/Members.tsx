import type { ReactNode } from "react";
import type { Row } from "../model/piles.ts";
import { useNames } from "./names.ts";

/** The items of a group, each with its own rank and notes. */
export function Members({ row, rank, open }: { row: Row; rank: number; open: boolean }): ReactNode {
  const names = useNames();
  return (
    <ol className="mpk-members" hidden={!open} aria-label={names.row(row)}>
      {row.map((position, index) => {
        const { id, cue } = names.question.items[position]!;
        const name = names.row([position]);
        return (
          <li key={position} data-item-id={id} data-card={name}>
            {open && (
              <>
                <b>{names.labels.rank(rank + index, rank + index)}</b> <bdi>{name}</bdi>{" "}
                <bdi className="mpk-note">{cue?.notes.join(" · ")}</bdi>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
