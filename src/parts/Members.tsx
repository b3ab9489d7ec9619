import type { ReactNode } from "react";
import { takeOut } from "../input/commands.ts";
import type { Press } from "../input/drag/DragLayer.tsx";
import { useLabels } from "../labels/context.ts";
import type { Row } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { useView } from "./context.ts";
import { asHandle } from "./RowButtons.tsx";

interface MembersProps {
  row: Row;
  /** The rank of the first. */
  rank: number;
  open: boolean;
  frozen: boolean;
  press: Press;
}

/** The items of a group, each with its own rank and notes. */
export function Members({ row, rank, open, frozen, press }: MembersProps): ReactNode {
  const labels = useLabels();
  const { inputs, names, question } = useView();
  return (
    <ol className="mpk-members" hidden={!open} aria-label={names.row(row)}>
      {row.map((position, index) => {
        const name = open ? names.row([position]) : "";
        return (
          <li key={position} data-item-id={question.items[position]!.id}>
            {open && (
              <>
                <span key={rank + index}>
                  <b>{labels.rank(rank + index, rank + index)}</b> <bdi>{name}</bdi>{" "}
                  <bdi className="mpk-note">{names.item(position).cue?.notes.join(" · ")}</bdi>
                </span>
                <Button
                  {...asHandle(press, row[0], position)}
                  control="takeOut"
                  label={labels.takeOutOf(name)}
                  off={frozen}
                  onPress={() => takeOut(inputs, row[0], position)}
                >
                  {labels.takeOut}
                </Button>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
