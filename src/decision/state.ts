// Where the player's work on one prompt stands.
import type { Piles } from "../model/piles.ts";
import type { Recalled } from "../model/recall.ts";
import { createTable, type Table } from "../model/table.ts";
import type { Rule } from "../protocol/bins.ts";
import type { Rejection } from "../protocol/reply.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import { readDefaultAnswer, readShownAnswer } from "./answer.ts";
import { isSpectating } from "./options.ts";
import { nextSubmission, UNSENT, type Submission } from "./submission.ts";

/** How many milliseconds a standing order is shown before it answers. */
export const COUNTDOWN_MS = 1500;

/** All that changes in the life of one prompt. */
export interface State {
  /** The piles, and how they came to be. */
  table: Table;
  /** The rules that the table obeys. An answered prompt keeps them, whatever the host's `bins` says later. */
  rules: readonly Rule[];
  /** Whether the answer has gone out. */
  submission: Submission;
  /** The player's answer to "Where do these cards go?": whether they go on top of a library. */
  onTop?: boolean | undefined;
  /** How often Confirm was held back by a missing destination or an unmet `min`. */
  reminders: number;
  /** A message that `validate` gave only on Confirm, and not in a render. It is shown, and the next Confirm validates again. */
  objectionOnConfirm?: string | undefined;
  /** It started from the host's `defaultAnswer`, which overrides memory. */
  isRestored: boolean;
  /** The same prompt was on screen just before, and the host may have answered it by itself. */
  comesAgain: boolean;
  /** The order that memory filled in, and how closely it matched. */
  recalled?: { piles: Piles; match: Recalled["match"] } | undefined;
  /** Whether `Always use this order` is ticked. */
  always: boolean;
  /** The standing order that the prompt came up in, until the player ticks or clears the box. */
  standing?: Piles | undefined;
  /** The milliseconds left until a standing order answers. */
  countdown?: number | undefined;
}

/** Whether the player can neither move a card nor answer. */
export function isReadOnly({ submission }: State, { options }: ActivePrompt): boolean {
  return Boolean(options.disabled) || isSpectating(options) || submission.phase !== "open";
}

/** A prompt as it starts, before any remembered order is filled in. */
export function startState(
  active: ActivePrompt,
  rejection: Rejection | undefined,
  comesAgain: boolean,
): State {
  const piles = isSpectating(active.options) ? readShownAnswer(active).value : readDefaultAnswer(active);
  return {
    table: createTable(active.question, piles),
    rules: active.question.rules,
    submission: rejection ? nextSubmission(UNSENT, { type: "rejected", rejection }) : UNSENT,
    reminders: 0,
    isRestored: piles !== undefined,
    comesAgain,
    always: false,
  };
}
