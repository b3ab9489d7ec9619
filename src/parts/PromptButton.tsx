// The prompt's own buttons: one at a time for a host to place, and all together as the stock footer.
import {
  cloneElement,
  memo,
  type CSSProperties,
  type MouseEvent,
  type NamedExoticComponent,
  type ReactElement,
  type ReactNode,
} from "react";
import { ARMING_MS } from "../board/arming.ts";
import { useBoard, useBoardState, type Board, type BoardState } from "../board/board.ts";
import { confirm, isByKey } from "../board/commands.ts";
import { focusCurrentCard } from "../board/focus.ts";
import { groupingOf } from "../model/groups.ts";
import { findShortfall } from "../model/minimums.ts";
import { canBeOrdered, capacityOf } from "../model/rules.ts";
import { canReset, canUndo } from "../model/table.ts";

export interface PromptButtonProps {
  /** `groupAlike` and `pickInOrder` draw nothing where they would not help. */
  action: "confirm" | "undo" | "reset" | "groupAlike" | "pickInOrder";
  /** The host's own button. It must pass the props that it is given on to its element. */
  render?: ReactElement | undefined;
  /** Replaces the button's text. */
  children?: ReactNode;
}

type Action = PromptButtonProps["action"];

/** `Pick in order` is offered for a pile of at least this many rows. A shorter one is as quickly ordered by moves. */
const LEAST_ROWS_TO_PICK = 5;

/** The stylesheet fades Confirm in for as long as it arms. */
const ARMING_STYLE = { "--_arming": `${ARMING_MS}ms` } as CSSProperties;

/** `"arming"` looks disabled, but a key can still press it. `"pressed"` is a toggle that is on. */
type Status = "hidden" | "disabled" | "enabled" | "arming" | "pressed";

/** Each button's status, in a prompt that the player can change. */
const STATUSES: Record<Action, (state: BoardState) => Status> = {
  confirm({ objection, isArming, question, table }) {
    if (objection || findShortfall(question, table.piles)) return "disabled";
    return isArming ? "arming" : "enabled";
  },
  undo: ({ table }) => (canUndo(table) ? "enabled" : "disabled"),
  reset: ({ table, question }) => (canReset(table, question) ? "enabled" : "disabled"),
  groupAlike: ({ table, question }) => (groupingOf(question, table) ? "enabled" : "hidden"),
  pickInOrder({ table, question }) {
    if (table.picks) return "pressed";
    const hasLongPile = table.piles.some(
      (rows, pile) => rows.length >= LEAST_ROWS_TO_PICK && canBeOrdered(question, pile),
    );
    return hasLongPile ? "enabled" : "hidden";
  },
};

function statusOf(action: Action, state: BoardState): Status {
  if (state.isSpectator) return "hidden";
  const status = STATUSES[action](state);
  return state.isReadOnly && status !== "hidden" ? "disabled" : status;
}

function togglePicking(board: Board, click: MouseEvent): void {
  if (board.get().table.picks) {
    board.store.play({ type: "stopPicking" });
    return;
  }
  board.store.play({ type: "startPicking" });
  // The cards are many Shift+Tabs away from this button.
  if (isByKey(click)) focusCurrentCard(board, { scroll: true });
}

/** What each button does. */
const COMMANDS: Record<Action, (board: Board, click: MouseEvent) => void> = {
  confirm,
  undo: ({ store }) => store.play({ type: "undo" }),
  reset: ({ store }) => store.play({ type: "reset" }),
  groupAlike: ({ store }) => store.play({ type: "group" }),
  pickInOrder: togglePicking,
};

/** The props of a host's `render` element that the kit keeps, in place of setting its own. */
interface HostButtonProps {
  /** Its text. */
  children?: ReactNode;
  /** It runs first, and can stop the kit's command with `preventDefault`. */
  onClick?: (click: MouseEvent) => void;
}

/** One of the prompt's buttons, in the kit's look or the host's. */
export const PromptButton: NamedExoticComponent<PromptButtonProps> = memo(function PromptButton({
  action,
  render,
  children,
}): ReactNode {
  const board = useBoard();
  const label = useBoardState(({ strings }) => strings.labels[action]);
  const status = useBoardState((state) => statusOf(action, state));
  if (status === "hidden") return null;
  const hostProps = render?.props as HostButtonProps | undefined;

  function onClick(click: MouseEvent): void {
    if (status === "disabled") return;
    if (action === "confirm" && !board.presses.mayAnswer(click.nativeEvent)) return;
    hostProps?.onClick?.(click);
    if (!click.defaultPrevented) COMMANDS[action](board, click);
  }

  const isArming = status === "arming";
  const props = {
    type: "button" as const,
    "data-control": action === "groupAlike" ? "group" : action,
    "aria-disabled": status === "disabled" || isArming ? true : undefined,
    ...(isArming ? { "data-arming": "" } : {}),
    ...(action === "pickInOrder" ? { "aria-pressed": status === "pressed" } : {}),
    onClick,
  };
  const text = children ?? hostProps?.children ?? label;
  if (render) return cloneElement(render, { ...props, key: board.id }, text);
  // Undo and Reset have an icon, and on a phone the stylesheet hides their word.
  const hasIcon = action === "undo" || action === "reset";
  return (
    <button key={board.id} className="mpk-button" style={isArming ? ARMING_STYLE : undefined} {...props}>
      {hasIcon ? <span className="mpk-word">{text}</span> : text}
    </button>
  );
});

export interface PromptActionsProps {
  /** Shown between the buttons where there is width, and above them where there is not. It suits `PromptNotice`. */
  children?: ReactNode;
}

/** Whether some bin could ever have enough cards for `Pick in order`. */
function couldOfferPicking({ question }: BoardState): boolean {
  return question.zones.some(
    (_, pile) => canBeOrdered(question, pile) && capacityOf(question, pile) >= LEAST_ROWS_TO_PICK,
  );
}

/** The stock buttons: each that helps, and then Confirm. */
export function PromptActions({ children }: PromptActionsProps): ReactNode {
  const items = useBoardState(({ question }) => question.items.length);
  const pickLabel = useBoardState(({ strings }) => strings.labels.pickInOrder);
  const isSpectator = useBoardState((state) => state.isSpectator);
  const mayOfferPicking = useBoardState(couldOfferPicking);
  if (isSpectator) return <div className="mpk-footer" data-part="footer" data-empty="" />;

  return (
    <div className="mpk-footer" data-part="footer" data-full={mayOfferPicking ? "" : undefined}>
      {children && <div className="mpk-between">{children}</div>}
      {items > 1 && (
        <>
          <PromptButton action="undo" />
          <PromptButton action="reset" />
          {mayOfferPicking && (
            // The button comes and goes as cards are sent. This keeps its width, so that the next button does not move.
            <div className="mpk-place" data-text={pickLabel}>
              <PromptButton action="pickInOrder" />
            </div>
          )}
          <PromptButton action="groupAlike" />
        </>
      )}
      <PromptButton action="confirm" />
    </div>
  );
}
