// The hook that a host calls: it puts the decision together from the prompt and its store.
import { useMemo, useState, useSyncExternalStore } from "react";
import { findShortfall } from "../model/minimums.ts";
import { canReset, canUndo } from "../model/table.ts";
import type { CardOf, WithPromptOfType } from "../protocol/inferred.ts";
import type { AnyReply } from "../protocol/reply.ts";
import { isReversed, mustAsk } from "../protocol/route.ts";
import type { Envelope, Reply, WirePrompt } from "../protocol/types.ts";
import { toAnswer, toDecisionPiles } from "./answer.ts";
import { toCommands } from "./commands.ts";
import { FOR_PARTS, type Decision, type OpenPrompt } from "./decision.ts";
import { never, useIsLive } from "./hooks.ts";
import {
  isSpectating,
  type AnyOptions,
  type DecisionPile,
  type OrWatched,
  type PromptOptions,
} from "./options.ts";
import { createSight } from "./sight.ts";
import { isReadOnly } from "./state.ts";
import type { Store } from "./store.ts";
import { useEngineCheck, useOnChange, useOnInvalid } from "./useHostCallbacks.ts";
import { useOpenPrompt, type PromptReading } from "./useOpenPrompt.ts";
import { useCountdown, useSilenceTimer } from "./useTimers.ts";

/** A spectator has no orders of their own, and no answer to check or to keep. */
function withoutPlayersOptions(options: AnyOptions): AnyOptions {
  return { ...options, memory: undefined, validate: undefined, onChange: undefined };
}

function statusOf({ read, open }: PromptReading): Decision["status"] {
  if (open) return open.state.submission.phase === "open" ? "open" : "sent";
  if (read.fault) return "invalid";
  return read.identity ? "unsupported" : "none";
}

function destinationOf({ state: { onTop }, active, isSpectator }: OpenPrompt): Decision["destination"] {
  const { route, options } = active;
  // The host's own destination goes back to it as it was spelt.
  if (route.zone && options.destination) return options.destination;
  if (!mustAsk(route)) return route.zone;
  if (isSpectator || onTop === false) return undefined;
  return onTop ? "libraryTop" : "ask";
}

/** Whether the answer as it stands would be sent. */
function isReadyToSend(open: OpenPrompt): boolean {
  const { state, active, objection } = open;
  if (isReadOnly(state, active) || objection || destinationOf(open) === "ask") return false;
  return findShortfall(active.question, state.table.piles) === undefined;
}

/** The same list until a card moves. */
function usePiles(open: OpenPrompt | undefined): DecisionPile[] {
  const piles = open?.state.table.piles;
  const question = open?.active.question;
  return useMemo(() => (piles && question ? toDecisionPiles(piles, question) : []), [piles, question]);
}

/** The same reply until the answer may have changed. */
function useAnswer(open: OpenPrompt | undefined): AnyReply | undefined {
  const piles = open?.state.table.piles;
  const { question, known, promptId, options } = open?.active ?? {};
  const envelope = options?.envelope;
  const reversed = open !== undefined && isReversed(open.active.route, open.state.onTop);
  return useMemo(() => {
    if (!piles || !question || !known) return undefined;
    return toAnswer(piles, reversed, { question, known, promptId }, envelope);
  }, [piles, reversed, question, known, promptId, envelope]);
}

/** `usePrompt` for the ready-made components. They never read `canConfirm`, so it does not render them again as Confirm arms. */
export function useDecision(given: AnyOptions): Decision {
  const options = isSpectating(given) ? withoutPlayersOptions(given) : given;
  const isLive = useIsLive();
  const reading = useOpenPrompt(options, isLive);
  const { read, open, store } = reading;
  const [sight] = useState(createSight);

  useOnChange(open, isLive);
  useOnInvalid(read, options);
  useEngineCheck(options);
  useSilenceTimer(open);
  useCountdown(open, sight);

  const commands = useMemo(() => toCommands(store, sight), [store, sight]);
  const piles = usePiles(open);
  const answer = useAnswer(open);
  const isEditable = open !== undefined && !isReadOnly(open.state, open.active);
  return {
    ...commands,
    status: statusOf(reading),
    piles,
    answer,
    failure: open?.state.submission.failure,
    canConfirm: open !== undefined && isReadyToSend(open),
    objection: open?.objection ?? open?.state.objectionOnConfirm,
    canUndo: isEditable && canUndo(open.state.table),
    canReset: isEditable && canReset(open.state.table, open.active.question),
    destination: open ? destinationOf(open) : undefined,
    always: Boolean(open?.state.always),
    countdown: isEditable && !open.objection ? open.state.countdown : undefined,
    [FOR_PARTS]: { read, options, sight, open },
  };
}

function useIsArming(store: Store | undefined): boolean {
  const isArming = (): boolean => store?.isArming() ?? false;
  return useSyncExternalStore(store?.subscribe ?? never, isArming, isArming);
}

/**
 * Holds the life of each prompt that it is given, from the first arrangement to the answer. Draw the decision
 * with `PromptRoot` and the other parts, or on your own. The work lives where the hook is called.
 */
export function usePrompt<
  Wire extends WirePrompt,
  In extends Envelope = "action",
  Type extends string = string,
>(
  options: OrWatched<PromptOptions<Wire, In, Type>> & WithPromptOfType<Type>,
): Decision<Reply<Wire["promptId"], In, Type>, CardOf<Wire>> {
  // The kit hands each card and id back as it came, so the host's types hold, though the code inside cannot name them.
  const decision = useDecision(options as unknown as AnyOptions) as Decision<
    Reply<Wire["promptId"], In, Type>,
    CardOf<Wire>
  >;
  const isArming = useIsArming(decision[FOR_PARTS].open?.store);
  return isArming ? { ...decision, canConfirm: false } : decision;
}
