import type { Action, ActionReply, PromptId, WirePrompt } from "../protocol/types.ts";

function refuse(reason: string): never {
  throw new Error(`toForgeReply: ${reason}.`);
}

/** The protocol's types make the id an optional string, and the engine sends and takes a number. */
function numberOf(promptId: PromptId): number {
  const id = typeof promptId === "string" && /^\d+$/.test(promptId) ? Number(promptId) : promptId;
  if (typeof id === "number" && Number.isSafeInteger(id)) return id;
  return refuse(`Forge needs a whole number as promptId, not ${JSON.stringify(promptId)}`);
}

/** Forge repairs a missing or unknown id without a word, which changes the game. */
function requireEachOnce(asked: readonly { id: string }[], answered: readonly string[]): void {
  const ids = new Set(answered);
  if (answered.length !== asked.length || !asked.every(({ id }) => ids.has(id))) {
    refuse("the reply must name each of the prompt's ids exactly once");
  }
}

function toForgeAction({ input }: WirePrompt, action: Action): Action {
  if (action.type === "reorder" && input.type === "reorder" && "items" in input) {
    const orderedIds = [...action.output.orderedIds];
    requireEachOnce(input.items, orderedIds);
    return { type: "reorder", output: { type: "reorderDecision", orderedIds } };
  }
  if (action.type === "scry" && input.type === "scry" && "cards" in input) {
    const zoneCardIds = action.output.zoneCardIds.map((ids) => [...ids]);
    if (zoneCardIds.length !== (input.zones?.length ?? 0))
      refuse("the reply must have one list for each zone");
    requireEachOnce(input.cards, zoneCardIds.flat());
    return { type: "scry", output: { type: "scryDecision", zoneCardIds } };
  }
  return refuse(`a "${action.type}" reply does not answer this "${input.type}" prompt`);
}

/**
 * Checks a reply against its prompt, and gives it the numeric id that Forge takes. The order is left as it is:
 * the components have already corrected it for the engine.
 *
 * Neither argument is changed.
 *
 * @throws If the reply does not belong to the prompt, or the prompt's id is not a whole number.
 * @example
 * const { promptId, action } = toForgeReply(prompt, reply);
 * engine.respond(promptId, action);
 */
export function toForgeReply(prompt: WirePrompt, reply: ActionReply): ActionReply<number> {
  if (!reply.action) refuse('the reply has no action: use the default envelope, not "flat"');
  const promptId = numberOf(prompt.promptId);
  if (String(reply.promptId) !== String(prompt.promptId)) {
    refuse(`the reply is for prompt ${reply.promptId}, not prompt ${promptId}`);
  }
  return { kind: "response", promptId, action: toForgeAction(prompt, reply.action) };
}
