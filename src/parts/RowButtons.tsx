// The buttons that move a row. The same ones are drawn on the row, and in its look.
import type { ReactNode } from "react";
import { useBoard, useBoardState, type Board } from "../board/board.ts";
import { send, step, takeOut, ungroup, type Step } from "../board/commands.ts";
import { STEPS } from "../layout/buttons.ts";
import type { BinPlan } from "../layout/plan.ts";
import type { Row } from "../model/piles.ts";
import { canHold } from "../model/rules.ts";
import { verdictOn } from "../model/table.ts";
import { Button } from "./Button.tsx";
import { useSharedByRows, type SharedByRows } from "./useSharedByRows.ts";

/** What a row's buttons depend on. */
export interface ButtonsProps {
  /** The item or the group that they move. */
  row: Row;
  /** What all the rows of its bin have in common. */
  shared: SharedByRows;
  /** Whether it is the first row of its pile. */
  isFirst: boolean;
  /** Whether it is the last row of its pile. */
  isLast: boolean;
  /** Tab stops at the buttons of only one row in each bin. */
  tabIndex: number;
}

const STEP_LABELS = { first: "moveFirst", up: "moveUp", down: "moveDown", last: "moveLast" } as const;

/** Of two bins, a send button's arrow points at the other. Among more, an arrow could not say which is meant. */
function arrowTowards(to: number, { pile, question }: SharedByRows): "next" | "previous" | undefined {
  if (question.zones.length > 2) return undefined;
  return to > pile ? "next" : "previous";
}

interface SendButtonProps extends Pick<ButtonsProps, "row" | "shared" | "tabIndex"> {
  /** The index of the pile that it sends the row to. */
  to: number;
  /** Whether it has the bin's name, or only an arrow. */
  hasWords: boolean;
}

function SendButton({ row, shared, tabIndex, to, hasWords }: SendButtonProps): ReactNode {
  const board = useBoard();
  const [key] = row;
  const isFull = useBoardState(
    ({ table, question }) => verdictOn(table, question, key, to).refusal === "full",
  );
  const { labels, names, pileNames } = shared.strings;
  const { name = "", short } = pileNames[to] ?? {};
  return (
    <Button
      control="send"
      data-bin={to}
      data-towards={arrowTowards(to, shared)}
      label={labels.moveTo(names.row(row), name)}
      off={shared.isReadOnly}
      // With a full bin it only looks off. A press still goes to the model, which refuses it and says why.
      aria-disabled={shared.isReadOnly || isFull ? true : undefined}
      tabIndex={tabIndex}
      onPress={(click) => send(board, key, to, click)}
    >
      {hasWords ? short : undefined}
    </Button>
  );
}

/** One button for each other bin that could hold the card. */
function sendButtons({ row, shared, tabIndex }: ButtonsProps, hasWords: boolean): ReactNode[] {
  const { question, pile } = shared;
  return [...question.zones.keys()]
    .filter((to) => to !== pile && canHold(question, to, row[0]))
    .map((to) => (
      <SendButton key={to} row={row} shared={shared} tabIndex={tabIndex} to={to} hasWords={hasWords} />
    ));
}

/** `Take one` and `Ungroup`, if the row is a group. */
function groupButtons(board: Board, { row, shared, tabIndex }: ButtonsProps): ReactNode[] {
  if (row.length === 1) return [];
  const { labels, names } = shared.strings;
  const [key] = row;
  return [
    <Button
      key="takeOne"
      control="takeOne"
      data-group-key={key}
      data-member={key}
      label={labels.takeOneOf(names.row(row))}
      off={shared.isReadOnly}
      tabIndex={tabIndex}
      onPress={() => takeOut(board, key, key)}
    >
      {labels.takeOne}
    </Button>,
    <Button
      key="ungroup"
      control="ungroup"
      label={labels.ungroupOf(names.row(row))}
      off={shared.isReadOnly}
      tabIndex={tabIndex}
      onPress={() => ungroup(board, key)}
    >
      {labels.ungroup}
    </Button>,
  ];
}

