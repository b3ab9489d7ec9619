import { defaultLabels, type WirePrompt } from "mtg-prompt-kit";
import { isRecord, type Fields } from "./record.ts";

const SHOWN = `so it shows as "${defaultLabels.unnamed}"`;

function ofCard(card: Fields, field: string): string | undefined {
  const { identity, name } = card;
  if (name || (isRecord(identity) && identity["name"])) return undefined;
  return `${field} has no "name" or "identity.name", ${SHOWN}.`;
}

function ofItem({ card }: Fields, field: string): string | undefined {
  if (isRecord(card)) return ofCard(card, `${field}.card`);
  return `${field} has no "card" object, ${SHOWN}. An item is { "id", "card": { "id", "name" } }.`;
}

/** The kit lets a player answer with nameless cards, and says nothing. This says why the first of them is nameless. */
export function explainUnnamedCard(prompt: WirePrompt): string | undefined {
  const input: Fields = { ...prompt.input };
  if (input["type"] !== "reorder" && input["type"] !== "scry") return undefined;
  const [list, explain] = input["type"] === "reorder" ? ["items", ofItem] : ["cards", ofCard];
  const entries = input[list];
  // The kit refuses anything else, and gives its own reason.
  if (
    !Array.isArray(entries) ||
    !entries.every((entry) => isRecord(entry) && typeof entry["id"] === "string")
  )
    return undefined;
  return entries.map((entry, index) => explain(entry, `input.${list}[${index}]`)).find(Boolean);
}
