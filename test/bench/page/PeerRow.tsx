import { memo, useId, type ComponentProps, type ReactNode } from "react";
import { useNames } from "../../../src/board/names.ts";
import { RowButtons } from "../../../src/board/RowButtons.tsx";
import { CardFace } from "../../../src/card/CardFace.tsx";
import type { PeerItem } from "./PeerFrame.tsx";

export interface RowProps {
  item: PeerItem;
  index: number;
}

/** A drag that renders a row's `<li>` does not render its content. */
const Content = memo(function Content({ item, index }: RowProps): ReactNode {
  const { labels, question, row } = useNames();
  const textId = useId();
  const name = row([item.position]);
  const rank = labels.rank(index + 1, index + 1);
  const tabIndex = index === 0 ? 0 : -1;
  return (
    <>
      <button
        type="button"
        className="mpk-grip"
        data-control="grip"
        aria-label={labels.ranked(rank, labels.pickUp(name))}
        aria-describedby={textId}
        tabIndex={tabIndex}
      >
        {rank}
      </button>
      <CardFace
        card={item.card}
        cue={item.cue}
        badge={item.copy ? labels.mark(item.copy) : undefined}
        textId={textId}
      />
      <RowButtons
        item={item}
        name={name}
        pile={0}
        rows={Math.min(question.items.length, 3)}
        first={index === 0}
        last={index === question.items.length - 1}
        frozen={false}
        tabIndex={tabIndex}
      />
    </>
  );
});

/** The kit's fully drawn row, with a library's props on its `<li>`. */
export function PeerRow({ item, index, children, ...row }: RowProps & ComponentProps<"li">): ReactNode {
  return (
    <li className="mpk-row" data-item-id={item.id} {...row}>
      <Content item={item} index={index} />
      {children}
    </li>
  );
}
