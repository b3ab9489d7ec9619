import { defaultLabels, type WirePrompt } from "mtg-prompt-kit";
import { isRecord, type Fields } from "./record.ts";

const SHOWN = `so it shows as "${defaultLabels.unnamed}"`;

function hasName({ identity, name }: Fields): boolean {
  return Boolean(name || (isRecord(identity) && identity["name"]));
}

function ofCard(card: Fields, field: string): string | undefined {
  if (hasName(card)) return undefined;
  return `${field} has no "name" or "identity.name", ${SHOWN}.`;
}

function ofItem(item: Fields, field: string): string | undefined {
  const { card } = item;
  if (isRecord(card)) return ofCard(card, `${field}.card`);
  // The kit takes an item that has no card for a card itself.
  if (hasName(item)) return undefined;
  return `${field} has no "card" object and no "name", ${SHOWN}. An item is { "id", "card": { "id", "name" } }.`;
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
