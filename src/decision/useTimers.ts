// The two things that happen with time alone: the offer to answer again, and a standing order's countdown.
import { useEffect } from "react";
import type { DrawablePrompt } from "./decision.ts";
import type { RootLink } from "./rootLink.ts";

/** A closed socket throws nothing, so a prompt that is still up this many milliseconds after Confirm can be answered again. */
const PATIENCE_MS = 2000;
/** The step of a countdown. */
const TICK_MS = 100;

export function useSilenceTimer(drawable: DrawablePrompt | undefined): void {
  const store = drawable?.store;
  const submission = drawable?.state.submission;
  useEffect(() => {
    if (!store || submission?.phase !== "sent") return undefined;
    const timer = setTimeout(() => store.report({ type: "silence" }), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [store, submission]);
}

export function useCountdown(drawable: DrawablePrompt | undefined, rootLink: RootLink): void {
  const store = drawable?.store;
  const isCounting = drawable?.state.countdown !== undefined && !drawable.objection;
  useEffect(() => {
    if (!store || !isCounting) return undefined;
    // React's Activity ends this effect while it hides the prompt. That time was not seen, so the count starts over.
    store.tick(0, { isSeen: false });
    const timer = setInterval(() => store.tick(TICK_MS, { isSeen: rootLink.isSeen() }), TICK_MS);
    return () => clearInterval(timer);
  }, [store, isCounting, rootLink]);
}
