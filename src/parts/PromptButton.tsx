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
import { confirm } from "../board/commands.ts";
import { focusHome } from "../board/focus.ts";
import { groupingOf } from "../model/groups.ts";
import { canReset, canUndo } from "../model/table.ts";

export interface PromptButtonProps {
  /** `groupAlike` and `pickInOrder` draw nothing where they would not help. */
  action: "confirm" | "undo" | "reset" | "groupAlike" | "pickInOrder";
  /** The host's own button. It must pass the props that it is given on to its element. */
  render?: ReactElement | undefined;
  /** Replaces the button's text. */
  children?: ReactNode;
}

/** A pile shorter than this is as quickly ordered by moves. */
const PICK_FROM = 5;

const FADE = { "--_arming": `${ARMING_MS}ms` } as CSSProperties;

type Offer = "none" | "off" | "on" | "arming" | "pressed";

const OFFERS: Record<PromptButtonProps["action"], (state: BoardState) => Offer> = {
  confirm: ({ objection, arming }) => (objection ? "off" : arming ? "arming" : "on"),
  undo: ({ table }) => (canUndo(table) ? "on" : "off"),
  reset: ({ table, question }) => (canReset(table, question) ? "on" : "off"),
  groupAlike: ({ table, question }) => (groupingOf(question, table) ? "on" : "none"),
  pickInOrder: ({ table }) =>
    table.picks ? "pressed" : table.piles.some((rows) => rows.length >= PICK_FROM) ? "on" : "none",
};

function act(board: Board, action: PromptButtonProps["action"], click: MouseEvent): void {
  if (action === "confirm") return confirm(board);
  const picking = board.get().table.picks ? "stopPicking" : "startPicking";
  board.store.play({ type: action === "pickInOrder" ? picking : action === "groupAlike" ? "group" : action });
  // The cards are many Shift+Tabs away from this button. A key's click has a `detail` of 0.
  if (action === "pickInOrder" && picking === "startPicking" && click.detail === 0) focusHome(board, true);
}

/** One of the prompt's buttons, in the kit's look or the host's. */
export const PromptButton: NamedExoticComponent<PromptButtonProps> = memo(function PromptButton({
  action,
  render,
  children,
}): ReactNode {
  const board = useBoard();
  const label = useBoardState(({ strings }) => strings.labels[action]);
  const offer = useBoardState((state) => {
    const offered = state.isSpectator ? "none" : OFFERS[action](state);
    return state.isReadOnly && offered !== "none" ? "off" : offered;
  });
  if (offer === "none") return null;

  const own = render?.props as { children?: ReactNode; onClick?: (event: MouseEvent) => void } | undefined;
  const props = {
    type: "button" as const,
    "data-control": action === "groupAlike" ? "group" : action,
    // While it arms, a key still presses it.
    "aria-disabled": offer === "off" || offer === "arming" || undefined,
    ...(offer === "arming" && { "data-arming": "" }),
    ...(action === "pickInOrder" && { "aria-pressed": offer === "pressed" }),
    onClick(click: MouseEvent) {
      if (offer === "off" || (action === "confirm" && !board.presses.mayAnswer(click.nativeEvent))) return;
      own?.onClick?.(click);
      if (!click.defaultPrevented) act(board, action, click);
    },
  };
  const text = children ?? own?.children ?? label;
  if (render) return cloneElement(render, { ...props, key: board.id }, text);
  return (
    <button key={board.id} className="mpk-button" style={offer === "arming" ? FADE : undefined} {...props}>
      {action === "undo" || action === "reset" ? <span className="mpk-word">{text}</span> : text}
    </button>
  );
});

export interface PromptActionsProps {
  /** Shown between the buttons where there is width, and above them where there is not. It suits `PromptNotice`. */
  children?: ReactNode;
}

/** The stock buttons: each that helps, and then Confirm. */
export function PromptActions({ children }: PromptActionsProps): ReactNode {
  const items = useBoardState(({ question }) => question.items.length);
  const pickLabel = useBoardState(({ strings }) => strings.labels.pickInOrder);
  if (useBoardState((state) => state.isSpectator))
    return <div className="mpk-footer" data-part="footer" data-empty="" />;
  return (
    <div className="mpk-footer" data-part="footer" data-full={items >= PICK_FROM ? "" : undefined}>
      {children && <div className="mpk-between">{children}</div>}
      {items > 1 && (
        <>
          <PromptButton action="undo" />
          <PromptButton action="reset" />
          {items >= PICK_FROM && (
            // It comes and goes as cards are sent, and the next button must not take its place.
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
