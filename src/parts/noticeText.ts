// What the notice says: a failure, news of the answer, or a hint. It is only two lines high, so they compete for it.
import type { BoardState } from "../board/board.ts";
import type { Failure } from "../decision/submission.ts";
import { describeRefusal } from "../labels/announce.ts";
import type { Labels } from "../labels/defaults.ts";
import { groupingOf, hasLikeRowsApart } from "../model/groups.ts";
import { findShortfall } from "../model/minimums.ts";
import { locate, sameOrder } from "../model/piles.ts";

/** Something that is true of the answer. A screen reader speaks it when it changes. */
interface News {
  /** It goes in `data-notice`. */
  topic: "sent" | "reminder" | "missing" | "objection" | "countdown" | "remembered";
  /** What is shown and spoken. */
  text: string;
}

export function describeFailure({ message, code, count }: Failure, labels: Labels): string {
  const reason = labels.rejected(message || code);
  return count > 1 ? `${reason} ${labels.failures(count)}` : reason;
}

/** Tells the player that the order was remembered, until they change it. */
function newsOfMemory({ recalled, table, strings: { labels } }: BoardState): News | undefined {
  if (!recalled || !sameOrder(recalled.piles, table.piles)) return undefined;
  const textByMatch = {
    same: labels.remembered,
    kinds: labels.rememberedKinds,
    partly: labels.partlyRemembered,
  };
  return { topic: "remembered", text: textByMatch[recalled.match] };
}

/** Says how many cards a bin still needs for its `min`. */
function newsOfShortfall({ question, table, strings }: BoardState): News | undefined {
  const shortfall = findShortfall(question, table.piles);
  if (!shortfall) return undefined;
  const { labels, pileNames } = strings;
  const hasBegun = table.piles[shortfall.pile]?.length !== 0;
  const describe = hasBegun ? labels.chooseMore : labels.chooseCards;
  return { topic: "missing", text: describe(pileNames[shortfall.pile]?.name ?? "", shortfall.missing) };
}

/** The most urgent news, if there is any. */
export function newsOf(state: BoardState): News | undefined {
  const { submission, table, countdown } = state;
  const { labels } = state.strings;
  if (submission.phase !== "open") return { topic: "sent", text: labels.sent };

  const lacksDestination = state.asksDestination && state.onTop === undefined;
  if (lacksDestination && state.reminders > 0) return { topic: "reminder", text: labels.chooseFirst };

  // Missing cards come before the host's objection, so that an unfinished answer is not called wrong.
  const missing = state.isSpectator ? undefined : newsOfShortfall(state);
  const isHoldingOrPicking = table.held !== undefined || table.picks !== undefined;
  if (missing) return isHoldingOrPicking ? undefined : missing;

  const objection = state.objection ?? state.objectionOnConfirm;
  if (objection) return { topic: "objection", text: objection };

  // The failure, or the hint for holding or picking, needs the space.
  if (submission.failure || isHoldingOrPicking) return undefined;
  if (countdown !== undefined) return { topic: "countdown", text: labels.countdown };
  return newsOfMemory(state);
}

/** Whether the notice says why the game has not gone on. Without that, the player would take the answer for sent. */
export function isAnswerHeldUp(state: BoardState): boolean {
  const { failure, phase } = state.submission;
  if (failure || phase === "overdue") return true;
  const topic = newsOf(state)?.topic;
  return topic === "objection" || topic === "reminder";
}

function hintOfGrouping({ table, question, recalled, strings: { labels } }: BoardState): string | undefined {
  const hasJustGrouped = table.last?.play.type === "group";
  if (hasJustGrouped && hasLikeRowsApart(table.piles, question.items)) return labels.keptApart;

  const hasPlayerOrdered = table.placed.length > 0;
  const hasOrderToLose = hasPlayerOrdered || recalled !== undefined;
  if (hasOrderToLose && groupingOf(question, table) === "reorders") return labels.groupingReorders;
  return undefined;
}

/** Help with what the player is in the middle of. It is shown and not spoken, since each move is announced already. */
export function hintOf(state: BoardState): string | undefined {
  if (state.isReadOnly) return undefined;
  // Why a card stayed is said in a few words, which fit beside any news.
  const refusal = describeRefusal(state.table, state.strings);
  if (refusal !== undefined) return refusal;

  const news = newsOf(state);
  const hasUrgentNews = news !== undefined && news.topic !== "remembered";
  if (hasUrgentNews) return undefined;

  const { held, picks, piles } = state.table;
  const { labels, names } = state.strings;
  if (held) {
    const heldRow = locate(piles, held.key)?.row ?? [held.key];
    return `${labels.holding(names.row(heldRow))} ${labels.holdHint}`;
  }
  if (picks) return labels.pickHint;
  return hintOfGrouping(state);
}
