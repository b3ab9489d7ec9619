import { useEffect } from "react";
import type { State } from "./state.ts";
import type { Store } from "./store.ts";

/** A closed socket throws nothing, so a prompt that is still up this long after Confirm can be answered again. */
const PATIENCE = 2000;
const TICK = 100;

/** Whether the player can see the prompt. `PromptRoot` answers for its element; a canvas is taken on trust. */
export interface Sight {
  isSeen: () => boolean;
  watch: (isSeen: () => boolean) => void;
}

export function createSight(): Sight {
  let rootIsSeen = (): boolean => true;
  return {
    isSeen: () => globalThis.document?.visibilityState !== "hidden" && rootIsSeen(),
    watch(isSeen) {
      rootIsSeen = isSeen;
    },
  };
}

export function useTimers(store: Store | undefined, state: State | undefined, sight: Sight): void {
  const waitingOn = state?.submission.phase === "sent" && state.submission;
  useEffect(() => {
    if (!waitingOn) return undefined;
    const timer = setTimeout(() => store!.report({ type: "silence" }), PATIENCE);
    return () => clearTimeout(timer);
  }, [store, waitingOn]);

  const counting = state?.countdown !== undefined;
  useEffect(() => {
    if (!counting) return undefined;
    // Activity ends this effect while it hides the prompt, and that time was not seen either.
    store!.tick(0, false);
    const timer = setInterval(() => store!.tick(TICK, sight.isSeen()), TICK);
    return () => clearInterval(timer);
  }, [store, counting, sight]);
}
