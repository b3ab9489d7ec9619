// From the host's options to a store for each prompt, which it keeps up to date with them.
import { useInsertionEffect, useMemo, useSyncExternalStore } from "react";
import type { Piles } from "../model/piles.ts";
import type { Fault } from "../protocol/problem.ts";
import { idText } from "../protocol/prompt.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import { objectionTo, readShownAnswer } from "./answer.ts";
import type { DrawablePrompt } from "./decision.ts";
import { subscribeToNothing, useLayoutEffect, useWhenChanged } from "./hooks.ts";
import { isSpectating, type AnyOptions } from "./options.ts";
import type { State } from "./state.ts";
import type { Store } from "./store.ts";
import { useRequestedPrompt } from "./useRequestedPrompt.ts";
import { useReadPrompt, type CheckedPrompt } from "./useReadPrompt.ts";
import { useRejections, useReportRejections } from "./useRejection.ts";
import { useStore } from "./useStore.ts";

export interface PromptReading {
  /** The host's prompt, and the fault that keeps it from being drawn, if there is one. */
  read: CheckedPrompt;
  /** There is none for a prompt that cannot be drawn. */
  drawable: DrawablePrompt | undefined;
  /** It outlasts a fault in the host's options. */
  store: Store | undefined;
}

const noState = (): undefined => undefined;

function useStoreState(store: Store | undefined): State | undefined {
  const get = store?.get ?? noState;
  return useSyncExternalStore(store?.subscribe ?? subscribeToNothing, get, get);
}

/** Passes on to the store what the host's latest render says. */
function useConnection(
  store: Store | undefined,
  active: ActivePrompt | undefined,
  shownPiles: Piles | undefined,
  isLive: boolean,
): void {
  // An insertion effect runs before the parts' layout effects, and Suspense and Activity do not clean it up when they hide it.
  useInsertionEffect(() => {
    store?.connect(active);
    return () => store?.connect(undefined);
  });

  useLayoutEffect(() => {
    store?.followRules();
    if (shownPiles) store?.show(shownPiles);
  });

  const { memory, disabled } = active?.options ?? {};
  useWhenChanged([memory, disabled, active?.question.subject], () => {
    if (disabled) store?.endHoldAndPicking();
    // A disabled prompt keeps its order, since the host may have sent that. It takes a remembered one only on hydration.
    if (!disabled || !isLive) store?.recall();
  });
}

/** The prompt with the rules that its table obeys. For one render after a change, those are not yet the host's. */
function useWithRulesInForce(
  requested: ActivePrompt | undefined,
  state: State | undefined,
): ActivePrompt | undefined {
  const rules = state?.rules;
  const requestedQuestion = requested?.question;
  const question = useMemo(() => {
    if (!requestedQuestion || !rules || rules === requestedQuestion.rules) return requestedQuestion;
    return { ...requestedQuestion, rules };
  }, [requestedQuestion, rules]);
  return requested && question ? { ...requested, question } : undefined;
}

/** The piles of a `shownAnswer`, if there is one, and the fault in that or in the host's rules. */
function checkOptions(
  requested: ActivePrompt | undefined,
  active: ActivePrompt | undefined,
  state: State | undefined,
  rulesFault: Fault | undefined,
): { shownPiles?: Piles | undefined; fault?: Fault | undefined } {
  // A prompt that was answered stays as it was sent, whatever becomes of the host's rules.
  const isAnswered = state !== undefined && state.submission.phase !== "open";
  if (rulesFault && !isAnswered) return { fault: rulesFault };
  const prompt = isAnswered ? active : requested;
  if (!prompt || !isSpectating(prompt.options)) return {};
  const { value, fault } = readShownAnswer(prompt);
  return { shownPiles: value, fault };
}

export function useDrawablePrompt(options: AnyOptions, isLive: boolean): PromptReading {
  const checked = useReadPrompt(options);
  const { identity } = checked;
  const rejections = useRejections(options.error, { promptId: idText(checked.prompt?.promptId), identity });
  const { requested, rulesFault } = useRequestedPrompt(checked, options);
  const store = useStore(identity, requested, rejections.forShownPrompt, isLive);
  const state = useStoreState(store);
  const active = useWithRulesInForce(requested, state);

  const isSpectator = isSpectating(options);
  const { shownPiles, fault } = checkOptions(requested, active, state, rulesFault);
  const read = fault ? { ...checked, fault } : checked;
  const isDrawable = store && active && state && !read.fault;
  const objection = isDrawable ? objectionTo(state.table.piles, active) : undefined;

  useConnection(store, active, shownPiles, isLive);
  useReportRejections(rejections, store, active, options.memory);
  useWhenChanged([objection], () => {
    if (objection) store?.forgetObjection();
  });

  const drawable = isDrawable ? { store, active, state, objection, isSpectator } : undefined;
  return { read, drawable, store };
}
