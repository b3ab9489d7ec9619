import { useId, useMemo, useState, type ComponentProps, type ReactNode } from "react";
import { defaultLabels, type ReorderInput } from "mtg-prompt-kit";
import { Footer } from "../../../src/board/Footer.tsx";
import { nameAll, NamesContext } from "../../../src/board/names.ts";
import { setTable } from "../../../src/model/table.ts";
import { Header } from "../../../src/prompts/Header.tsx";
import { readItems, type Item } from "../../../src/protocol/items.ts";
import type { Question } from "../../../src/protocol/question.ts";
import type { ContenderProps } from "./contender.ts";

export interface PeerItem extends Item {
  /** Its index in the input. */
  position: number;
}

export interface ListProps {
  order: PeerItem[];
  move: (from: number, to: number) => void;
}

/** A peer trusts its input: it pays for reading the texts, and not for the kit's checks. */
function readUnchecked({ items, presentation }: ReorderInput): Question {
  return {
    subject: "triggers",
    heading: { title: presentation?.title ?? "", description: "", text: "", targets: [] },
    items: readItems(items.map(({ id, card, oracle }) => ({ id, card, oracle: oracle ?? "" }))),
    zones: ["order"],
  };
}

/** Makes a contender of a list, by giving it the kit's header, footer and contexts. */
export function inFrame(List: (props: ListProps) => ReactNode): (props: ContenderProps) => ReactNode {
  return function PeerFrame({ input, onSubmit }) {
    const titleId = useId();
    const [question] = useState(() => readUnchecked(input));
    const names = useMemo(() => nameAll(question, defaultLabels), [question]);
    const table = useMemo(() => setTable(question), [question]);
    const [order, setOrder] = useState(() => question.items.map((item, position) => ({ ...item, position })));
    const move = useMemo<ListProps["move"]>(
      () => (from, to) => setOrder((now) => now.toSpliced(from, 1).toSpliced(to, 0, now[from]!)),
      [],
    );
    function click(target: Element): void {
      if (!target.closest('[data-control="confirm"]')) return;
      onSubmit({ type: "reorderDecision", orderedIds: order.map(({ id }) => id) });
    }
    return (
      <div className="mpk" role="group" aria-labelledby={titleId} data-prompt="reorder" data-bins={1}>
        <NamesContext.Provider value={names}>
          <div className="mpk-board" role="presentation" onClick={({ target }) => click(target as Element)}>
            <Header question={question} sourceCard={undefined} titleId={titleId} />
            <List order={order} move={move} />
            <Footer table={table} frozen={false} notice={null} />
          </div>
        </NamesContext.Provider>
      </div>
    );
  };
}

/** The kit's scroller and pile around an `<ol>`. `scroller` goes on the element that scrolls. */
export function PeerPile({
  scroller,
  ...list
}: ComponentProps<"ol"> & { scroller?: ComponentProps<"div"> }): ReactNode {
  return (
    <div className="mpk-piles" {...scroller}>
      <div className="mpk-bins">
        <div className="mpk-pile">
          <p className="mpk-end" data-end="first">
            {defaultLabels.triggersFirst}
          </p>
          <div className="mpk-rows">
            <ol data-pile="order" aria-label={defaultLabels.triggerOrder} {...list} />
            <p className="mpk-end" data-end="last">
              {defaultLabels.triggersLast}
            </p>
          </div>
        </div>
      </div>
    </div>
  );
}
