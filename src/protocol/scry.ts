import { MAX_ITEMS, MAX_ZONES } from "./limits.ts";
import { needList, needRecord, needString, refuse } from "./problem.ts";
import { ask, promptType, type PromptType } from "./question.ts";
import type { Card, ScryOutput } from "./types.ts";

export const scry: PromptType<ScryOutput> = promptType(
  "scry",
  ({ cards, zones: given, presentation }) => {
    const entries = needList(cards, "input.cards", MAX_ITEMS, (card, field) => ({
      id: needString(needRecord(card, field)["id"], `${field}.id`),
      card: card as Card,
      oracle: "",
    }));
    const zones = needList(given ?? [], "input.zones", MAX_ZONES, needString);
    if (entries.length > 0 && zones.length === 0) refuse("noZones", "input.zones");
    return ask("scry", presentation, entries, zones);
  },
  (piles) => ({ type: "scryDecision", zoneCardIds: piles }),
);
