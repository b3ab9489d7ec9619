import * as v from "valibot";
import { MAX_ITEMS, MAX_ZONES } from "./limits.ts";
import { check, record, string } from "./problem.ts";
import { ask, boundedList, typeField, type PromptType } from "./question.ts";
import type { ScryInput, ScryOutput } from "./types.ts";

const schema = v.pipe(
  record,
  v.object({
    type: typeField("scry"),
    cards: boundedList(v.pipe(record, v.object({ id: string })), MAX_ITEMS),
    zones: v.nullish(boundedList(string, MAX_ZONES), []),
  }),
);

export const scry: PromptType<ScryOutput> = {
  name: "scry",
  read(input) {
    const { value, fault } = check(schema, input, "input");
    if (fault) return { fault };
    const { cards, presentation } = input as ScryInput;
    if (cards.length > 0 && value.zones.length === 0) {
      return { fault: { code: "noZones", field: "input.zones", detail: "" } };
    }
    const entries = cards.map((card) => ({ id: card.id, card, oracle: "" }));
    return ask("scry", presentation, entries, value.zones);
  },
  answer: (piles) => ({ type: "scryDecision", zoneCardIds: piles }),
};
