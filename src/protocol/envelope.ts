import * as v from "valibot";
import { check, record, string, type Checked } from "./problem.ts";
import type { Action, ActionReply, Envelope, FlatReply, PromptId } from "./types.ts";

const schema = v.pipe(
  record,
  v.object({ input: v.pipe(record, v.object({ type: string })) }),
  v.transform(({ input }) => input.type),
);

/** The `input.type` of a wire prompt. */
export function readPromptType(prompt: unknown): Checked<string> {
  return check(schema, prompt, "prompt");
}

export function wrap(
  envelope: Envelope,
  promptId: PromptId,
  output: Action["output"],
): ActionReply | FlatReply {
  if (envelope === "flat") return { promptId, output };
  const action: Action =
    output.type === "scryDecision" ? { type: "scry", output } : { type: "reorder", output };
  return { kind: "response", promptId, action };
}
