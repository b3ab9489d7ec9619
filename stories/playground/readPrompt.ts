import JSON5 from "json5";
import type { WirePrompt } from "mtg-prompt-kit";

export type Reading = { prompt: WirePrompt; cause?: undefined } | { prompt?: undefined; cause: string };

const FENCED = /^(\s*)```\w*(.*)```\s*$/s;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function unwrap(value: unknown): Reading {
  if (!isRecord(value)) {
    const found = Array.isArray(value) ? "a list" : value === null ? "null" : `a ${typeof value}`;
    return { cause: `This is ${found}. Paste one prompt, which is an object.` };
  }
  if ("prompt" in value) return unwrap(value["prompt"]);

  const { input, kind, type } = value;
  if (isRecord(input)) {
    const typed = { ...input, type: input["type"] ?? typeOf(input) };
    // What is wrong inside an input is for the kit to say.
    return { prompt: { ...value, input: typed } as WirePrompt };
  }
  if ("input" in value) return { cause: 'The field "input" is not an object.' };
  if ("action" in value || "output" in value)
    return { cause: "This is a reply. Paste the prompt that it answers." };
  if (typeof kind === "string") return { cause: `This is a "${kind}" message, and it holds no prompt.` };
  if (typeof type === "string" || typeOf(value)) return unwrap({ input: value });
  return { cause: 'This object has none of the fields "input", "prompt", "items" and "cards".' };
}

/** The two prompt components take an input with no `type`, so people have such inputs to paste. */
function typeOf(input: Record<string, unknown>): string | undefined {
  if ("items" in input === "cards" in input) return undefined;
  return "items" in input ? "reorder" : "scry";
}

/**
 * Reads a prompt, a `{ kind: "prompt", prompt }` message or a bare `input`. JSON5 also takes what source code and
 * consoles give: comments, bare keys, single quotes and trailing commas.
 */
export function readPrompt(text: string): Reading {
  if (!text.trim()) return { cause: "There is nothing here yet. Paste a prompt." };
  let value: unknown;
  try {
    // Blank lines stay, so that an error names the line that is on screen.
    value = JSON5.parse(text.replace(FENCED, "$1$2"));
  } catch (error) {
    const reason = (error as Error).message
      .replace("JSON5: ", "")
      .replace(/(\d+):(\d+)$/, "line $1, column $2");
    return { cause: `This is not JSON: ${reason}.` };
  }
  // A log that prints a message as a string adds a layer of quotes.
  return typeof value === "string" && value.trimStart().startsWith("{") ? readPrompt(value) : unwrap(value);
}
