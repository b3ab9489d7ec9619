import JSON5 from "json5";
import { findPrompt, type Finding } from "./findPrompt.ts";

const FENCED = /^(\s*)```\w*(.*)```\s*$/s;

/**
 * Reads a prompt, a message that holds one, or a bare `input`. JSON5 also takes what source code and
 * consoles give: comments, bare keys, single quotes and trailing commas.
 */
export function readPrompt(text: string): Finding {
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
  return typeof value === "string" && value.trimStart().startsWith("{")
    ? readPrompt(value)
    : findPrompt(value);
}
