import { useContext, type ReactNode } from "react";
import { ArtContext } from "../card/art.ts";
import type { Item } from "../protocol/items.ts";
import { Button } from "./Button.tsx";
import type { Step } from "./controls.ts";
import { useNames } from "./names.ts";

/** Where a row stands, as far as its buttons care. */
export interface Position {
  pile: number;
  /** The pile's rows, counted no further than 3, from where on all buttons are offered. */
  rows: number;
  first: boolean;
  last: boolean;
}

interface RowButtonsProps extends Position {
  item: Item;
  name: string;
  frozen: boolean;
  tabIndex: number;
  /** A group's own buttons. */
  children?: ReactNode;
}

/** Offered where the row shows less than there is to see. */
function LookButton({
  item,
  name,
  tabIndex,
}: Pick<RowButtonsProps, "item" | "name" | "tabIndex">): ReactNode {
  const { labels } = useNames();
  const { cardImage, renderCard } = useContext(ArtContext);
  if (!cardImage && !renderCard && !(item.cue && item.text)) return null;
  return <Button control="look" label={labels.look(name)} tabIndex={tabIndex} aria-haspopup="dialog" />;
}

export function RowButtons(props: RowButtonsProps): ReactNode {
  const { item, name, pile, rows, first, last, frozen, tabIndex, children } = props;
  const { labels, piles } = useNames();
  const step = (control: Step, label: (card: string) => string, atEnd: boolean): ReactNode => (
    <Button control={control} label={label(name)} off={frozen || atEnd} tabIndex={tabIndex} />
  );
  return (
    <div className="mpk-actions">
      {piles.map(
        (to, bin) =>
          bin !== pile && (
            <Button
              key={bin}
              control="send"
              data-bin={bin}
              label={labels.moveTo(name, to.name)}
              off={frozen}
              tabIndex={tabIndex}
            >
              {to.short}
            </Button>
          ),
      )}
      {children}
      <div className="mpk-steps">
        {!children && <LookButton item={item} name={name} tabIndex={tabIndex} />}
        {rows > 2 && step("first", labels.moveFirst, first)}
        {rows > 1 && step("up", labels.moveUp, first)}
        {rows > 1 && step("down", labels.moveDown, last)}
        {rows > 2 && step("last", labels.moveLast, last)}
      </div>
    </div>
  );
}
