import * as v from "valibot";
import { text } from "./cosmetic.ts";
import { MAX_ITEMS } from "./limits.ts";
import { check, record, string } from "./problem.ts";
import { ask, boundedList, typeField, type PromptType } from "./question.ts";
import { hasEngineDescription } from "./route.ts";
import { areTriggers } from "./triggers.ts";
import type { Card, ReorderOutput } from "./types.ts";

const item = v.pipe(record, v.object({ id: string, card: v.optional(v.unknown()), oracle: text }));

const schema = v.pipe(
  record,
  v.object({
    type: typeField("reorder"),
    presentation: v.optional(v.unknown()),
    items: boundedList(item, MAX_ITEMS),
  }),
);

export const reorder: PromptType<ReorderOutput> = {
  name: "reorder",
  read(input) {
    const { value, fault } = check(schema, input, "input");
    if (fault) return { fault };
    const entries = value.items.map(({ id, card, oracle }) => ({
      id,
      oracle,
      card: v.is(record, card) ? (card as unknown as Card) : { id },
    }));
    const triggers = !hasEngineDescription(value.presentation) && areTriggers(entries);
    return ask(triggers ? "triggers" : "cards", value.presentation, entries, ["order"]);
  },
  answer: (piles) => ({ type: "reorderDecision", orderedIds: piles.flat() }),
};
