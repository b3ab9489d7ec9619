import { isRecord, MAX_ITEMS, MAX_ZONES, text } from "./fields.ts";
import type { Entry } from "./items.ts";
import { withoutNumbers } from "./oracle.ts";
import { check, needList, needRecord, needString, refuse, type Fault } from "./problem.ts";
import { ask, definePromptType, type PromptType, type Question, type ReorderKind } from "./question.ts";
import { hasEngineDescription } from "./route.ts";
import type { Action, Card, PromptId, ReorderOutput, ScryOutput, WirePrompt } from "./types.ts";

/** A triggered ability opens with one of three words, after an ability word such as "Landfall —" at most. */
const TRIGGER = /^(?:[^—.\n]{1,40}— ?)?(?:When|Whenever|At) /;

/**
 * The wire does not say what is being ordered. Triggers have an oracle and an id other than their card's.
 * Some hosts give a trigger its card's id, and then only the wording tells.
 */
function areTriggers(entries: readonly Entry[]): boolean {
  return (
    entries.some(({ id, card, oracle }) => oracle !== "" && id !== card.id) ||
    (entries.length > 0 && entries.every(({ oracle }) => TRIGGER.test(oracle)))
  );
}

export const reorder: PromptType<ReorderOutput> = definePromptType(
  "reorder",
  ({ items, presentation }, kind) => {
    const entries = needList(items, "input.items", MAX_ITEMS, (item, field) => {
      const given = needRecord(item, field);
      const id = needString(given["id"], `${field}.id`);
      // A host may list bare cards, each of which is then its own item.
      const card = isRecord(given["card"]) ? given["card"] : given;
      return { id, oracle: text(given["oracle"]), card: card as unknown as Card };
    });
    const guess = !hasEngineDescription(presentation) && areTriggers(entries) ? "triggers" : "cards";
    // A host without types may pass anything.
    return ask(kind === "cards" || kind === "triggers" ? kind : guess, presentation, entries, ["order"]);
  },
  (piles) => ({ type: "reorderDecision", orderedIds: piles.flat() }),
);

export const scry: PromptType<ScryOutput> = definePromptType(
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

/** A wire prompt, checked. With neither a question nor a fault, it is of another type, or there is none. */
export interface ReadPrompt {
  /** Its `input.type`. */
  type?: string | undefined;
  promptType?: PromptType<Action["output"]> | undefined;
  question?: Question | undefined;
  fault?: Fault | undefined;
  /** Equal for two prompts exactly when the player's work on one holds for the other. */
  identity?: string | undefined;
}

function typeOf(prompt: unknown): string {
  const input = needRecord(needRecord(prompt, "prompt")["input"], "prompt.input");
  return needString(input["type"], "prompt.input.type");
}

/** Engines send a number where their types promise a string, so ids are compared as text. */
export function idText(promptId: PromptId): string | undefined {
  return typeof promptId === "number" || typeof promptId === "string" ? String(promptId) : undefined;
}

/**
 * An engine that sends a prompt again may shuffle its items and renumber their notes. Without an id, nothing
 * says that such a prompt is not the next one.
 */
function identify({ zones, items }: Question, hasId: boolean): unknown {
  const wordings = items.map(({ name, cue, oracle, text }) =>
    JSON.stringify([
      name,
      cue && hasId ? [cue.rules, cue.targeting, cue.notes.map(withoutNumbers)] : oracle || text,
    ]),
  );
  // A long pile is mostly copies, so each wording is given once, and then by its number.
  const distinct = [...new Set(wordings)].sort();
  const numbers = new Map(distinct.map((wording, number) => [wording, number]));
  const contents = items.map(({ id, card }, at) =>
    JSON.stringify([id, typeof card.id === "string" && card.id, numbers.get(wordings[at]!)]),
  );
  return [zones, distinct, (hasId ? contents.sort() : contents).join()];
}

/**
 * With `only`, the input is read as that type, and may leave its `type` out.
 * `kind` overrides the guess at what a reorder is of.
 */
export function readPrompt(
  prompt: WirePrompt | null | undefined,
  only?: "reorder" | "scry",
  kind?: ReorderKind,
): ReadPrompt {
  if (prompt === null || prompt === undefined) return {};
  const { value: type, fault: unreadable } = check(() => only ?? typeOf(prompt));
  const promptType = [reorder, scry].find(({ name }) => name === type);
  const { value: question, fault } = promptType?.read(prompt.input, kind) ?? { fault: unreadable };
  const id = idText(prompt.promptId);
  const identity = JSON.stringify([id, type, question ? identify(question, id !== undefined) : fault]);
  return { type, promptType, question, fault, identity };
}
