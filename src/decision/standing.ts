// Fills a prompt in from the order memory, and teaches the memory what the player confirms. A "standing order" is one
// that the player saved with `Always use this order`: it answers by itself, after a countdown.
import { dequal } from "dequal";
import { sameOrder, toPiles, type Piles } from "../model/piles.ts";
import { recallOrder, rememberOrder, type Recalled } from "../model/recall.ts";
import { createTable } from "../model/table.ts";
import { callHost } from "../protocol/attempt.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import { isAutoAnswerBlocked } from "./settled.ts";
import { COUNTDOWN_MS, type State } from "./state.ts";

interface StoredOrder extends Recalled {
  piles: Piles;
}

function storedOrderFor({ question, options: { memory } }: ActivePrompt): StoredOrder | undefined {
  if (!memory) return undefined;
  const recalled = callHost(() => recallOrder(memory, question));
  if (!recalled) return undefined;
  return { ...recalled, piles: toPiles([recalled.order]) };
}

/** The notices for the two closer matches say "last time", which is untrue of an order from an older turn. */
function toRecalled({ piles, match, isOlder }: StoredOrder): State["recalled"] {
  return { piles, match: isOlder ? "partly" : match };
}

/** Takes up what memory holds now, in a prompt that the player has not touched. With nothing new, it is the same state. */
export function withMemory(state: State, active: ActivePrompt): State {
  const stored = storedOrderFor(active);
  const recalled = stored && !state.isRestored ? toRecalled(stored) : undefined;
  const piles = recalled?.piles ?? state.table.piles;
  // The box is ticked only if the piles match the standing order. Otherwise Confirm would overwrite that order.
  const always = stored !== undefined && stored.always && sameOrder(stored.piles, piles);
  if (always === state.always && dequal(recalled, state.recalled)) return state;

  let { table } = state;
  if (!sameOrder(piles, table.piles)) table = createTable(active.question, piles);
  // The player chose no place in an order that was only inferred from a similar prompt, so Group alike may fold all of it.
  if (recalled && stored?.match !== "same") table = { ...table, placed: [] };

  const isFirstTry = !state.comesAgain && state.submission.failures === 0;
  const answersItself = always && recalled !== undefined && isFirstTry && !isAutoAnswerBlocked(active);
  return {
    ...state,
    table,
    recalled,
    always,
    standing: always ? piles : undefined,
    countdown: answersItself ? COUNTDOWN_MS : undefined,
  };
}

/** Stores the order that the player confirmed, unless that would undo a choice that they made at another time. */
export function learn({ table: { piles }, always, standing }: State, active: ActivePrompt): void {
  const { question, options } = active;
  const { memory } = options;
  if (!memory) return;
  const stored = storedOrderFor(active);
  const standingNow = stored?.always ? stored.piles : undefined;

  // The box is clear but the standing order exists, so the player only reordered. The standing order is kept.
  if (!always && standingNow) return;

  // Do not bring back a standing order that another tab has changed or removed, unless the player has chosen it anew.
  const isLeftAsItCame = standing !== undefined && sameOrder(standing, piles);
  const stillStands = standingNow !== undefined && sameOrder(standingNow, piles);
  if (isLeftAsItCame && !stillStands) return;

  callHost(() => rememberOrder(memory, question, piles.flat(2), always));
}
