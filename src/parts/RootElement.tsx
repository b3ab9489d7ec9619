// The root's own element. It hears the prompt's keys, presses and focus, and shows its state in data attributes.
import {
  useCallback,
  useImperativeHandle,
  useMemo,
  type CSSProperties,
  type ForwardedRef,
  type ReactNode,
} from "react";
import { useBoard, useBoardState, type BoardState } from "../board/board.ts";
import { createHighlight } from "../board/highlight.ts";
import { rootHandlers, watchRoot } from "../board/watch.ts";
import { useLayoutEffect } from "../decision/hooks.ts";
import { titleOf } from "../labels/names.ts";
import { wantsRows } from "../layout/fit.ts";
import { layoutOf } from "../layout/plan.ts";
import { homeOf } from "../model/deal.ts";
import { Announcer } from "./Announcer.tsx";
import { FocusKeeper } from "./FocusKeeper.tsx";

export interface RootElementProps {
  /** The kit's classes, and the host's. */
  className: string;
  /** The host's `style`. */
  style: CSSProperties | undefined;
  /** The host's `ref`. */
  hostRef: ForwardedRef<HTMLDivElement>;
  /** Whether each new prompt takes focus. */
  autoFocus: boolean | undefined;
  /** The parts. */
  children: ReactNode;
}

/** The stylesheet has a width for each span from the one to the other. */
const LEAST_SPAN = 2;
const MOST_SPAN = 5;

/**
 * About how many cards wide the prompt would like to be. The stylesheet makes the root's width from this, since the
 * width must be known before the room can be measured.
 */
function spanOf({ question, layout }: BoardState): number {
  const bins = question.zones.length;
  const spanOfRows = LEAST_SPAN + Math.ceil(bins / 2);
  // The cards lie side by side in their first bin, and each other bin is one card wide.
  const spanOfCards = question.items.length + bins - 1;
  const span = wantsRows(question.subject === "triggers", layout) ? spanOfRows : spanOfCards;
  return Math.max(LEAST_SPAN, Math.min(span, MOST_SPAN));
}

export function RootElement({ className, style, hostRef, autoFocus, children }: RootElementProps): ReactNode {
  const board = useBoard();
  const { root } = board;
  const question = useBoardState((state) => state.question);
  const title = useBoardState(({ strings }) => titleOf(question, strings.labels));
  const layoutInUse = useBoardState(({ plan }) => layoutOf(plan.bins[homeOf(question)]));
  const span = useBoardState(spanOf);
  const isHolding = useBoardState(({ table }) => table.held !== undefined);
  const isReadOnly = useBoardState((state) => state.isReadOnly);
  const isArming = useBoardState((state) => state.isArming);

  const ref = useCallback((element: HTMLElement | null) => root.attach(element), [root]);
  useImperativeHandle(hostRef, () => root.element as HTMLDivElement, [root]);
  const highlight = useMemo(() => createHighlight(board), [board]);
  const handlers = useMemo(() => rootHandlers(board, highlight), [board, highlight]);
  useLayoutEffect(() => {
    if (!root.element) return undefined;
    return watchRoot(board, root.element, highlight);
  }, [board, root, highlight]);

  return (
    <div
      ref={ref}
      className={className}
      style={style}
      role="group"
      aria-label={title}
      tabIndex={-1}
      data-prompt={question.subject === "scry" ? "scry" : "reorder"}
      data-layout={layoutInUse}
      data-span={span}
      data-holding={isHolding ? "" : undefined}
      data-frozen={isReadOnly ? "" : undefined}
      data-arming={isArming && !isReadOnly ? "" : undefined}
      {...handlers}
    >
      {children}
      <Announcer />
      <FocusKeeper autoFocus={autoFocus} />
    </div>
  );
}
