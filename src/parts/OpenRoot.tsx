import {
  useContext,
  useEffect,
  useImperativeHandle,
  useMemo,
  type CSSProperties,
  type ForwardedRef,
  type ReactNode,
} from "react";
import type { Decision, FOR_PARTS, RootOptions } from "../decision/decision.ts";
import { DialogContext } from "../decision/submission.ts";
import { isFrozen } from "../decision/state.ts";
import { createClicks } from "../input/clicks.ts";
import type { Elements } from "../input/elements.ts";
import type { Focus } from "../input/focus.ts";
import { useRootInput } from "../input/useRootInput.ts";
import { announce } from "../labels/announce.ts";
import { useLabels } from "../labels/context.ts";
import { titleOf } from "../labels/names.ts";
import { wantsRows } from "../layout/fit.ts";
import type { Layout } from "../layout/plan.ts";
import { group, groupingHelps } from "../model/groups.ts";
import { sameOrder } from "../model/piles.ts";
import { mustAsk } from "../protocol/route.ts";
import { MomentContext, ViewContext, type Moment } from "./context.ts";
import { usePlan } from "./usePlan.ts";
import { useWords } from "./useWords.ts";

type ForParts = Decision[typeof FOR_PARTS];

interface OpenRootProps extends NonNullable<ForParts["open"]>, Omit<RootOptions, "labels"> {
  read: ForParts["read"];
  elements: Elements;
  focus: Focus;
  layout: Layout;
  className: string;
  style: CSSProperties | undefined;
  rootRef: ForwardedRef<HTMLDivElement>;
  children: ReactNode;
}

/** The root while there is a prompt to answer. It works out all that the parts share. */
export function OpenRoot(props: OpenRootProps): ReactNode {
  const { store, asked, state, read, elements, focus, layout, autoFocus, onHighlight } = props;
  const { question, options } = asked;
  const { piles, placed, held, last } = state.table;
  const labels = useLabels();
  const inputs = useMemo(
    () => ({ store, elements, focus, clicks: createClicks() }),
    [store, elements, focus],
  );
  const { names, pileNames, sourceCard, otherOwner } = useWords(
    read.prompt!,
    asked,
    state.onTop,
    props.displayCard,
  );
  const { plan, room, hasArt, inUse, measuring, setRoom } = usePlan(store, question, layout);
  const handlers = useRootInput({ inputs, question, plan, state, measuring, autoFocus, onHighlight });
  useImperativeHandle(props.rootRef, () => elements.get("root") as HTMLDivElement, [elements]);

  const setNews = useContext(DialogContext)?.setNews;
  const { phase, failure } = state.submission;
  useEffect(
    () => setNews?.({ prompt: store, sent: phase !== "open", failure }),
    [setNews, store, phase, failure],
  );

  const view = useMemo(
    () => ({ inputs, question, names, pileNames, plan, room, hasArt }),
    [inputs, question, names, pileNames, plan, room, hasArt],
  );
  const grouping = useMemo(() => {
    const grouped = group(piles, question.items, placed);
    if (!groupingHelps(question, piles, grouped)) return undefined;
    return sameOrder(piles, grouped) ? "folds" : "reorders";
  }, [question, piles, placed]);
  const frozen = isFrozen(state, asked);
  const moment: Moment = {
    identity: read.identity!,
    state,
    frozen,
    objection: props.objection,
    disabled: Boolean(options.disabled),
    sourceCard,
    asks: mustAsk(asked.route) && !props.watching,
    otherOwner,
    hasMemory: Boolean(options.memory),
    grouping,
    measuring,
    setRoom,
  };

  const inRows = wantsRows(question.subject === "triggers", layout);
  // One slot for each card and each further bin. It sets the width, which must be known before the room is measured.
  const slots = inRows
    ? 2 + Math.ceil(question.zones.length / 2)
    : question.items.length + question.zones.length - 1;
  return (
    <div
      ref={elements.ref("root")}
      className={props.className}
      style={props.style}
      role="group"
      aria-label={titleOf(question, labels)}
      tabIndex={-1}
      data-prompt={read.known!.name}
      data-layout={inUse}
      data-slots={Math.max(2, Math.min(slots, 5))}
      data-holding={held && ""}
      data-frozen={frozen ? "" : undefined}
      {...handlers}
    >
      <ViewContext.Provider value={view}>
        <MomentContext.Provider value={moment}>{props.children}</MomentContext.Provider>
      </ViewContext.Provider>
      <div className="mpk-spoken" role="status" aria-live="polite">
        {/* A new node, so that the same words are spoken again. */}
        <span key={last?.turn}>{announce(state.table, names, pileNames, labels)}</span>
      </div>
    </div>
  );
}
