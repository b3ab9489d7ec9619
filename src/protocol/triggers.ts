import type { Entry } from "./items.ts";

/** A triggered ability opens with one of three words, after an ability word such as "Landfall —" at most. */
const TRIGGER = /^(?:[^—.\n]{1,40}— ?)?(?:When|Whenever|At) /;

/**
 * The wire does not say what is being ordered. Triggers have an oracle and an id other than their card's.
 * Some hosts give a trigger its card's id, and then only the wording tells.
 */
export function areTriggers(entries: readonly Entry[]): boolean {
  return (
    entries.some(({ id, card, oracle }) => oracle !== "" && id !== card.id) ||
    (entries.length > 0 && entries.every(({ oracle }) => TRIGGER.test(oracle)))
  );
}
