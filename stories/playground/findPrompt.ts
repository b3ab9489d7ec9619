import type { WirePrompt } from "mtg-prompt-kit";
import { isRecord, type Fields } from "./record.ts";

export type Finding = { prompt: WirePrompt; cause?: undefined } | { prompt?: undefined; cause: string };

/** Deeper than any envelope. Without a limit, a deeply nested paste would overflow the stack. */
const MAX_WRAPPERS = 8;

/** What a prompt has beside its `input`. */
const ENVELOPE = ["promptId", "decidingPlayerId", "sourceCard", "sourceAbilityText"];

/** A relay may have an `action` or an `output` of its own, so those names alone tell nothing. */
function isReply(value: Fields): boolean {
  const { type, kind, action, output } = value;
  return (
    kind === "response" ||
    (typeof type === "string" && type.endsWith("Decision")) ||
    (isRecord(action) && "output" in action) ||
    (isRecord(output) && !holdsPrompt(output, 0)) ||
    "orderedIds" in value ||
    "zoneCardIds" in value
  );
}

/** A relay may send its message as a string. Any other string is left as it is. */
function decoded(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** A list of `cards` is no sure sign, as a game's state has those too. */
function holdsPrompt(content: unknown, depth: number): boolean {
  const value = decoded(content);
  if (!isRecord(value) || depth > MAX_WRAPPERS) return false;
  if (isRecord(value["input"]) || value["type"] === "reorder" || value["type"] === "scry") return true;
  return Object.values(value).some((inner) => holdsPrompt(inner, depth + 1));
}

/** The type that an input's list tells, if it has just one of the two. */
function typeByList(input: Fields): "reorder" | "scry" | undefined {
  if ("items" in input && "cards" in input) return undefined;
  if ("items" in input) return "reorder";
  return "cards" in input ? "scry" : undefined;
}

/** What a value that is no object is, as in "This is a list". */
function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return value === null ? "null" : `a ${typeof value}`;
}

/** The two prompt components take an input with no `type`, so people have such inputs to paste. */
function withType(prompt: Fields, input: Fields): Finding {
  const type = input["type"] ?? typeByList(input);
  if (type === undefined && "items" in input) {
    return {
      cause:
        'This input has both "items" and "cards", and no "type". Keep "items" for a reorder, or "cards" for a scry.',
    };
  }
  // What else is wrong inside an input is for the kit to say.
  return { prompt: { ...prompt, input: { ...input, type } } as WirePrompt };
}

function splitEnvelope(value: Fields): [envelope: Fields, rest: Fields] {
  const fields = Object.entries(value);
  return [
    Object.fromEntries(fields.filter(([name]) => ENVELOPE.includes(name))),
    Object.fromEntries(fields.filter(([name]) => !ENVELOPE.includes(name))),
  ];
}

/** Finds the prompt in a bare `input`, or under whatever a relay or a store has wrapped around it. */
export function findPrompt(value: unknown, depth = 0): Finding {
  if (depth > MAX_WRAPPERS) return { cause: "This is nested too deeply. Paste the prompt alone." };
  if (!isRecord(value)) return { cause: `This is ${describe(value)}. Paste one prompt, which is an object.` };
  const [envelope, rest] = splitEnvelope(value);
  const inside = (field: string): Finding => {
    const inner = decoded(value[field]);
    if (!isRecord(inner)) {
      return {
        cause: `The field "${field}" is ${describe(inner)}. It must hold one prompt, which is an object.`,
      };
    }
    const found = findPrompt(inner, depth + 1);
    // A relay may keep the id for itself, and wrap only the input.
    return found.prompt ? { prompt: { ...envelope, ...found.prompt } } : found;
  };
  if (isRecord(decoded(value["prompt"]))) return inside("prompt");

  const { input, kind, type } = value;
  if (isRecord(input) && !isReply(input)) return withType(value, input);
  if ("input" in value && !isRecord(input)) return { cause: 'The field "input" is not an object.' };
  if ("payload" in value) return inside("payload");
  if (isRecord(input) || isReply(value))
    return { cause: "This is a reply. Paste the prompt that it answers." };

  const [wrapper, second] = Object.keys(value).filter((field) => holdsPrompt(value[field], depth + 1));
  if (second !== undefined) return { cause: `Both "${wrapper}" and "${second}" hold a prompt. Paste one.` };
  if (wrapper !== undefined) return inside(wrapper);

  const hasList = "items" in value || "cards" in value;
  // Beside an input's own list, a "prompt" that is no object is only some words for the player.
  if ("prompt" in value && !hasList) return inside("prompt");
  if (typeof kind === "string") return { cause: `This is a "${kind}" message, and it holds no prompt.` };
  if (typeof type === "string" || hasList) return withType(envelope, rest);
  return { cause: 'This object has none of the fields "input", "prompt", "items" and "cards".' };
}
