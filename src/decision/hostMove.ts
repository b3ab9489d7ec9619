// The host's own `move`, whose arguments come from outside the kit.
import type { Place } from "../model/piles.ts";
import { verdictOn, type Play, type Table } from "../model/table.ts";
import type { Question } from "../protocol/question.ts";

function reportNoMove(reason: string): undefined {
  globalThis.reportError?.(new Error(`mtg-prompt-kit: move() did nothing, since ${reason}.`));
  return undefined;
}

/**
 * The play for `move(id, to)`. Arguments of the wrong type throw. An id or a pile that the prompt lacks, or a move
 * that a rule forbids, is only reported: a sound host can ask for one too, with a drop that the player aimed badly.
 */
export function readHostMove(table: Table, question: Question, id: string, to: Place): Play | undefined {
  const { pile, index } = { ...to };
  if (!Number.isInteger(pile) || typeof index !== "number" || Number.isNaN(index)) {
    throw new Error(
      "mtg-prompt-kit: move(id, { pile, index }) needs a whole number as pile, and a number as index.",
    );
  }
  const key = [...question.items.keys()].find((position) => question.items[position]?.id === id);
  if (key === undefined) return reportNoMove(`this prompt has no item "${id}"`);
  if (!(pile in question.zones)) return reportNoMove(`this prompt has no pile ${pile}`);
  const { refusal } = verdictOn(table, question, key, pile);
  const zone = question.zones[pile];
  if (refusal === "refused") return reportNoMove(`the bin "${zone}" does not accept "${id}"`);
  if (refusal === "full") return reportNoMove(`the bin "${zone}" is full`);
  return { type: "moveItem", key, to: { pile, index } };
}
