// What was asked, where the player's work stands, and the way from that work to an answer and back.
import { deal, toItems, toPiles, type Piles } from "../model/piles.ts";
import type { Recalled } from "../model/recall.ts";
import { setTable, type Table } from "../model/table.ts";
import { attempt, notify } from "../protocol/attempt.ts";
import { cut, MAX_ITEMS, MAX_NAME, MAX_ZONES, name } from "../protocol/fields.ts";
import { check, needList, needRecord, needString, refuse, type Checked } from "../protocol/problem.ts";
import { idText } from "../protocol/prompt.ts";
import type { PromptType, Question } from "../protocol/question.ts";
import { wrap, type AnyReply, type Rejection } from "../protocol/reply.ts";
import { correct, isReversed, mustAsk, type Route } from "../protocol/route.ts";
import type { Action, PromptId } from "../protocol/types.ts";
import type { AnyOptions, DecisionPile } from "./decision.ts";
import { submit, UNSENT, type Submission } from "./submission.ts";

/** How many milliseconds a standing order is shown before it answers. */
export const COUNTDOWN = 1500;

/** A prompt that can be answered, as the host last gave it. */
export interface AnswerablePrompt {
  question: Question;
  known: PromptType<Action["output"]>;
  route: Route;
  /** As it came. Without one, nothing tells this prompt from the same question next turn. */
  promptId: PromptId;
  identity: string;
}

/** That prompt, with the host's latest options. */
export interface ActivePrompt extends AnswerablePrompt {
  options: AnyOptions;
}

/** All that changes in the life of one prompt. */
export interface State {
  table: Table;
  submission: Submission;
  /** The player's word on whether the cards go on top, where the text cannot tell. */
  onTop?: boolean | undefined;
  /** How often Confirm was pressed before that word was given. */
  reminders: number;
  /** What `validate` said at the last Confirm, if it had said nothing in a render. It does not hold the next Confirm back. */
  objectionOnConfirm?: string | undefined;
  /** It started from the host's `defaultAnswer`, which overrides memory. */
  restored: boolean;
  /** It was on screen just before, and the host may have answered it by itself. */
  comesAgain: boolean;
  /** The order that memory filled in. */
  recalled?: { piles: Piles; match: Recalled["match"] } | undefined;
  /** Whether `Always use this order` is ticked. */
  always: boolean;
  /** The standing order that ticked it, unless the player did. */
  standing?: Piles | undefined;
  /** The milliseconds left until a standing order answers. */
  countdown?: number | undefined;
}

/** A `shownAnswer` of `null` is a player's prompt if it can be sent, and else a spectator's that has no answer yet. */
export function isSpectating({ shownAnswer, onSubmit }: AnyOptions): boolean {
  return shownAnswer === null ? !onSubmit : shownAnswer !== undefined;
}

export function isFrozen({ submission }: State, { options }: ActivePrompt): boolean {
  return Boolean(options.disabled) || isSpectating(options) || submission.phase !== "open";
}

export function toDecisionPiles(piles: Piles, { zones, items }: Question): DecisionPile[] {
  const shown = toItems(piles, items);
  return zones.map((zone, pile) => ({
    zone,
    items: (shown[pile] ?? []).map(({ id, card, oracle }) => ({ id, card, oracle: oracle || undefined })),
  }));
}

/** What the host's `validate` says against these piles. It gets a copy, which it is free to sort. */
export function objectionTo(piles: Piles, { question, options }: ActivePrompt): string | undefined {
  const message = notify(() => options.validate?.(toDecisionPiles(piles, question)));
  return typeof message === "string" && message !== "" ? message : undefined;
}

/** A new reply each time, so that a host that changes one cannot spoil the next. */
export function toAnswer(
  piles: Piles,
  reversed: boolean,
  { question, known, promptId }: AnswerablePrompt,
  envelope: AnyOptions["envelope"],
): AnyReply {
  const ids = toItems(piles, question.items).map((pile) => pile.map(({ id }) => id));
  return wrap(envelope, promptId, known.answer(correct(ids, reversed)));
}

/** The screen that gave this answer, or why it is no answer to this prompt. It comes from storage or a socket, and may be anything. */
export function readAnswer(
  answer: unknown,
  field: string,
  { question, known, route, promptId }: AnswerablePrompt,
): Checked<Piles> {
  const { items, zones } = question;
  const unplaced = new Map(items.map(({ id }, position) => [id, position]));

  function readPile(ids: unknown, pile: string): number[] {
    return needList(ids, pile, MAX_ITEMS, (entry, at) => {
      const id = needString(entry, at);
      const position = unplaced.get(id);
      if (unplaced.delete(id) && position !== undefined) return position;
      return refuse(
        items.some((item) => item.id === id) ? "duplicateId" : "unknownId",
        at,
        cut(id, MAX_NAME),
      );
    });
  }

  return check(() => {
    const reply = needRecord(answer, field);
    const itsId = idText(reply["promptId"] as PromptId);
    if (itsId !== idText(promptId))
      refuse(itsId === undefined ? "missing" : "wrongPrompt", `${field}.promptId`, name(itsId));
    const output = needRecord(needRecord(reply["action"] ?? reply, field)["output"], field);
    const { type } = known.answer([]);
    if ((output["type"] ?? type) !== type) refuse("wrongType", `${field}.type`, name(output["type"]));

    const piles =
      type === "scryDecision"
        ? needList(output["zoneCardIds"], `${field}.zoneCardIds`, MAX_ZONES, readPile)
        : [readPile(output["orderedIds"], `${field}.orderedIds`)];
    if (piles.length !== zones.length) refuse("wrongPiles", field, String(zones.length));
    for (const id of unplaced.keys()) refuse("missingId", field, cut(id, MAX_NAME));
    return toPiles(correct(piles, isReversed(route)));
  });
}

function restore(active: ActivePrompt): Piles | undefined {
  const { defaultAnswer } = active.options;
  // The answer does not say which end the player chose, so its order could be read either way.
  if (!defaultAnswer || mustAsk(active.route)) return undefined;
  return attempt(() => readAnswer(defaultAnswer, "defaultAnswer", active).value);
}

/** The piles of a `shownAnswer`. With none yet, they are the engine's. */
export function readShown(active: ActivePrompt): Checked<Piles> {
  const { shownAnswer } = active.options;
  return shownAnswer === null
    ? { value: deal(active.question) }
    : readAnswer(shownAnswer, "shownAnswer", active);
}

/** A prompt as it starts, before memory has had its say. */
export function startState(
  active: ActivePrompt,
  rejection: Rejection | undefined,
  comesAgain: boolean,
): State {
  const given = isSpectating(active.options) ? readShown(active).value : restore(active);
  return {
    table: setTable(active.question, given),
    submission: rejection ? submit(UNSENT, { type: "rejected", rejection }) : UNSENT,
    reminders: 0,
    restored: given !== undefined,
    comesAgain,
    always: false,
  };
}
