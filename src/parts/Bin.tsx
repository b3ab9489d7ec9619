import {
  memo,
  useId,
  useMemo,
  type CSSProperties,
  type MouseEvent,
  type NamedExoticComponent,
  type ReactNode,
} from "react";
import { cellsOf, pointIn } from "../input/cells.ts";
import { placeInSlot } from "../input/commands.ts";
import type { Preview } from "../input/drag/drag.ts";
import type { Press } from "../input/drag/DragLayer.tsx";
import { isControl, keyAt } from "../input/elements.ts";
import { rowHandlers } from "../input/rowHandlers.ts";
import { useLabels } from "../labels/context.ts";
import { slotAt } from "../layout/places.ts";
import { runsAcross } from "../layout/plan.ts";
import { countItems, ranksIn, type Pile } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { useView } from "./context.ts";
import type { RowProps } from "./drawRow.tsx";
import type { Urgency } from "./drawer.ts";
import { useDrawnRows } from "./useDrawnRows.ts";
import { LEAST_ROW, useNearRows } from "./useNearRows.ts";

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

/** One pile, with its heading and the names of its ends. */
export const Bin: NamedExoticComponent<BinProps> = memo(function Bin(props): ReactNode {
  const { pile, rows, columns, current, looked, held, heldName, picks, preview, frozen, press } = props;
  const labels = useLabels();
  const { inputs, question, names, pileNames, plan, room } = useView();
  const id = useId();
  const inView = useNearRows(pile, rows, columns);

  const { name, ends } = pileNames[pile]!;
  const zone = question.zones[pile]!;
  const count = countItems(rows);
  const total = question.items.length;
  const across = runsAcross(plan, columns);
  const gap = preview?.pile === pile ? preview.gap : undefined;
  const ranks = useMemo(() => ranksIn(rows), [rows]);
  const previewed = preview && ranksIn(preview.piles[pile]!);
  const stop = Math.max(
    0,
    rows.findIndex(([key]) => key === current),
  );
  const picked = new Set(picks);
  const nextPick = picks && countItems(rows.filter(([key]) => picked.has(key))) + 1;
  // Rows as tall as their text would push the focused one out of view, if those above it grew after the scroll to it.
  const reach = plan.cell || !room ? 0 : room.height / (LEAST_ROW * room.rem);

  const shared = useMemo(
    () => ({ names, question, labels, id, pile, frozen, heldName, nextPick, press, texts: new Map() }),
    [names, question, labels, id, pile, frozen, heldName, nextPick, press],
  );

  function urgency(index: number): Urgency {
    if (index <= stop && index >= stop - reach) return "needed";
    return index >= inView.from && index < inView.to ? "near" : "far";
  }

  function propsAt(index: number, inFull: boolean): RowProps {
    const row = rows[index]!;
    const [key] = row;
    const shows = preview && urgency(index) !== "far";
    const slide = shows ? gap?.slides.get(index) : undefined;
    const span = shows ? previewed!(row.find((position) => position !== preview.member)!) : undefined;
    const isDragged = preview?.key === key && preview.member === undefined;
    return {
      shared,
      row,
      rank: labels.rank(...(span ?? ranks(key)!)),
      state: key === held ? "held" : picked.has(key) ? "picked" : undefined,
      ...(inFull && {
        rows: Math.min(rows.length, 3),
        first: index === 0,
        last: index === rows.length - 1,
        isStop: index === stop,
        isLooked: key === looked,
        firstRank: row.length > 1 ? ranks(key)![0] : 0,
        dragged: isDragged ? (gap ? "here" : "away") : undefined,
        slide: slide && `${slide.x}px ${slide.y}px`,
      }),
    };
  }
  const drawn = useDrawnRows({
    rows,
    shared,
    stop,
    urgency,
    propsAt,
    keepsFaces: !plan.cell,
    hasFrames: Boolean(room),
  });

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
    if (held === undefined || keyAt(target) !== undefined || isControl(target, currentTarget)) return;
    const list = elements.get(`list ${pile}`)!;
    const point = pointIn(list, { x, y });
    placeInSlot(inputs, pile, point.y < 0 ? 0 : slotAt(cellsOf(list, across), point));
  }

  const hasName = question.subject === "scry" || (name !== labels.cardOrder && question.subject === "cards");
  const isNarrow = count > 0 && !plan.stacked && plan.cell && columns * plan.cell.width < 14 * room!.rem;
  const hasMoveAll = total > 1 && pileNames.length > 1;
  const landing = gap && previewed?.(preview!.member ?? preview!.key);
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
      <div className="mpk-pile-head" data-offers={hasMoveAll && count < total ? "" : undefined}>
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
          {...rowHandlers(inputs, press, frozen)}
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
      {hasMoveAll && (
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
