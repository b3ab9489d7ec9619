// The hook that a host calls. On each render, the host's prompt goes through these steps:
//
// 1. useReadPrompt.ts checks it, and gives its `question`: the items and the zones.
// 2. useRequestedPrompt.ts joins that to the host's rules and options. The result is the `requested` prompt.
// 3. useStore.ts keeps one `store` for each prompt. The store holds the player's work, the `table`, and takes every act.
// 4. useDrawablePrompt.ts connects the two. The `active` prompt is the requested one with the rules that its table obeys.
//    If it has no fault it is `drawable`, whether or not it has been answered.
// 5. This file makes the `decision`, which is all of that in the host's terms.
//
// The parts then make a `board` from the drawable prompt, which adds what is only on screen, such as focus and a drag.
import { useMemo, useState, useSyncExternalStore } from "react";
import { findShortfall } from "../model/minimums.ts";
import { canReset, canUndo } from "../model/table.ts";
import type { CardOf, WithPromptOfType } from "../protocol/inferred.ts";
import type { AnyReply } from "../protocol/reply.ts";
import { isReversed, mustAsk } from "../protocol/route.ts";
import type { Envelope, Reply, WirePrompt } from "../protocol/types.ts";
import { toAnswer, toDecisionPiles } from "./answer.ts";
import { toCommands } from "./commands.ts";
import { FOR_PARTS, type Decision, type DrawablePrompt } from "./decision.ts";
import { subscribeToNothing, useIsLive } from "./hooks.ts";
import {
  isSpectating,
  type AnyOptions,
  type DecisionPile,
  type OrWatched,
  type PromptOptions,
} from "./options.ts";
import { createRootLink } from "./rootLink.ts";
import { isReadOnly } from "./state.ts";
import type { Store } from "./store.ts";
import { useEngineCheck, useOnChange, useOnInvalid } from "./useHostCallbacks.ts";
import { useDrawablePrompt, type PromptReading } from "./useDrawablePrompt.ts";
import { useCountdown, useSilenceTimer } from "./useTimers.ts";

/** A spectator has no orders of their own, and no answer to check or to keep. */
function withoutPlayersOptions(options: AnyOptions): AnyOptions {
  return { ...options, memory: undefined, validate: undefined, onChange: undefined };
}

function statusOf({ read, drawable }: PromptReading): Decision["status"] {
  if (drawable) return drawable.state.submission.phase === "open" ? "open" : "sent";
  if (read.fault) return "invalid";
  return read.identity ? "unsupported" : "none";
}

function destinationOf({ state: { onTop }, active, isSpectator }: DrawablePrompt): Decision["destination"] {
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
function isReadyToSend(drawable: DrawablePrompt): boolean {
  const { state, active, objection } = drawable;
  if (isReadOnly(state, active) || objection || destinationOf(drawable) === "ask") return false;
  return findShortfall(active.question, state.table.piles) === undefined;
}

/** The same list until a card moves. */
function usePiles(drawable: DrawablePrompt | undefined): DecisionPile[] {
  const piles = drawable?.state.table.piles;
  const question = drawable?.active.question;
  return useMemo(() => (piles && question ? toDecisionPiles(piles, question) : []), [piles, question]);
}

/** The same reply until the answer may have changed. */
function useAnswer(drawable: DrawablePrompt | undefined): AnyReply | undefined {
  const piles = drawable?.state.table.piles;
  const { question, promptType, promptId, options } = drawable?.active ?? {};
  const envelope = options?.envelope;
  const reversed = drawable !== undefined && isReversed(drawable.active.route, drawable.state.onTop);
  return useMemo(() => {
    if (!piles || !question || !promptType) return undefined;
    return toAnswer(piles, reversed, { question, promptType, promptId }, envelope);
  }, [piles, reversed, question, promptType, promptId, envelope]);
}

/** `usePrompt` for the ready-made components. They never read `canConfirm`, so it does not render them again as Confirm arms. */
export function useDecision(given: AnyOptions): Decision {
  const options = isSpectating(given) ? withoutPlayersOptions(given) : given;
  const isLive = useIsLive();
  const reading = useDrawablePrompt(options, isLive);
  const { read, drawable, store } = reading;
  const [rootLink] = useState(createRootLink);

  useOnChange(drawable, isLive);
  useOnInvalid(read, options);
  useEngineCheck(options);
  useSilenceTimer(drawable);
  useCountdown(drawable, rootLink);

  const commands = useMemo(() => toCommands(store, rootLink), [store, rootLink]);
  const piles = usePiles(drawable);
  const answer = useAnswer(drawable);
  const isEditable = drawable !== undefined && !isReadOnly(drawable.state, drawable.active);
  return {
    ...commands,
    status: statusOf(reading),
    piles,
    answer,
    failure: drawable?.state.submission.failure,
    canConfirm: drawable !== undefined && isReadyToSend(drawable),
    objection: drawable?.objection ?? drawable?.state.objectionOnConfirm,
    canUndo: isEditable && canUndo(drawable.state.table),
    canReset: isEditable && canReset(drawable.state.table, drawable.active.question),
    destination: drawable ? destinationOf(drawable) : undefined,
    always: Boolean(drawable?.state.always),
    countdown: isEditable && !drawable.objection ? drawable.state.countdown : undefined,
    [FOR_PARTS]: { read, options, rootLink, drawable },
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
  const isArming = useIsArming(decision[FOR_PARTS].drawable?.store);
  return isArming ? { ...decision, canConfirm: false } : decision;
}
