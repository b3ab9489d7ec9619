// The two things that happen with time alone: the offer to answer again, and a standing order's countdown.
import { useEffect } from "react";
import type { OpenPrompt } from "./decision.ts";
import type { Sight } from "./sight.ts";

/** A closed socket throws nothing, so a prompt that is still up this many milliseconds after Confirm can be answered again. */
const PATIENCE_MS = 2000;
/** The step of a countdown. */
const TICK_MS = 100;

export function useSilenceTimer(open: OpenPrompt | undefined): void {
  const store = open?.store;
  const submission = open?.state.submission;
  useEffect(() => {
    if (!store || submission?.phase !== "sent") return undefined;
    const timer = setTimeout(() => store.report({ type: "silence" }), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [store, submission]);
}

export function useCountdown(open: OpenPrompt | undefined, sight: Sight): void {
  const store = open?.store;
  const isCounting = open?.state.countdown !== undefined && !open.objection;
  useEffect(() => {
    if (!store || !isCounting) return undefined;
    // React's Activity ends this effect while it hides the prompt. That time was not seen, so the count starts over.
    store.tick(0, false);
    const timer = setInterval(() => store.tick(TICK_MS, sight.isSeen()), TICK_MS);
    return () => clearInterval(timer);
  }, [store, isCounting, sight]);
}
