import { fields, name, text } from "./fields.ts";
import type { Action, ActionReply, Envelope, FlatReply, PromptId } from "./types.ts";

export type AnyReply = ActionReply | FlatReply;

export function wrap(envelope: Envelope | undefined, promptId: PromptId, output: Action["output"]): AnyReply {
  if (envelope === "flat") return { promptId, output };
  const action: Action =
    output.type === "scryDecision" ? { type: "scry", output } : { type: "reorder", output };
  return { kind: "response", promptId, action };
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
