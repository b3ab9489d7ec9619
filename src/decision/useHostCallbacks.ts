// The host's callbacks that follow from a render, and not from one act of the player's.
import { describeFault } from "../labels/faults.ts";
import { attempt, callHost } from "../protocol/attempt.ts";
import type { ReadPrompt } from "../protocol/prompt.ts";
import { isReversed, readEngine } from "../protocol/route.ts";
import { toAnswer } from "./answer.ts";
import type { DrawablePrompt } from "./decision.ts";
import { useWhenChanged } from "./hooks.ts";
import type { AnyOptions } from "./options.ts";

/** Calls `onInvalid` once for each prompt and fault. */
export function useOnInvalid({ identity, fault }: ReadPrompt, { onInvalid, labels }: AnyOptions): void {
  useWhenChanged([identity, JSON.stringify(fault)], () => {
    if (!fault) return;
    const message = attempt(() => labels?.invalid?.(fault)) ?? describeFault(fault);
    callHost(() => onInvalid?.({ ...fault, message }));
  });
}

/** A misspelt engine is taken for `"auto"`, which may leave an order uncorrected, so the host is told. */
export function useEngineCheck({ engine }: AnyOptions): void {
  useWhenChanged([engine], () => {
    if (readEngine(engine)) return;
    const message = `mtg-prompt-kit: the engine "${engine}" is unknown. Use "auto", "forge" or "spec".`;
    globalThis.reportError?.(new Error(message));
  });
}

/** Calls `onChange` when a prompt starts, and whenever its answer may have changed. */
export function useOnChange(drawable: DrawablePrompt | undefined, isLive: boolean): void {
  const piles = drawable?.state.table.piles;
  const reversed = drawable !== undefined && isReversed(drawable.active.route, drawable.state.onTop);
  // A server draws triggers in the engine's order. A host would keep that as the player's work, in place of the remembered one.
  const awaitsMemory =
    !isLive &&
    drawable?.active.options.memory !== undefined &&
    drawable.active.question.subject === "triggers";

  // A bin with no order is answered in the engine's order, so a change of `ordered` can change the answer.
  const orderedBins = drawable?.state.rules.map(({ isOrdered }) => isOrdered).join();

  useWhenChanged([piles, reversed, orderedBins, awaitsMemory, drawable?.isSpectator], () => {
    if (!drawable || !piles || awaitsMemory) return;
    const { onChange, envelope } = drawable.active.options;
    callHost(() => onChange?.(toAnswer(piles, reversed, drawable.active, envelope)));
  });
}
