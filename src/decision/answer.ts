// The way from the player's piles to an answer, and from an answer back to piles.
import { deal } from "../model/deal.ts";
import { toItems, toPiles, type Piles } from "../model/piles.ts";
import { findBreach, inAnswerOrder, ruleOf } from "../model/rules.ts";
import { attempt, callHost } from "../protocol/attempt.ts";
import { cut, MAX_ITEMS, MAX_NAME, MAX_ZONES, name, type Fields } from "../protocol/fields.ts";
import type { Item } from "../protocol/items.ts";
import {
  check,
  needList,
  needRecord,
  needString,
  refuse,
  refuseRule,
  type Checked,
} from "../protocol/problem.ts";
import { idText } from "../protocol/prompt.ts";
import type { Question } from "../protocol/question.ts";
import { wrap, type AnyReply } from "../protocol/reply.ts";
import { reverseIf, isReversed, mustAsk } from "../protocol/route.ts";
import type { PromptId } from "../protocol/types.ts";
import type { ActivePrompt, AnswerablePrompt } from "./activePrompt.ts";
import type { AnyOptions, DecisionPile } from "./options.ts";

function toDecisionItem(item: Item): DecisionPile["items"][number] {
  return {
    id: item.id,
    // An equal copy of the prompt makes no new piles, so the card is looked up when it is asked for.
    get card() {
      return item.card;
    },
    oracle: item.oracle || undefined,
  };
}

export function toDecisionPiles(piles: Piles, question: Question): DecisionPile[] {
  const items = toItems(inAnswerOrder(question, piles), question.items);
  return question.zones.map((zone, pile) => {
    const decisionPile: DecisionPile = { zone, items: (items[pile] ?? []).map(toDecisionItem) };
    const { min, max } = ruleOf(question, pile);
    if (min > 0) decisionPile.min = min;
    if (max < Infinity) decisionPile.max = max;
    return decisionPile;
  });
}

/** What the host's `validate` says against these piles. It gets a copy, which it is free to sort. */
export function objectionTo(piles: Piles, { question, options }: ActivePrompt): string | undefined {
  const message = callHost(() => options.validate?.(toDecisionPiles(piles, question)));
  return typeof message === "string" && message !== "" ? message : undefined;
}

/** A new reply each time, so that a host that changes one cannot spoil the next. */
export function toAnswer(
  piles: Piles,
  reversed: boolean,
  { question, promptType, promptId }: Pick<AnswerablePrompt, "question" | "promptType" | "promptId">,
  envelope: AnyOptions["envelope"],
): AnyReply {
  const ids = toItems(inAnswerOrder(question, piles), question.items).map((pile) => pile.map(({ id }) => id));
  return wrap(envelope, promptId, promptType.answer(reverseIf(ids, reversed)));
}

/** The output inside a reply in either envelope. It refuses a reply to another prompt. */
function readOutput(answer: unknown, field: string, { promptType, promptId }: AnswerablePrompt): Fields {
  const reply = needRecord(answer, field);
  const itsId = idText(reply["promptId"] as PromptId);
  if (itsId !== idText(promptId)) {
    refuse(itsId === undefined ? "missing" : "wrongPrompt", `${field}.promptId`, name(itsId));
  }
  const output = needRecord(needRecord(reply["action"] ?? reply, field)["output"], field);
  const { type } = promptType.answer([]);
  if ((output["type"] ?? type) !== type) refuse("wrongType", `${field}.type`, name(output["type"]));
  return output;
}

/** An output's ids as positions in the question, pile by pile. It refuses an output that does not have each id once. */
function readPositions(output: Fields, field: string, { question }: AnswerablePrompt): number[][] {
  const { items, zones, subject } = question;
  const unplaced = new Map(items.map(({ id }, position) => [id, position]));

  function readId(entry: unknown, entryField: string): number {
    const id = needString(entry, entryField);
    const position = unplaced.get(id);
    if (position === undefined) {
      const isInPrompt = items.some((item) => item.id === id);
      refuse(isInPrompt ? "duplicateId" : "unknownId", entryField, cut(id, MAX_NAME));
    }
    unplaced.delete(id);
    return position;
  }

  const readPile = (ids: unknown, pileField: string): number[] => needList(ids, pileField, MAX_ITEMS, readId);
  const piles =
    subject === "scry"
      ? needList(output["zoneCardIds"], `${field}.zoneCardIds`, MAX_ZONES, readPile)
      : [readPile(output["orderedIds"], `${field}.orderedIds`)];
  if (piles.length !== zones.length) refuse("wrongPiles", field, String(zones.length));
  const [missingId] = unplaced.keys();
  if (missingId !== undefined) refuse("missingId", field, cut(missingId, MAX_NAME));
  return piles;
}

/** Refuses piles that break a `max` or an `accepts`. A `min` may be unmet, since work in progress falls short of it. */
function checkRules(piles: Piles, field: string, question: Question): void {
  const breach = findBreach(question, piles);
  if (!breach) return;
  const zone = name(question.zones[breach.pile]);
  const item = breach.position === undefined ? undefined : question.items[breach.position];
  refuseRule("answer", field, item ? `${zone}: ${item.name || cut(item.id, MAX_NAME)}` : zone);
}

/** The piles that gave this answer, or why it is no answer to this prompt. It comes from storage or a socket, and may be anything. */
function readAnswer(answer: unknown, field: string, prompt: AnswerablePrompt): Checked<Piles> {
  return check(() => {
    const positions = readPositions(readOutput(answer, field, prompt), field, prompt);
    const piles = toPiles(reverseIf(positions, isReversed(prompt.route)));
    checkRules(piles, field, prompt.question);
    return piles;
  });
}

/** The piles of a `defaultAnswer`, if there is one that fits. */
export function readDefaultAnswer(active: ActivePrompt): Piles | undefined {
  const { defaultAnswer } = active.options;
  // Where the player is asked where the cards go, the answer does not hold their choice, and could be read either way up.
  if (!defaultAnswer || mustAsk(active.route)) return undefined;
  return attempt(() => readAnswer(defaultAnswer, "defaultAnswer", active).value);
}

/** The piles of a `shownAnswer`. With none yet, they are the engine's. */
export function readShownAnswer(active: ActivePrompt): Checked<Piles> {
  const { shownAnswer } = active.options;
  if (shownAnswer === null) return { value: deal(active.question) };
  return readAnswer(shownAnswer, "shownAnswer", active);
}
