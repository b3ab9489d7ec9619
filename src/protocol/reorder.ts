import { isRecord, text } from "./cosmetic.ts";
import { MAX_ITEMS } from "./limits.ts";
import { needList, needRecord, needString } from "./problem.ts";
import { ask, promptType, type PromptType } from "./question.ts";
import { hasEngineDescription } from "./route.ts";
import { areTriggers } from "./triggers.ts";
import type { Card, ReorderOutput } from "./types.ts";

export const reorder: PromptType<ReorderOutput> = promptType(
  "reorder",
  ({ items, presentation }) => {
    const entries = needList(items, "input.items", MAX_ITEMS, (item, field) => {
      const { id: given, card, oracle } = needRecord(item, field);
      const id = needString(given, `${field}.id`);
      return { id, oracle: text(oracle), card: isRecord(card) ? (card as unknown as Card) : { id } };
    });
    const triggers = !hasEngineDescription(presentation) && areTriggers(entries);
    return ask(triggers ? "triggers" : "cards", presentation, entries, ["order"]);
  },
  (piles) => ({ type: "reorderDecision", orderedIds: piles.flat() }),
);
