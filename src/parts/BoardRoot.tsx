// The root while there is a prompt to answer. It makes that prompt's board, and keeps it up to date with the host.
import { useContext, useEffect, useState, type ReactNode } from "react";
import { hasArmed } from "../board/arming.ts";
import { BoardContext, createBoard, type Board } from "../board/board.ts";
import type { HostProps } from "../board/hostProps.ts";
import type { Root } from "../board/root.ts";
import { canHitTest } from "../board/sight.ts";
import { useStrings } from "../board/strings.ts";
import type { Art } from "../card/art.ts";
import type { DrawablePrompt } from "../decision/decision.ts";
import type { RootOptions } from "../decision/options.ts";
import { useIsLive, useLayoutEffect } from "../decision/hooks.ts";
import { DialogContext } from "../decision/dialogLink.ts";
import type { Layout } from "../layout/plan.ts";
import { mustAsk } from "../protocol/route.ts";
import type { WirePrompt } from "../protocol/types.ts";
import { RootElement, type RootElementProps } from "./RootElement.tsx";

interface BoardRootProps
  extends RootElementProps, Pick<RootOptions, "displayCard" | "onHighlight" | "onLook"> {
  /** The prompt to draw, with its store. */
  drawable: DrawablePrompt;
  /** That prompt as the host gave it. */
  prompt: WirePrompt | null | undefined;
  /** What is kept from one prompt to the next. */
  root: Root;
  /** The host's own ways to draw a card. */
  art: Art;
  /** The host's `layout` prop. */
  layout: Layout;
}

function useHostProps({
  drawable,
  prompt,
  art,
  layout,
  displayCard,
  onHighlight,
  onLook,
}: BoardRootProps): HostProps {
  const { active, objection, isSpectator } = drawable;
  return {
    question: active.question,
    strings: useStrings(prompt, drawable, displayCard),
    art,
    // The host's own rows can be drawn only in the list layout.
    layout: layout === "auto" && art.renderRow ? "list" : layout,
    isSpectator,
    objection,
    onHighlight,
    onLook,
    disabled: Boolean(active.options.disabled),
    asksDestination: mustAsk(active.route) && !isSpectator,
    hasMemory: Boolean(active.options.memory),
  };
}

/** Makes a board for each prompt, in the render that the prompt arrives in, and gives it the host's latest props. */
function useBoardFor({ store, active }: DrawablePrompt, root: Root, hostProps: HostProps): Board {
  const isLive = useIsLive();
  function newBoard(): Board {
    // What a server drew has been on screen for a while already, so it need not arm.
    const isArming = isLive && canHitTest() && !hasArmed(store);
    return createBoard(active.identity, store, root, { ...hostProps, isArming });
  }

  const [kept, keep] = useState(newBoard);
  const board = kept.store === store ? kept : newBoard();
  if (board !== kept) keep(board);
  useLayoutEffect(() => board.set(hostProps));
  return board;
}

/** Tells a `PromptDialog` around the prompt how the answer stands, for the bar that it shrinks to. */
function useReportToDialog({ store, state }: DrawablePrompt): void {
  const setNews = useContext(DialogContext)?.setNews;
  const { phase, failure } = state.submission;
  useEffect(() => {
    setNews?.({ prompt: store, sent: phase !== "open", failure });
  }, [setNews, store, phase, failure]);
}

export function BoardRoot(props: BoardRootProps): ReactNode {
  const { drawable, root, className, style, hostRef, autoFocus, children } = props;
  const board = useBoardFor(drawable, root, useHostProps(props));
  useReportToDialog(drawable);

  const { phase } = drawable.state.submission;
  useLayoutEffect(() => {
    if (phase === "sent") board.set({ lookedKey: undefined });
  }, [board, phase]);

  return (
    <BoardContext.Provider value={board}>
      <RootElement className={className} style={style} hostRef={hostRef} autoFocus={autoFocus}>
        {children}
      </RootElement>
    </BoardContext.Provider>
  );
}
