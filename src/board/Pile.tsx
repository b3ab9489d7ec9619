import { memo, useId, useRef, type NamedExoticComponent, type ReactNode } from "react";
import { countItems, type Pile as Rows } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { findRow } from "./controls.ts";
import { useLayoutEffect } from "./effects.ts";
import { useNames } from "./names.ts";
import { PileRow } from "./PileRow.tsx";
import { SCREENFUL, useNearRows } from "./useNearRows.ts";
import { useRowKeys } from "./useRowKeys.ts";

interface PileProps {
  pile: number;
  rows: Rows;
  /** The row to scroll to, on any pile. A new object scrolls again. */
  followed: { key: number } | undefined;
  /** Row keys, on any pile: the one with focus, the one in hand, and the one that moved last. */
  current: number | undefined;
  held: number | undefined;
  moved: number | undefined;
  heldName: string | undefined;
  flash: number;
  frozen: boolean;
}

export const Pile: NamedExoticComponent<PileProps> = memo(function Pile(props): ReactNode {
  const { pile, rows, current, followed, held, heldName, moved, flash, frozen } = props;
  const { labels, piles, question } = useNames();
  const id = useId();
  const list = useRef<HTMLOListElement>(null);
  const keyOf = useRowKeys(rows);
  // Before the rows in view are measured, so that none is drawn only to be scrolled away from.
  useLayoutEffect(() => {
    if (followed) findRow(list.current!, followed.key)?.scrollIntoView?.({ block: "nearest" });
  }, [followed]);
  const inView = useNearRows(list, rows.length);

  const { name, ends } = piles[pile]!;
  const count = countItems(rows);
  const indexOf = (key: number | undefined): number => rows.findIndex((row) => row[0] === key);
  const currentIndex = Math.max(0, indexOf(current));
  // The rows around a followed one take their full height before it is scrolled to.
  const followedIndex = indexOf(followed?.key);
  const isNear = (index: number): boolean =>
    inView(index) ||
    index === currentIndex ||
    (followedIndex >= 0 && Math.abs(index - followedIndex) < SCREENFUL);

  const named = (["first", "last"] as const).filter(
    (end) => ends && (count > 1 || (count === 1 && ends.sole === end)),
  );
  const end = (which: "first" | "last"): ReactNode =>
    named.includes(which) && (
      <p className="mpk-end" id={id + which} data-end={which}>
        {ends?.[which]}
      </p>
    );

  let rank = 1;
  const drawn: ReactNode[] = [];
  for (const [index, row] of rows.entries()) {
    drawn.push(
      <PileRow
        key={keyOf(row[0])}
        row={row}
        rank={rank}
        pile={pile}
        rows={Math.min(rows.length, 3)}
        first={index === 0}
        last={index === rows.length - 1}
        near={isNear(index)}
        current={index === currentIndex}
        held={row[0] === held || heldName}
        flash={row[0] === moved ? flash : undefined}
        frozen={frozen}
      />,
    );
    rank += row.length;
  }

  const total = question.items.length;
  return (
    <div className="mpk-pile" data-bin={pile} data-zone={question.zones[pile]}>
      {question.subject === "scry" && (
        <div className="mpk-pile-head">
          <h3>{name}</h3>
          {total > 1 && <span className="mpk-count">{labels.count(count)}</span>}
          {total > 1 && piles.length > 1 && (
            <Button control="moveAll" label={labels.moveAllTo(name)} off={frozen || count === total}>
              {labels.moveAll}
            </Button>
          )}
        </div>
      )}
      {end("first")}
      <div className="mpk-rows">
        <div className="mpk-gap" />
        <ol
          ref={list}
          data-pile={question.zones[pile]}
          aria-label={name}
          aria-describedby={named.map((which) => id + which).join(" ") || undefined}
        >
          {drawn}
        </ol>
        {count === 0 && <p className="mpk-empty">{labels.empty}</p>}
        {end("last")}
      </div>
    </div>
  );
});
