import { fields, name, text } from "./fields.ts";
import { idText } from "./prompt.ts";
import type { Question } from "./question.ts";
import type { Action, ActionReply, Envelope, FlatReply, PromptId } from "./types.ts";

export type AnyReply = ActionReply | FlatReply;

export function wrap(envelope: Envelope | undefined, promptId: PromptId, output: Action["output"]): AnyReply {
  if (envelope === "flat") return { promptId, output };
  const action: Action =
    output.type === "scryDecision" ? { type: "scry", output } : { type: "reorder", output };
  return { kind: "response", promptId, action };
}

/** A reply's piles, as positions in the question's items. Nothing, unless it is a whole answer to this prompt. */
export function unwrap(reply: AnyReply, promptId: PromptId, question: Question): number[][] | undefined {
  const { output } = "action" in reply ? reply.action : reply;
  const ids = output.type === "scryDecision" ? output.zoneCardIds : [output.orderedIds];
  const positions = new Map(question.items.map(({ id }, position) => [id, position]));
  const piles = ids.map((pile) => pile.map((id) => positions.get(id)!));
  const whole = ids.flat().every((id) => positions.delete(id)) && positions.size === 0;
  const fits = whole && piles.length === question.zones.length;
  return fits && idText(reply.promptId) === idText(promptId) ? piles : undefined;
}

/** Why an answer was not taken. Fields that were not given are `""`. */
export interface Rejection {
  message: string;
  code: string;
  promptId: string;
}

/** Reads an engine's error, or whatever a host's `onSubmit` threw. */
export function readRejection(error: unknown): Rejection {
  const { message = error, code, promptId } = fields(error);
  return { message: text(message), code: name(code), promptId: name(promptId) };
}

/** Whether a rejection names a prompt other than this one. */
export function isForAnother(rejection: Rejection, promptId: string | undefined): boolean {
  return rejection.promptId !== "" && promptId !== undefined && rejection.promptId !== promptId;
}
