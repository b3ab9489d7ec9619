// Makes a store for each prompt, in the render that the prompt arrives in, and keeps it while the prompt is the same.
import { useState } from "react";
import { idText } from "../protocol/prompt.ts";
import type { Rejection } from "../protocol/reply.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import { withMemory } from "./standing.ts";
import { startState } from "./state.ts";
import { createStore, type Store } from "./store.ts";

/** What is kept for as long as one prompt stays. */
interface Kept {
  /** That of the prompt, even one that cannot be answered. */
  identity?: string | undefined;
  /** That of the last prompt that could be answered. */
  lastAnswerable?: string | undefined;
  /** There is none for a prompt that cannot be answered. */
  store?: Store;
}

/** `isLive` is false on a server and during hydration. */
export function useStore(
  identity: string | undefined,
  requested: ActivePrompt | undefined,
  rejection: Rejection | undefined,
  isLive: boolean,
): Store | undefined {
  function beginAfter({ lastAnswerable }: Kept): Kept {
    if (!requested) return { identity, lastAnswerable };
    const comesAgain = idText(requested.promptId) !== undefined && identity === lastAnswerable;
    const start = startState(requested, rejection, comesAgain);
    // A server knows no stored orders, and hydration must draw what the server drew.
    const store = createStore(isLive ? withMemory(start, requested) : start);
    return { identity, lastAnswerable: identity, store };
  }

  const [before, setKept] = useState(() => beginAfter({}));
  if (before.identity === identity) return before.store;
  const kept = beginAfter(before);
  setKept(kept);
  return kept.store;
}
