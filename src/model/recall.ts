import type { Question } from "../protocol/question.ts";
import type { OrderMemory } from "./memory.ts";
import { fingerprint, PREFIX_LENGTH, prefixes, toOrder, verbatimFingerprint, type Order } from "./order.ts";
import { reorderLike } from "./reorderLike.ts";

export interface Recalled {
  /** Positions in `question.items`, in the order to show. Always a permutation. */
  order: number[];
  /**
   * `"same"`: these kinds, counts and targets were confirmed, and this is that order. All-alike triggers are the
   * same at any count. `"kinds"`: arranged after the last order of these kinds, which had another count.
   * `"partly"`: arranged after an order of other kinds or targets.
   */
  match: "same" | "kinds" | "partly";
  /** Set if the player has confirmed another order of the same kinds since this one. */
  isOlder?: true;
  /** The player's standing order covers this prompt, so it may answer itself. Only ever with `"same"`. */
  always: boolean;
}

/**
 * The prompt's triggers, in the engine's order, in each way that they may have been stored: with today's fingerprints,
 * and with those of version 0.2.0 if they differ. It is empty for cards, whose order is never remembered.
 */
function encodingsOf({ subject, items }: Question): Order[] {
  if (subject !== "triggers") return [];
  const asked = toOrder(items.map(fingerprint), false);
  const verbatim = toOrder(items.map(verbatimFingerprint), false);
  return verbatim.key === asked.key ? [asked] : [asked, verbatim];
}

const isAmong = (encodings: readonly Order[], order: Order): boolean =>
  encodings.some(({ key }) => key === order.key);

/** One trigger in common says nothing of an order. */
const LEAST_SHARED = 2;

/**
 * The stored order that has the most triggers in common with the prompt, and of several the latest. Triggers are
 * compared by kind. If that finds no order, as when all are of one kind, they are compared by their targets too.
 */
function closest(orders: readonly Order[], asked: Order): Order | undefined {
  for (const length of [PREFIX_LENGTH.kind, PREFIX_LENGTH.targetNames, PREFIX_LENGTH.targets]) {
    const wanted = new Set(prefixes(length, asked.triggers));
    let best: Order | undefined;
    let bestScore = 0;
    for (const order of orders) {
      const shared = new Set(prefixes(length, order.triggers).filter((prefix) => wanted.has(prefix))).size;
      // An order of exactly these kinds beats one that has other kinds as well.
      const score = order.kinds === asked.kinds ? shared + 1 : shared;
      if (shared >= LEAST_SHARED && score > bestScore) {
        best = order;
        bestScore = score;
      }
    }
    if (best) return best;
  }
  return undefined;
}

/** How closely an order that does not have the same triggers matches them. */
function likenessOf(earlier: Order, asked: Order): Recalled["match"] {
  const isRecounted = earlier.kinds === asked.kinds && earlier.triggers.length !== asked.triggers.length;
  return isRecounted ? "kinds" : "partly";
}

/** A stored order to follow, and the prompt's triggers in the encoding that it was stored in. */
interface Found {
  earlier: Order;
  asked: Order;
  match: Recalled["match"];
}

function findSame(orders: readonly Order[], encodings: readonly Order[]): Found | undefined {
  for (const earlier of orders) {
    // An order of all-alike triggers says nothing, unless it is a standing order.
    if (earlier.alike && !earlier.always) continue;
    const asked = encodings.find(({ key }) => key === earlier.key);
    if (asked) return { earlier, asked, match: "same" };
  }
  return undefined;
}

function findSimilar(orders: readonly Order[], encodings: readonly Order[]): Found | undefined {
  for (const asked of encodings) {
    const earlier = closest(orders, asked);
    if (earlier) return { earlier, asked, match: likenessOf(earlier, asked) };
  }
  return undefined;
}

/** It writes nothing, so it may be called during render. */
export function recallOrder(memory: OrderMemory, question: Question): Recalled | undefined {
  const encodings = encodingsOf(question);
  if (encodings.length === 0) return undefined;
  const orders = memory.recall();
  const found = findSame(orders, encodings) ?? findSimilar(orders, encodings);
  if (!found) return undefined;

  const { earlier, asked, match } = found;
  const recalled: Recalled = {
    order: reorderLike(asked.triggers, earlier.triggers),
    match,
    always: match === "same" && earlier.always,
  };
  const latestOfTheseKinds = orders.find(({ kinds }) => kinds === earlier.kinds);
  if (earlier !== latestOfTheseKinds) recalled.isOlder = true;
  return recalled;
}

/** `always` makes it a standing order; without it, any standing order for these triggers ends. */
export function rememberOrder(
  memory: OrderMemory,
  question: Question,
  order: readonly number[],
  always: boolean,
): void {
  const encodings = encodingsOf(question);
  const [asked] = encodings;
  if (!asked) return;
  // All-alike triggers have no order worth a place in memory.
  if (asked.alike && !always) return dropStandingOrder(memory, question);
  const triggers = order.map((position) => asked.triggers[position]!);
  memory.remember((orders) => [
    { ...asked, triggers, always },
    ...orders.filter((old) => !isAmong(encodings, old)),
  ]);
}

/** Takes the standing order for these triggers back at once, and keeps the remembered order. */
export function dropStandingOrder(memory: OrderMemory, question: Question): void {
  const encodings = encodingsOf(question);
  const covers = (order: Order): boolean => order.always && isAmong(encodings, order);
  if (!memory.recall().some(covers)) return;
  memory.remember((orders) => orders.map((order) => (covers(order) ? { ...order, always: false } : order)));
}
