// Keeps a standing order from answering one prompt twice, or from answering in a loop with an engine that rejects it.
// The record is in the memory, because a host may mount a new hook for each prompt.
import { dequal } from "dequal";
import type { OrderMemory, SettledPrompt } from "../model/memory.ts";
import { attempt } from "../protocol/attempt.ts";
import { idText } from "../protocol/prompt.ts";
import { readRejection, type Rejection } from "../protocol/reply.ts";
import type { ActivePrompt } from "./activePrompt.ts";

/** The memory is the host's object. If it is broken, the player must still be able to answer. */
function settledIn(memory: OrderMemory | undefined): readonly SettledPrompt[] {
  return attempt(() => memory?.settled()) ?? [];
}

function kindsOf({ question }: ActivePrompt): string {
  const kinds = new Set(question.items.map(({ name, rules }) => `${name}\n${rules}`));
  return [...kinds].sort().join("\n");
}

/**
 * Records that this prompt was answered, rejected or stopped, so that no standing order answers it again. A rejection
 * that comes later is set on the record that it returns.
 */
export function recordOutcome(
  active: ActivePrompt,
  outcome: Partial<Pick<SettledPrompt, "isConfirmed" | "rejection">> = {},
): SettledPrompt | undefined {
  const { identity, promptId, question, options } = active;
  if (!options.memory || question.subject !== "triggers") return undefined;
  const settled = {
    identity,
    promptId: idText(promptId),
    kinds: kindsOf(active),
    isConfirmed: false,
    ...outcome,
  };
  const { memory } = options;
  attempt(() => memory.settle(settled));
  return settled;
}

/** Notes the engine's error against the prompt with this `identity`, or the one that it names. That may have left the screen. */
export function noteRejection(memory: OrderMemory, rejection: Rejection, identity: string | undefined): void {
  const rejected = settledIn(memory).find(
    (settled) => settled.identity === identity || settled.promptId === rejection.promptId,
  );
  if (rejected) rejected.rejection = rejection;
}

/** Whether a standing order must leave this prompt to the player. */
export function isAutoAnswerBlocked(active: ActivePrompt): boolean {
  const { memory, error } = active.options;
  const kinds = kindsOf(active);
  const earlier = settledIn(memory).filter((settled) => settled.kinds === kinds);

  // Without a `promptId`, the same triggers next turn have the same identity, and those must still answer by themselves.
  const isSettled = earlier.some(
    ({ identity, promptId }) => promptId !== undefined && identity === active.identity,
  );
  if (isSettled) return true;

  // After a rejection these triggers wait, until the player has confirmed them again.
  const latestOutcome = earlier.find(({ rejection, isConfirmed }) => rejection || isConfirmed);
  if (latestOutcome?.rejection) return true;

  // If the host never clears an error that has no `promptId`, an identical second one cannot be detected. So wait.
  if (!error) return false;
  const uncleared = readRejection(error);
  return uncleared.promptId === "" && earlier.some(({ rejection }) => dequal(rejection, uncleared));
}
