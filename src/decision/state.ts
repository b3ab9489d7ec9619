import type { OrderMemory } from "../model/memory.ts";
import { toItems, toPiles, type Piles } from "../model/piles.ts";
import { recallOrder, type Recalled } from "../model/recall.ts";
import { setTable, type Table } from "../model/table.ts";
import { attempt, notify } from "../protocol/attempt.ts";
import { unwrap, wrap, type AnyReply, type Rejection } from "../protocol/reply.ts";
import type { PromptType, Question } from "../protocol/question.ts";
import { correct, isReversed, mustAsk, type Route } from "../protocol/route.ts";
import type { Action } from "../protocol/types.ts";
import type { AnyOptions } from "./options.ts";
import { submit, UNSENT, type Submission } from "./submission.ts";

/** How many milliseconds a standing order is shown before it answers. */
export const COUNTDOWN = 1500;

/** The prompt and the options as the host last gave them. */
export interface Asked {
  question: Question;
  known: PromptType<Action["output"]>;
  route: Route;
  options: AnyOptions;
  /** Its identity, if it has a `promptId`. Without one, nothing tells it from the same question next turn. */
  serial: string | undefined;
}

/** For each memory, the last prompt that was answered, or whose countdown was stopped. It outlasts a hook that is mounted anew. */
export const lastSettled: WeakMap<OrderMemory, string> = new WeakMap();

/** All that changes in the life of one prompt. */
export interface State {
  table: Table;
  submission: Submission;
  /** The player's word on whether the cards go on top, where the text cannot tell. */
  onTop?: boolean | undefined;
  /** How often Confirm was pressed before that word was given. */
  reminders: number;
  /** The order that memory filled in. */
  recalled?: { piles: Piles; match: Recalled["match"] } | undefined;
  /** Whether `Always use this order` is ticked. */
  always: boolean;
  /** The milliseconds left until a standing order answers. */
  countdown?: number | undefined;
  /** The key of the row that has focus, or had it last. */
  current?: number | undefined;
  /** The key of the row whose look is open. */
  looked?: number | undefined;
  dragging?: boolean | undefined;
}

export function isFrozen({ submission }: State, { options }: Asked): boolean {
  return Boolean(options.disabled) || submission.phase !== "open";
}

/** A new reply each time, so that a host that changes one cannot spoil the next. */
export function toAnswer(
  piles: Piles,
  reversed: boolean,
  {
    question,
    known,
    options,
  }: Pick<Asked, "question" | "known"> & { options: Pick<AnyOptions, "envelope" | "prompt"> },
): AnyReply {
  const ids = toItems(piles, question.items).map((pile) => pile.map(({ id }) => id));
  return wrap(options.envelope, options.prompt!.promptId, known.answer(correct(ids, reversed)));
}

function restore({ question, route, options: { defaultAnswer, prompt } }: Asked): Piles | undefined {
  // The answer does not say which end the player chose, so its order could be read either way.
  if (!defaultAnswer || mustAsk(route)) return undefined;
  // It comes back from the host's storage, and may be anything.
  const positions = attempt(() => unwrap(defaultAnswer, prompt!.promptId, question));
  return positions && toPiles(correct(positions, isReversed(route)));
}

/** `previous` is the serial of the prompt before. A standing order leaves a prompt that comes again to the player. */
export function startState(
  asked: Asked,
  rejection: Rejection | undefined,
  previous: string | undefined,
): State {
  const { question, options, serial } = asked;
  const comesAgain =
    serial !== undefined && (serial === previous || serial === lastSettled.get(options.memory!));
  const restored = restore(asked);
  const memory = options.memory && notify(() => recallOrder(options.memory!, question));
  const recalled = memory && !restored ? { piles: toPiles([memory.order]), match: memory.match } : undefined;
  const always = Boolean(memory?.always);
  return {
    table: setTable(question, restored ?? recalled?.piles),
    submission: rejection ? submit(UNSENT, { type: "rejected", rejection }) : UNSENT,
    reminders: 0,
    recalled,
    always,
    countdown: always && recalled && !rejection && !comesAgain ? COUNTDOWN : undefined,
  };
}
