import {
  memo,
  useId,
  useState,
  type CSSProperties,
  type MouseEvent,
  type NamedExoticComponent,
  type ReactNode,
} from "react";
import { cellsOf, pointIn } from "../input/cells.ts";
import { placeInSlot } from "../input/commands.ts";
import type { Preview } from "../input/drag/drag.ts";
import type { Press } from "../input/drag/DragLayer.tsx";
import { isControl } from "../input/elements.ts";
import { useLabels } from "../labels/context.ts";
import { slotAt } from "../layout/places.ts";
import { runsAcross } from "../layout/plan.ts";
import { countItems, type Pile } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { useView } from "./context.ts";
import { PileRow, useShared } from "./PileRow.tsx";
import { SCREENFUL, useNearRows } from "./useNearRows.ts";
import { useRowKeys } from "./useRowKeys.ts";

interface BinProps {
  pile: number;
  rows: Pile;
  columns: number;
  /** Row keys, on any pile: the one with focus, the one whose look is open, and the one in hand. */
  current: number | undefined;
  looked: number | undefined;
  held: number | undefined;
  heldName: string | undefined;
  picks: readonly number[] | undefined;
  preview: Preview | undefined;
  frozen: boolean;
  press: Press;
}

/** The first and last rank of the row that each item is in. */
function ranksIn(rows: Pile): Map<number, [number, number]> {
  const ranks = new Map<number, [number, number]>();
  for (const row of rows) {
    const span: [number, number] = [ranks.size + 1, ranks.size + row.length];
    for (const position of row) ranks.set(position, span);
  }
  return ranks;
}

/** A row that has been near the view stays drawn, so that its height does not change again. */
function createWasNear(): (key: number, near: boolean) => boolean {
  const keys = new Set<number>();
  return (key, near) => (near ? keys.add(key) : keys).has(key);
}

/** One pile, with its heading and the names of its ends. */
export const Bin: NamedExoticComponent<BinProps> = memo(function Bin(props): ReactNode {
  const { pile, rows, columns, current, looked, held, heldName, picks, preview, frozen, press } = props;
  const labels = useLabels();
  const { inputs, question, pileNames, plan, room } = useView();
  const id = useId();
  const keyOf = useRowKeys(rows);
  const [wasNear] = useState(createWasNear);
  const inView = useNearRows(pile, rows, columns);

  const { name, ends } = pileNames[pile]!;
  const zone = question.zones[pile]!;
  const count = countItems(rows);
  const total = question.items.length;
  const across = runsAcross(plan, columns);
  const gap = preview?.pile === pile ? preview.gap : undefined;
  const previewed = preview && ranksIn(preview.piles[pile]!);
  const found = rows.findIndex(([key]) => key === current);
  const stop = Math.max(0, found);
  const picked = new Set(picks);
  const nextPick = picks && countItems(rows.filter(([key]) => picked.has(key))) + 1;
  // Rows as tall as their text must have that height before focus scrolls to one of them.
  const reach = plan.cell || found < 0 || (found >= inView.from && found < inView.to) ? 0 : SCREENFUL - 1;

  const shared = useShared({ id, pile, frozen, heldName, nextPick, press });
  const drawn: ReactNode[] = [];
  let rank = 1;
  for (const [index, row] of rows.entries()) {
    const [key] = row;
    const near = (index >= inView.from && index < inView.to) || Math.abs(index - stop) <= reach;
    const slide = near ? gap?.slides.get(index) : undefined;
    const due = near ? previewed?.get(row.find((position) => position !== preview!.member)!) : undefined;
    const isDragged = preview?.key === key && preview.member === undefined;
    const inFull = wasNear(key, near) && {
      rows: Math.min(rows.length, 3),
      first: index === 0,
      last: index === rows.length - 1,
      isStop: index === stop,
      isLooked: key === looked,
      firstRank: row.length > 1 ? rank : 0,
      dragged: isDragged ? (gap ? ("here" as const) : ("away" as const)) : undefined,
      slide: slide && `${slide.x}px ${slide.y}px`,
    };
    drawn.push(
      <PileRow
        key={keyOf(key)}
        shared={shared}
        row={row}
        rank={labels.rank(due?.[0] ?? rank, due?.[1] ?? rank + row.length - 1)}
        state={key === held ? "held" : picked.has(key) ? "picked" : undefined}
        {...inFull}
      />,
    );
    rank += row.length;
  }

  const named = (["first", "last"] as const).filter(
    (end) => ends && (count > 1 || (count === 1 && ends.sole === end)),
  );
  const end = (which: "first" | "last"): ReactNode =>
    named.includes(which) && (
      <p className="mpk-end" id={id + which} data-end={which}>
        {ends?.[which]}
      </p>
    );

  function placeHeld({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): void {
    const { elements } = inputs;
    if (held === undefined || elements.keyAt(target) !== undefined || isControl(target, currentTarget))
      return;
    const list = elements.get(`list ${pile}`)!;
    const point = pointIn(list, { x, y });
    placeInSlot(inputs, pile, point.y < 0 ? 0 : slotAt(cellsOf(list, across), point));
  }

  const hasName = question.subject === "scry" || (name !== labels.cardOrder && question.subject === "cards");
  const isNarrow = count > 0 && !plan.stacked && plan.cell && columns * plan.cell.width < 14 * room!.rem;
  const landing = gap && previewed?.get(preview!.member ?? preview!.key);
  return (
    <div
      className="mpk-pile"
      role="presentation"
      style={
        plan.cell && ({ "--_columns": columns, "--_filled": Math.min(columns, rows.length) } as CSSProperties)
      }
      data-zone={zone}
      data-empty={count === 0 ? "" : undefined}
      data-narrow={isNarrow ? "" : undefined}
      data-across={across ? "" : undefined}
      data-more={inView.more ? "" : undefined}
      onClick={placeHeld}
    >
      <div className="mpk-pile-head">
        {hasName && <h3 className="mpk-pile-name">{name}</h3>}
        {hasName && total > 7 && <span className="mpk-count">{labels.count(count)}</span>}
        {end("first")}
      </div>
      <div className="mpk-rows">
        <ol
          ref={inputs.elements.ref(`list ${pile}`)}
          className="mpk-list"
          data-pile={zone}
          aria-label={name}
          aria-describedby={named.map((which) => id + which).join(" ") || undefined}
        >
          {drawn}
        </ol>
        {count === 0 && <p className="mpk-empty">{labels.empty}</p>}
        {end("last")}
        {gap && (
          <div className="mpk-gap" style={gap.box} aria-hidden>
            {landing && labels.rank(...landing)}
          </div>
        )}
      </div>
      {total > 1 && pileNames.length > 1 && (
        <Button
          control="moveAll"
          label={labels.moveAllTo(name)}
          off={frozen || count === total}
          tabIndex={count === total ? -1 : 0}
          onPress={() => inputs.store.play({ type: "moveAll", pile })}
        >
          {count === 0 ? labels.moveAllTo(name) : isNarrow ? undefined : labels.moveAll}
        </Button>
      )}
    </div>
  );
});
