// Keeps a standing order from answering one prompt twice, or from answering in a loop with an engine that rejects it.
// The record is in the memory, because a host may mount a new hook for each prompt.
import { dequal } from "dequal";
import type { OrderMemory, SettledPrompt } from "../model/memory.ts";
import { idText } from "../protocol/prompt.ts";
import { readRejection, type Rejection } from "../protocol/reply.ts";
import type { ActivePrompt } from "./activePrompt.ts";

function kindsOf({ question }: ActivePrompt): string {
  const kinds = new Set(question.items.map(({ name, rules }) => `${name}\n${rules}`));
  return [...kinds].sort().join("\n");
}

/** Leaves this prompt to the player from now on. A rejection that comes later is set on the record that it returns. */
export function settle(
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
  options.memory.settle(settled);
  return settled;
}

/** Notes the engine's error against the prompt with this `identity`, or the one that it names. That may have left the screen. */
export function noteRejection(memory: OrderMemory, rejection: Rejection, identity: string | undefined): void {
  const rejected = memory
    .settled()
    .find((settled) => settled.identity === identity || settled.promptId === rejection.promptId);
  if (rejected) rejected.rejection = rejection;
}

/** Whether a standing order must leave this prompt to the player. */
export function mustWait(active: ActivePrompt): boolean {
  const { memory, error } = active.options;
  const kinds = kindsOf(active);
  const earlier = memory?.settled().filter((settled) => settled.kinds === kinds) ?? [];

  const isSettled = earlier.some(
    ({ identity, promptId }) => promptId !== undefined && identity === active.identity,
  );
  if (isSettled) return true;

  // After a rejection these triggers wait, until the player has confirmed them again.
  const latestOutcome = earlier.find(({ rejection, isConfirmed }) => rejection || isConfirmed);
  if (latestOutcome?.rejection) return true;

  // While the host leaves an error without a promptId set, a second one in the same words could not be noticed.
  if (!error) return false;
  const uncleared = readRejection(error);
  return uncleared.promptId === "" && earlier.some(({ rejection }) => dequal(rejection, uncleared));
}
