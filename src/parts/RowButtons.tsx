import type { ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { send, step, takeOut, ungroup, type Step } from "../board/commands.ts";
import type { PromptStrings } from "../board/strings.ts";
import type { BinPlan } from "../layout/plan.ts";
import type { Row } from "../model/piles.ts";
import { Button } from "./Button.tsx";

/** Where a row stands, as far as its buttons care. */
export interface RowFacts {
  row: Row;
  pile: number;
  bin: BinPlan;
  strings: PromptStrings;
  /** The pile's rows, counted no further than 3, from where on all buttons are offered. */
  pileSize: number;
  isFirst: boolean;
  isLast: boolean;
  isPicking: boolean;
  isReadOnly: boolean;
  tabIndex: number;
}

interface RowButtonsProps extends RowFacts {
  /** The look has all of them. Under it, they keep their places and are not shown. */
  where: "row" | "underLook" | "look";
  /** One more that has a place of its own. */
  children?: ReactNode;
}

const STEP_LABELS = { first: "moveFirst", up: "moveUp", down: "moveDown", last: "moveLast" } as const;

/** A row's buttons: those with a place of their own, which show at rest, and the others, which are for keys and screen readers. */
export function RowButtons(props: RowButtonsProps): ReactNode {
  const { row, pile, bin, strings, pileSize, isReadOnly, tabIndex, where } = props;
  const board = useBoard();
  const { labels, names, pileNames } = strings;
  if (board.get().isSpectator) return null;
  const [key] = row;
  const name = names.row(row);
  const shared = { off: isReadOnly, tabIndex };
  const placed: ReactNode[] = [];
  const others: ReactNode[] = [];
  const listFor = (hasPlace: boolean): ReactNode[] => (hasPlace || where === "look" ? placed : others);

  for (const [to, { name: whole, short }] of pileNames.entries()) {
    if (to === pile) continue;
    listFor(bin.sends !== "none").push(
      <Button
        key={to}
        {...shared}
        control="send"
        data-bin={to}
        data-towards={pileNames.length > 2 ? undefined : to > pile ? "next" : "previous"}
        label={labels.moveTo(name, whole)}
        onPress={(click) => send(board, key, to, click)}
      >
        {bin.sends === "icons" && where !== "look" ? undefined : short}
      </Button>,
    );
  }

  if (row.length > 1) {
    listFor(bin.form === "list").push(
      <Button
        key="takeOne"
        {...shared}
        control="takeOne"
        data-group-key={key}
        data-member={key}
        label={labels.takeOneOf(name)}
        onPress={() => takeOut(board, key, key)}
      >
        {labels.takeOne}
      </Button>,
      <Button
        key="ungroup"
        {...shared}
        control="ungroup"
        label={labels.ungroupOf(name)}
        onPress={() => ungroup(board, key)}
      >
        {labels.ungroup}
      </Button>,
    );
  }
  if (props.children) placed.push(props.children);

  // Each step button has a place of its own, which stays empty without it. The others share one.
  if (where !== "look" && placed.length > 0)
    placed.push(
      <span key="words" className="mpk-sends">
        {placed.splice(0)}
      </span>,
    );

  for (const by of Object.keys(STEP_LABELS) as Step[]) {
    const isToEnd = by === "first" || by === "last";
    const hasPlace = bin.steps > (isToEnd ? 2 : 0);
    const isAtEnd = by === "first" || by === "up" ? props.isFirst : props.isLast;
    if (pileSize > (isToEnd ? 2 : 1))
      listFor(hasPlace).push(
        <Button
          key={by}
          {...shared}
          control={by}
          label={labels[STEP_LABELS[by]](name)}
          off={isReadOnly || isAtEnd || props.isPicking}
          onPress={(click) => step(board, key, by, click)}
        />,
      );
  }

  if (where === "look") return placed;
  return (
    <>
      {placed.length > 0 && (
        <div
          className="mpk-buttons"
          data-part="buttons"
          style={where === "underLook" ? { visibility: "hidden" } : undefined}
        >
          {placed}
        </div>
      )}
      {others.length > 0 && where === "row" && (
        <div className="mpk-more" data-part="buttons">
          {others}
        </div>
      )}
    </>
  );
}

/** All the buttons of a row, for its look. */
export function LookButtons({ row, pile }: { row: Row; pile: number }): ReactNode {
  const { table, plan, strings, isReadOnly } = useBoardState((state) => state);
  const bin = plan.bins[pile];
  const rows = table.piles[pile] ?? [];
  if (!bin) return null;
  return (
    <RowButtons
      {...{ row, pile, bin, strings, isReadOnly }}
      where="look"
      pileSize={Math.min(rows.length, 3)}
      isFirst={rows[0]?.[0] === row[0]}
      isLast={rows.at(-1)?.[0] === row[0]}
      isPicking={table.picks !== undefined}
      tabIndex={0}
    />
  );
}
