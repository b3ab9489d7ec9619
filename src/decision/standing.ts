// A standing order answers never twice and never in a loop, and only the player changes one.
import { dequal } from "dequal/lite";
import type { OrderMemory } from "../model/memory.ts";
import { sameOrder, toPiles, type Piles } from "../model/piles.ts";
import { recallOrder, rememberOrder, type Recalled } from "../model/recall.ts";
import { setTable } from "../model/table.ts";
import { notify } from "../protocol/attempt.ts";
import { idText } from "../protocol/prompt.ts";
import { readRejection, type Rejection } from "../protocol/reply.ts";
import { COUNTDOWN, type ActivePrompt, type State } from "./state.ts";
import type { Addressed } from "./submission.ts";

/** A prompt of triggers that was answered, rejected or stopped. */
export interface Settled {
  identity: string;
  promptId: string | undefined;
  /** Equal for the same kinds of trigger, whatever their ids and numbers. */
  triggers: string;
  /** It was answered, and not by a timer. */
  confirmed: boolean;
  rejection?: Rejection | undefined;
}

/** Far more than the prompts that can be on screen, or be mounted again, at one time. */
const MOST_SETTLED = 64;

/** The latest come first. They are kept by memory, since a host may mount a new hook for each prompt. */
const settledBy = new WeakMap<OrderMemory, Settled[]>();

const settledIn = (memory: OrderMemory | undefined): Settled[] => (memory && settledBy.get(memory)) ?? [];

function triggersOf({ question }: ActivePrompt): string {
  return [...new Set(question.items.map(({ name, rules }) => `${name}\n${rules}`))].sort().join("\n");
}

/** Leaves this prompt to the player from now on. A rejection that comes later is set on the record that it returns. */
export function settle(
  active: ActivePrompt,
  outcome: Partial<Pick<Settled, "confirmed" | "rejection">> = {},
): Settled | undefined {
  const { identity, promptId, question, options } = active;
  if (!options.memory || question.subject !== "triggers") return undefined;
  const settled = {
    identity,
    promptId: idText(promptId),
    triggers: triggersOf(active),
    confirmed: false,
    ...outcome,
  };
  settledBy.set(options.memory, [settled, ...settledIn(options.memory)].slice(0, MOST_SETTLED));
  return settled;
}

/** Notes the engine's error against its prompt, which may have left the screen. */
export function noteRejection(memory: OrderMemory | undefined, { rejection, identity }: Addressed): void {
  const rejected = settledIn(memory).find(
    (settled) => settled.identity === identity || settled.promptId === rejection.promptId,
  );
  if (rejected) rejected.rejection = rejection;
}

/** Whether a standing order must leave this prompt to the player. */
export function mustWait(active: ActivePrompt): boolean {
  const { memory, error } = active.options;
  const triggers = triggersOf(active);
  const earlier = settledIn(memory).filter((settled) => settled.triggers === triggers);
  if (earlier.some(({ identity, promptId }) => promptId !== undefined && identity === active.identity))
    return true;
  // After a rejection these triggers wait, until the player has confirmed them again.
  if (earlier.find(({ rejection, confirmed }) => rejection || confirmed)?.rejection) return true;
  // While the host leaves that error set, a second one in the same words could not be noticed.
  const uncleared = error ? readRejection(error) : undefined;
  return uncleared?.promptId === "" && earlier.some(({ rejection }) => dequal(rejection, uncleared));
}

function recall({ question, options: { memory } }: ActivePrompt): (Recalled & { piles: Piles }) | undefined {
  const stored = memory && notify(() => recallOrder(memory, question));
  return stored && { ...stored, piles: toPiles([stored.order]) };
}

/** The notice for the other two matches says "last time", which is untrue of an order from an older turn. */
function matchOf({ match, isOlder }: Recalled): Recalled["match"] {
  return isOlder ? "partly" : match;
}

/** Takes up what memory holds now, in a prompt that the player has not touched. With nothing new, it is the same state. */
export function withMemory(state: State, active: ActivePrompt): State {
  const stored = recall(active);
  const recalled = stored && !state.restored ? { piles: stored.piles, match: matchOf(stored) } : undefined;
  const piles = recalled?.piles ?? state.table.piles;
  // A tick beside any other order would have Confirm store that one in its place.
  const always = stored !== undefined && stored.always && sameOrder(stored.piles, piles);
  if (always === state.always && dequal(recalled, state.recalled)) return state;
  const answers =
    always && recalled && !state.comesAgain && state.submission.failures === 0 && !mustWait(active);
  let { table } = state;
  if (!sameOrder(piles, table.piles)) table = setTable(active.question, piles);
  // The player chose no place in an order that memory only modelled, so Group alike may fold all of it.
  if (recalled && stored?.match !== "same") table = { ...table, placed: [] };
  return {
    ...state,
    table,
    recalled,
    always,
    standing: always ? piles : undefined,
    countdown: answers ? COUNTDOWN : undefined,
  };
}

/** Stores the order that was confirmed, unless that would undo a choice that this prompt never showed, such as another tab's. */
export function learn({ table: { piles }, always, standing }: State, active: ActivePrompt): void {
  const { question, options } = active;
  const { memory } = options;
  if (!memory) return;
  const stored = recall(active);
  const stands = stored?.always ? stored.piles : undefined;
  // Clearing the box takes a standing order back at once, so one that is still there was not cleared here.
  if (!always && stands) return;
  const leftAsItCame = standing && sameOrder(standing, piles);
  if (leftAsItCame && !(stands && sameOrder(stands, piles))) return;
  notify(() => rememberOrder(memory, question, piles.flat(2), always));
}
