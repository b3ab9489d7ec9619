import { memo, useId, useState, type NamedExoticComponent, type ReactNode } from "react";
import { CardFace } from "../card/CardFace.tsx";
import { spell } from "../card/rules.ts";
import type { Row } from "../model/piles.ts";
import type { Item } from "../protocol/items.ts";
import { Button } from "./Button.tsx";
import { Members } from "./Members.tsx";
import { useNames } from "./names.ts";
import { RowButtons, type Position } from "./RowButtons.tsx";

interface PileRowProps extends Position {
  row: Row;
  rank: number;
  /** In or near the viewport. */
  near: boolean;
  /** The row of its pile that Tab stops at. */
  current: boolean;
  /** The name of the row in hand, or `true` when it is this one. */
  held: string | true | undefined;
  /** Alternates while this is the row that moved last, which restarts its flash. */
  flash: number | undefined;
  frozen: boolean;
}

function plainText({ cue, rules }: Item): string {
  return cue ? [rules, cue.targeting, ...cue.notes].join(" ") : rules;
}

/** Until it first nears the viewport, a row is only its grip and its text, which is all that reading it takes. */
export const PileRow: NamedExoticComponent<PileRowProps> = memo(function PileRow(props): ReactNode {
  const { row, rank, near, current, held, flash, frozen, ...position } = props;
  const names = useNames();
  const textId = useId();
  const [drawn, setDrawn] = useState(near);
  const [open, setOpen] = useState(false);
  if (near && !drawn) setDrawn(true);

  const { labels } = names;
  const item = names.question.items[row[0]]!;
  const name = names.row(row);
  const grouped = row.length > 1;
  const tabIndex = current ? 0 : -1;
  const ranks = labels.rank(rank, rank + row.length - 1);
  const grip = held === true ? labels.putDown(name) : held ? labels.placeAt(held, name) : labels.pickUp(name);
  return (
    <li
      className="mpk-row"
      data-row={row[0]}
      data-item-id={grouped ? undefined : item.id}
      data-group={grouped ? "" : undefined}
      data-card={name}
      data-brief={drawn ? undefined : ""}
      data-held={held === true ? "" : undefined}
      data-flash={flash}
    >
      <button
        type="button"
        className="mpk-grip"
        data-control="grip"
        aria-label={labels.ranked(ranks, grip)}
        aria-describedby={drawn ? textId : undefined}
        aria-disabled={frozen || undefined}
        tabIndex={tabIndex}
      >
        {ranks}
      </button>
      {drawn ? (
        <CardFace
          card={item.card}
          cue={grouped && item.cue ? { ...item.cue, notes: [] } : item.cue}
          badge={grouped ? labels.times(row.length) : item.copy ? labels.mark(item.copy) : undefined}
          textId={textId}
        />
      ) : (
        `${name}: ${spell(plainText(item), labels.symbol)}`
      )}
      {drawn && (
        <RowButtons {...position} item={item} name={name} frozen={frozen} tabIndex={tabIndex}>
          {grouped && (
            <>
              <Button
                control="details"
                label={labels.detailsOf(name)}
                aria-expanded={open}
                tabIndex={tabIndex}
                onPress={() => setOpen(!open)}
              />
              <Button control="ungroup" label={labels.ungroupOf(name)} off={frozen} tabIndex={tabIndex}>
                {labels.ungroup}
              </Button>
            </>
          )}
        </RowButtons>
      )}
      {grouped && <Members row={row} rank={rank} open={open} />}
    </li>
  );
});
