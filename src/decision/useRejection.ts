// Which prompt the host's `error` is for.
import { dequal } from "dequal";
import { useContext, useEffect, useRef, useState } from "react";
import { isForAnother, readRejection, type Rejection } from "../protocol/reply.ts";
import type { OrderMemory } from "../model/memory.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import { DialogContext } from "./dialogLink.ts";
import { useWhenChanged } from "./hooks.ts";
import { noteRejection, recordOutcome } from "./settled.ts";
import type { Store } from "./store.ts";

/** How a prompt is known: to the engine by its `promptId`, and to the kit by its `identity`. */
interface PromptIds {
  promptId: string | undefined;
  identity: string | undefined;
}

/** A rejection, and the identity of the prompt that it is for. There is none if it names a prompt that is not on screen. */
interface AttributedRejection {
  rejection: Rejection;
  identity: string | undefined;
}

export interface Rejections {
  /** What `error` says now, whichever prompt it is for. */
  latest: AttributedRejection | undefined;
  /** The rejection of the prompt on screen. A late one for an earlier prompt does not replace it. */
  forShownPrompt: Rejection | undefined;
}

/** What is kept from one render to the next. */
interface History {
  /** The prompt on screen or, between two prompts, the last one. */
  prompt: PromptIds;
  /** What `error` said in the last render. */
  latest: AttributedRejection | undefined;
  /** The last rejection that named this prompt or none. It is kept so that a late one for an earlier prompt does not wipe it. */
  latestOwn: AttributedRejection | undefined;
}

/** A rejection is for the prompt that it names, or else for the one that was on screen before it came. */
function attributeToPrompt(
  rejection: Rejection | undefined,
  prompt: PromptIds,
  identityBefore: string | undefined,
): AttributedRejection | undefined {
  if (!rejection) return undefined;
  if (!rejection.promptId) return { rejection, identity: identityBefore };
  if (isForAnother(rejection, prompt.promptId)) return { rejection, identity: undefined };
  return { rejection, identity: prompt.identity };
}

/** The history after a render with this prompt and this rejection. With nothing new, it is the same object. */
function advance(before: History, shown: PromptIds, rejection: Rejection | undefined): History {
  const isNewPrompt = shown.identity !== undefined && shown.identity !== before.prompt.identity;
  const prompt = isNewPrompt ? shown : before.prompt;
  if (dequal(rejection, before.latest?.rejection)) return isNewPrompt ? { ...before, prompt } : before;

  const latest = attributeToPrompt(rejection, prompt, before.prompt.identity);
  const namesAnother = rejection !== undefined && isForAnother(rejection, prompt.promptId);
  return { prompt, latest, latestOwn: namesAnother ? before.latestOwn : latest };
}

/** Reads the host's `error`, which counts when it changes by value. Between two prompts, `shown` has no identity. */
export function useRejections(error: unknown, shown: PromptIds): Rejections {
  const { identity } = shown;
  const dialog = useContext(DialogContext);
  useEffect(() => {
    if (identity !== undefined) dialog?.setLatest(identity);
  }, [dialog, identity]);

  const rejection = error ? readRejection(error) : undefined;
  const [before, setHistory] = useState((): History => {
    // An error that is there when a dialog opens again came before this prompt did.
    const latest = attributeToPrompt(rejection, shown, dialog?.identityBeforeClose() ?? identity);
    return { prompt: shown, latest, latestOwn: latest };
  });
  const history = advance(before, shown, rejection);
  if (history !== before) setHistory(history);

  const { latest, latestOwn } = history;
  const isOnScreen = identity !== undefined && latestOwn?.identity === identity;
  return { latest, forShownPrompt: isOnScreen ? latestOwn.rejection : undefined };
}

/** Tells the store and the memory of each new rejection, and the store of an `error` that the host has cleared. */
export function useReportRejections(
  { latest, forShownPrompt }: Rejections,
  store: Store | undefined,
  active: ActivePrompt | undefined,
  memory: OrderMemory | undefined,
): void {
  useWhenChanged([latest, memory], () => {
    if (latest && memory) noteRejection(memory, latest.rejection, latest.identity);
  });

  const lastStore = useRef<Store>(undefined);
  useWhenChanged([store, forShownPrompt], () => {
    if (active && forShownPrompt) recordOutcome(active, { rejection: forShownPrompt });
    // A new store has started with its rejection already.
    const isNewStore = store !== lastStore.current;
    lastStore.current = store;
    if (isNewStore) return;
    store?.report(
      forShownPrompt ? { type: "rejected", rejection: forShownPrompt } : { type: "errorCleared" },
    );
  });
}
