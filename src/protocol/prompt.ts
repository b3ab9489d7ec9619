import { withoutNumbers } from "./oracle.ts";
import { check, needRecord, needString, type Fault } from "./problem.ts";
import type { PromptType, Question } from "./question.ts";
import { reorder } from "./reorder.ts";
import { scry } from "./scry.ts";
import type { Action, PromptId, WirePrompt } from "./types.ts";

/** A wire prompt, checked. With neither a question nor a fault, it is of another type, or there is none. */
export interface ReadPrompt {
  /** Its `input.type`. */
  type?: string | undefined;
  known?: PromptType<Action["output"]> | undefined;
  question?: Question | undefined;
  fault?: Fault | undefined;
  /** Equal for two prompts exactly when the player's work on one holds for the other. */
  identity?: string | undefined;
}

function typeOf(prompt: unknown): string {
  const input = needRecord(needRecord(prompt, "prompt")["input"], "prompt.input");
  return needString(input["type"], "prompt.input.type");
}

/** Engines send a number where their types promise a string, so ids are compared as text. */
export function idText(promptId: PromptId): string | undefined {
  return typeof promptId === "number" || typeof promptId === "string" ? String(promptId) : undefined;
}

/**
 * An engine that sends a prompt again may shuffle its items and renumber their notes. Without an id, nothing
 * says that such a prompt is not the next one.
 */
function identify({ subject, zones, items }: Question, hasId: boolean): unknown {
  const wordings = items.map(({ name, cue, oracle, text }) =>
    JSON.stringify([
      name,
      cue && hasId ? [cue.rules, cue.targeting, cue.notes.map(withoutNumbers)] : oracle || text,
    ]),
  );
  // A long pile is mostly copies, so each wording is given once, and then by its number.
  const distinct = [...new Set(wordings)].sort();
  const numbers = new Map(distinct.map((wording, number) => [wording, number]));
  const contents = items.map(({ id, card }, at) =>
    JSON.stringify([id, typeof card.id === "string" && card.id, numbers.get(wordings[at]!)]),
  );
  return [subject, zones, distinct, (hasId ? contents.sort() : contents).join()];
}

/** With `only`, the input is read as that type, and may leave its `type` out. */
export function readPrompt(prompt: WirePrompt | null | undefined, only?: "reorder" | "scry"): ReadPrompt {
  if (prompt === null || prompt === undefined) return {};
  const { value: type, fault: unreadable } = check(() => only ?? typeOf(prompt));
  const known = [reorder, scry].find(({ name }) => name === type);
  const { value: question, fault } = known?.read(prompt.input) ?? { fault: unreadable };
  const id = idText(prompt.promptId);
  const identity = JSON.stringify([id, type, question ? identify(question, id !== undefined) : fault]);
  return { type, known, question, fault, identity };
}