function stepButton(board: Board, props: ButtonsProps, by: Step): ReactNode {
  const { row, shared, isFirst, isLast, tabIndex } = props;
  const { labels, names } = shared.strings;
  const goesUp = by === "first" || by === "up";
  const isAtThatEnd = goesUp ? isFirst : isLast;
  return (
    <Button
      key={by}
      control={by}
      label={labels[STEP_LABELS[by]](names.row(row))}
      off={shared.isReadOnly || shared.areStepsOff || isAtThatEnd}
      tabIndex={tabIndex}
      onPress={() => step(board, row[0], by)}
    />
  );
}

function showsAtRest(by: Step, bin: BinPlan): boolean {
  const goesToAnEnd = by === "first" || by === "last";
  return goesToAnEnd ? bin.steps === STEPS.all : bin.steps !== STEPS.none;
}

interface RowButtonsProps extends ButtonsProps {
  /** Whether the row's look is open. The look has all the buttons, so the row then offers none. */
  isLooked: boolean;
  /** A group's `Details` button, if it has one. */
  details: ReactNode;
}

/** A row's buttons. Those that the plan gives a place show at rest. The others lie unseen, for keys and screen readers. */
export function RowButtons(props: RowButtonsProps): ReactNode {
  const { shared, isLooked, details } = props;
  const { bin } = shared;
  const board = useBoard();
  if (shared.isSpectator) return null;

  // Each placed step has a column of its own. The other placed buttons share one.
  const placedSteps: ReactNode[] = [];
  const placedTogether: ReactNode[] = [];
  const unplaced: ReactNode[] = [];

  const sends = sendButtons(props, bin.sends !== "icons");
  if (bin.sends === "none") unplaced.push(...sends);
  else placedTogether.push(...sends);

  if (bin.form === "list") placedTogether.push(...groupButtons(board, props));
  else unplaced.push(...groupButtons(board, props));
  if (details) placedTogether.push(details);

  for (const by of shared.steps) {
    if (showsAtRest(by, bin)) placedSteps.push(stepButton(board, props, by));
    else unplaced.push(stepButton(board, props, by));
  }

  const hasPlaced = placedTogether.length > 0 || placedSteps.length > 0;
  return (
    <>
      {hasPlaced && (
        <div
          className="mpk-buttons"
          data-part="buttons"
          style={isLooked ? { visibility: "hidden" } : undefined}
        >
          {placedTogether.length > 0 && <span className="mpk-sends">{placedTogether}</span>}
          {placedSteps}
        </div>
      )}
      {unplaced.length > 0 && !isLooked && (
        <div className="mpk-more" data-part="buttons">
          {unplaced}
        </div>
      )}
    </>
  );
}

function AllButtons({ row, pile, bin }: { row: Row; pile: number; bin: BinPlan }): ReactNode {
  const board = useBoard();
  const { piles, picks } = useBoardState((state) => state.table);
  // In the look every step can be seen, so all are off while the player picks in order.
  const shared = { ...useSharedByRows(pile, bin), areStepsOff: picks !== undefined };
  if (shared.isSpectator) return null;

  const [key] = row;
  const rows = piles[pile] ?? [];
  const props = { row, shared, isFirst: rows[0]?.[0] === key, isLast: rows.at(-1)?.[0] === key, tabIndex: 0 };
  return [
    ...sendButtons(props, true),
    ...groupButtons(board, props),
    ...shared.steps.map((by) => stepButton(board, props, by)),
  ];
}

/** All the buttons of a row, for its look. */
export function LookButtons({ row, pile }: { row: Row; pile: number }): ReactNode {
  const bin = useBoardState(({ plan }) => plan.bins[pile]);
  if (!bin) return null;
  return <AllButtons row={row} pile={pile} bin={bin} />;
}
