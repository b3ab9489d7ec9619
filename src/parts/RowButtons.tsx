import { memo, type MouseEvent, type NamedExoticComponent, type ReactNode, type TouchEvent } from "react";
import { isRepeat } from "../decision/decision.ts";
import { send, step, takeOut, ungroup, type Step } from "../input/commands.ts";
import type { Press } from "../input/drag/DragLayer.tsx";
import { useLabels } from "../labels/context.ts";
import type { Row } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { useView } from "./context.ts";

/** Where a row stands, as far as its buttons care. */
export interface RowPlace {
  row: Row;
  pile: number;
  /** The pile's rows, counted no further than 3, from where on all buttons are offered. */
  rows: number;
  first: boolean;
  last: boolean;
  frozen: boolean;
  press: Press;
}

interface RowButtonsProps extends RowPlace {
  /** Those that a card shows at rest; the others, which it shows on hover or focus; or all, for its look. */
  which: "rest" | "more" | "all";
  /** They keep their room, while the look has the same buttons. */
  isHidden?: boolean;
  tabIndex: number;
}

/** The props that let a button be dragged as well as pressed: it then takes that one item out of its group. */
export function asHandle(
  press: Press,
  key: number,
  member: number,
): Record<"onMouseDown" | "onTouchStart", (event: MouseEvent | TouchEvent) => void> {
  const start = (event: MouseEvent | TouchEvent): void => {
    if (!("button" in event) || event.button === 0) press(event, { key, member }, true);
  };
  return { onMouseDown: start, onTouchStart: start };
}

export const RowButtons: NamedExoticComponent<RowButtonsProps> = memo(function RowButtons(props): ReactNode {
  const { which, row, pile, rows, first, last, frozen, press, tabIndex } = props;
  const labels = useLabels();
  const { inputs, names, pileNames, plan } = useView();
  const [key] = row;
  const name = names.row(row);
  const grouped = row.length > 1;
  const shows = (atRest: boolean): boolean => which === "all" || atRest === (which === "rest");
  const shared = { off: frozen, tabIndex };

  function stepBy(by: Step, label: (card: string) => string, atEnd: boolean): ReactNode {
    function onPress(click: MouseEvent): void {
      const { table, looked } = inputs.store.get();
      // A look stays put, so it takes taps at any speed. A card's own button is gliding away under a double click.
      if (isRepeat(click) && looked !== key) return;
      // After that, its neighbour's button is under the mouse, and would undo the step.
      step(inputs, inputs.clicks.stepper(click, key, table.last?.turn ?? 0), by);
    }
    return (
      <Button
        key={by}
        {...shared}
        control={by}
        subject={key}
        label={label(name)}
        off={frozen || atEnd}
        onPress={onPress}
      />
    );
  }

  const sends = shows(pileNames.length === 2) ? pileNames : [];
  const swapsAtRest = rows === 2 && plan.spareButton && (!grouped || plan.shape === "row");
  const steps = rows > 1 &&
    shows(swapsAtRest) && [
      rows > 2 && stepBy("first", labels.moveFirst, first),
      stepBy("up", labels.moveUp, first),
      stepBy("down", labels.moveDown, last),
      rows > 2 && stepBy("last", labels.moveLast, last),
    ];
  const takesOne =
    grouped &&
    shows(
      plan.shape === "row" ||
        (plan.shape === "card" && plan.foot > 0 && plan.spareButton && plan.steps === "over"),
    );
  const ungroups = grouped && shows(plan.shape === "row");
  if (sends.length < 2 && !steps && !takesOne && !ungroups) return null;

  return (
    <div
      className={which === "rest" ? "mpk-rest" : "mpk-more"}
      style={props.isHidden ? { visibility: "hidden" } : undefined}
    >
      {sends.map(
        (to, bin) =>
          bin !== pile && (
            <Button
              key={bin}
              {...shared}
              control="send"
              subject={`${key} ${bin}`}
              data-bin={bin}
              label={labels.moveTo(name, to.name)}
              onPress={({ detail }) => send(inputs, key, bin, detail > 0)}
            >
              {to.short}
            </Button>
          ),
      )}
      {takesOne && (
        <Button
          {...shared}
          {...asHandle(press, key, key)}
          control="takeOne"
          label={labels.takeOneOf(name)}
          onPress={() => takeOut(inputs, key, key)}
        >
          {labels.takeOne}
        </Button>
      )}
      {ungroups && (
        <Button
          {...shared}
          control="ungroup"
          label={labels.ungroupOf(name)}
          onPress={() => ungroup(inputs, key)}
        >
          {labels.ungroup}
        </Button>
      )}
      {steps && <div className="mpk-steps">{steps}</div>}
    </div>
  );
});
