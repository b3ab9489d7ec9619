// The hook that a host calls. On each render, the host's prompt goes through these steps:
//
// 1. useReadPrompt.ts checks it, and gives its `question`: the items and the zones.
// 2. useActivePrompt.ts joins that to the host's rules and options. The result is the `active` prompt.
// 3. useStore.ts keeps one `store` for each prompt. The store holds the player's work, the `table`, and takes every act.
// 4. useOpenPrompt.ts connects the two. A prompt that can be drawn is `open`, whether or not it has been answered.
// 5. This file makes the `decision`, which is all of that in the host's terms.
//
// The parts then make a `board` from the open prompt, which adds what is only on screen, such as focus and a drag.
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
import { subscribeToNothing, useIsLive } from "./hooks.ts";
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
  if (isSpectator) return undefined;
  if (onTop === undefined) return "ask";
  // "Somewhere else" names no zone.
  return onTop ? "libraryTop" : undefined;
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
  return useSyncExternalStore(store?.subscribe ?? subscribeToNothing, isArming, isArming);
}

/**
 * Keeps the player's work on a prompt, and sends its answer. Draw the decision with `PromptRoot` and the other parts, or
 * on your own. The work is state of the calling component, so it is lost if that unmounts.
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
