// The root while there is a prompt to answer. It makes that prompt's board, and keeps it up to date with the host.
import {
  useCallback,
  useContext,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ForwardedRef,
  type ReactNode,
} from "react";
import { hasArmed } from "../board/arming.ts";
import {
  BoardContext,
  createBoard,
  useBoard,
  useBoardState,
  type Board,
  type HostProps,
  type Root,
} from "../board/board.ts";
import { createHighlight, focusHome, hasPlayer, isFocusLost, reveal } from "../board/focus.ts";
import { canHitTest } from "../board/sight.ts";
import { rootHandlers, watchRoot } from "../board/watch.ts";
import { useStrings } from "../board/strings.ts";
import type { Art } from "../card/art.ts";
import type { OpenPrompt, RootOptions } from "../decision/decision.ts";
import { useIsLive, useLayoutEffect } from "../decision/hooks.ts";
import { DialogContext } from "../decision/submission.ts";
import { announce } from "../labels/announce.ts";
import { titleOf } from "../labels/names.ts";
import { wantsRows } from "../layout/fit.ts";
import { layoutOf, type Layout } from "../layout/plan.ts";
import { homeOf } from "../model/piles.ts";
import type { Table } from "../model/table.ts";
import { mustAsk } from "../protocol/route.ts";
import type { WirePrompt } from "../protocol/types.ts";

interface OpenRootProps extends Omit<RootOptions, "labels"> {
  open: OpenPrompt;
  prompt: WirePrompt | null | undefined;
  root: Root;
  art: Art;
  layout: Layout;
  className: string;
  style: CSSProperties | undefined;
  hostRef: ForwardedRef<HTMLDivElement>;
  children: ReactNode;
}

/** Speaks each play. */
function Announcer(): ReactNode {
  const table = useBoardState((state) => state.table);
  const { names, pileNames, labels } = useBoardState((state) => state.strings);
  return (
    <div className="mpk-spoken" role="status" aria-live="polite">
      {/* A new node, so that the same words are spoken again. */}
      <span key={table.last?.turn}>{announce(table, names, pileNames, labels)}</span>
    </div>
  );
}

/** Looks after focus whenever the board has been drawn: takes it where a prompt should, and finds it where it was lost. */
function FocusKeeper({ autoFocus }: { autoFocus: boolean | undefined }): ReactNode {
  const board = useBoard();
  const { table, plan, current, binsElement } = useBoardState((state) => state);
  const dialog = useContext(DialogContext);
  const inDialog = dialog !== undefined && !dialog.shrunk;
  // Suspense and Activity run effects again when they show a prompt, which must not take focus a second time.
  const last = useRef<{
    board?: Board;
    entered?: Board | false;
    inDialog?: boolean;
    table?: Table;
    plan?: unknown;
  }>({});
  useEffect(() => {
    const { element, hasFocus } = board.root;
    // The bins are drawn in the commit after their room is measured.
    if (!element || (!binsElement && element.querySelector(".mpk-bins"))) return;
    const before = last.current;
    const entered = Boolean(autoFocus) && board;
    last.current = { board, entered, inDialog, table, plan };
    const isNew = before.board !== board;
    if ((inDialog && !before.inDialog && hasPlayer(element)) || (entered && entered !== before.entered))
      focusHome(board, true);
    // Behind a modal dialog there is nowhere else for focus to be.
    else if ((hasFocus || (isNew && inDialog)) && isFocusLost(element)) focusHome(board, false);

    const isUndone = table !== before.table && table.last?.play.type === "undo" && !table.picks;
    const followed = isUndone ? current : plan !== before.plan ? table.held?.key : undefined;
    if (!isNew && followed !== undefined) reveal(board, followed);

    // The picks go to the top of their piles, which may be far from where the player found them.
    if (table !== before.table && table.last?.play.type === "stopPicking")
      for (const [first] of table.piles)
        if (first && before.table?.picks?.includes(first[0])) reveal(board, first[0]);
  });
  return null;
}

function RootElement({ className, style, hostRef, autoFocus, children }: OpenRootProps): ReactNode {
  const board = useBoard();
  const { root } = board;
  const question = useBoardState((state) => state.question);
  const title = useBoardState(({ strings }) => titleOf(question, strings.labels));
  const inUse = useBoardState(({ plan }) => layoutOf(plan.bins[homeOf(question)]));
  const inRows = useBoardState(({ layout }) => wantsRows(question.subject === "triggers", layout));
  const isHolding = useBoardState(({ table }) => table.held !== undefined);
  const isReadOnly = useBoardState((state) => state.isReadOnly);
  const arming = useBoardState((state) => state.arming);

  const ref = useCallback((element: HTMLElement | null) => root.attach(element), [root]);
  useImperativeHandle(hostRef, () => root.element as HTMLDivElement, [root]);
  const highlight = useMemo(() => createHighlight(board), [board]);
  const handlers = useMemo(() => rootHandlers(board, highlight), [board, highlight]);
  useLayoutEffect(() => root.element && watchRoot(board, root.element, highlight), [board, root, highlight]);

  // One for each card and each further bin. It sets the width, which must be known before the room is measured.
  const span = inRows
    ? 2 + Math.ceil(question.zones.length / 2)
    : question.items.length + question.zones.length - 1;
  return (
    <div
      ref={ref}
      className={className}
      style={style}
      role="group"
      aria-label={title}
      tabIndex={-1}
      data-prompt={question.subject === "scry" ? "scry" : "reorder"}
      data-layout={inUse}
      data-span={Math.max(2, Math.min(span, 5))}
      data-holding={isHolding ? "" : undefined}
      data-frozen={isReadOnly ? "" : undefined}
      data-arming={arming && !isReadOnly ? "" : undefined}
      {...handlers}
    >
      {children}
      <Announcer />
      <FocusKeeper autoFocus={autoFocus} />
    </div>
  );
}

export function OpenRoot(props: OpenRootProps): ReactNode {
  const { open, root, art, onHighlight, onLook } = props;
  // The host's own rows can be drawn only in the list layout.
  const layout = props.layout === "auto" && art.renderRow ? "list" : props.layout;
  const { store, active, state, objection, isSpectator } = open;
  const given: HostProps = {
    question: active.question,
    strings: useStrings(props.prompt, open, props.displayCard),
    art,
    layout,
    isSpectator,
    objection,
    onHighlight,
    onLook,
    disabled: Boolean(active.options.disabled),
    asksDestination: mustAsk(active.route) && !isSpectator,
    hasMemory: Boolean(active.options.memory),
  };

  // What a server drew has been on screen for a while already.
  const arming = useIsLive() && canHitTest() && !hasArmed(store);
  const begin = (): Board => createBoard(active.identity, store, root, { ...given, arming });
  const [kept, keep] = useState(begin);
  const board = kept.store === store ? kept : begin();
  if (board !== kept) keep(board);
  useLayoutEffect(() => board.set(given));

  const setNews = useContext(DialogContext)?.setNews;
  const { phase, failure } = state.submission;
  useEffect(
    () => setNews?.({ prompt: store, sent: phase !== "open", failure }),
    [setNews, store, phase, failure],
  );
  useLayoutEffect(() => {
    if (phase === "sent") board.set({ lookedKey: undefined });
  }, [board, phase]);

  return (
    <BoardContext.Provider value={board}>
      <RootElement {...props} />
    </BoardContext.Provider>
  );
}
