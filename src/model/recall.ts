import type { Question } from "../protocol/question.ts";
import type { OrderMemory } from "./memory.ts";
import {
  cutTo,
  fingerprint,
  KIND,
  NOTE_WORDS,
  NOTES,
  TARGET_NAMES,
  TARGETS,
  toOrder,
  verbatimFingerprint,
  type Order,
} from "./order.ts";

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
 * The triggers in the engine's order: as they are stored now and then, if that differs, as 0.2.0 stored them.
 * Cards have neither: where they belong depends on the game.
 */
function askedIn({ subject, items }: Question): Order[] {
  if (subject !== "triggers") return [];
  const asked = toOrder(items.map(fingerprint), false);
  const verbatim = toOrder(items.map(verbatimFingerprint), false);
  return verbatim.key === asked.key ? [asked] : [asked, verbatim];
}

const isAmong = (forms: readonly Order[], order: Order): boolean =>
  forms.some(({ key }) => key === order.key);

/** The latest order of the same kinds, or else of the most. Where kinds tell nothing, targets may. */
function closest(orders: readonly Order[], asked: Order): Order | undefined {
  for (const length of [KIND, TARGET_NAMES, TARGETS]) {
    const wanted = new Set(cutTo(length, asked.triggers));
    let best: Order | undefined;
    let most = 0;
    for (const order of orders) {
      const shared = new Set(cutTo(length, order.triggers).filter((trigger) => wanted.has(trigger))).size;
      const score = shared + Number(order.kinds === asked.kinds);
      if (shared > 1 && score > most) [best, most] = [order, score];
    }
    if (best) return best;
  }
  return undefined;
}

/**
 * Each trigger takes the place of the earlier one that is most like it, and extra copies follow the last of their
 * kind. A new kind stays where the engine put it, since the player never placed it.
 */
function arrange(triggers: readonly string[], earlier: readonly string[]): number[] {
  const places = new Map<number, number>();
  const free = new Map([...earlier.entries()].reverse());
  for (const length of [NOTES, NOTE_WORDS, TARGETS, TARGET_NAMES, KIND]) {
    const open = new Map(cutTo(length, triggers).map((trigger) => [trigger, [] as number[]]));
    for (const [place, trigger] of free) open.get(trigger.slice(0, length))?.push(place);
    for (const [position, trigger] of cutTo(length, triggers).entries()) {
      const place = places.has(position) ? undefined : open.get(trigger)!.pop();
      if (place === undefined) continue;
      places.set(position, place);
      free.delete(place);
    }
  }
  const afterLast = new Map(cutTo(KIND, earlier).map((kind, place) => [kind, place + 0.5]));
  const ranks = cutTo(KIND, triggers).map((kind, position) => places.get(position) ?? afterLast.get(kind));
  const known = [...ranks.keys()].filter((position) => ranks[position] !== undefined);
  known.sort((a, b) => ranks[a]! - ranks[b]!);
  let next = 0;
  return ranks.map((rank, position) => (rank === undefined ? position : known[next++]!));
}

/** How closely an order that does not have the same triggers matches them. */
function likenessOf(earlier: Order, asked: Order): Recalled["match"] {
  const isRecounted = earlier.kinds === asked.kinds && earlier.triggers.length !== asked.triggers.length;
  return isRecounted ? "kinds" : "partly";
}

/** It writes nothing, so it may be called during render. */
export function recallOrder(memory: OrderMemory, question: Question): Recalled | undefined {
  const forms = askedIn(question);
  if (forms.length === 0) return undefined;
  const orders = memory.recall();
  const same = orders.find((order) => (order.always || !order.alike) && isAmong(forms, order));
  for (const asked of forms) {
    const earlier = same ?? closest(orders, asked);
    if (!earlier || (same && same.key !== asked.key)) continue;
    const recalled: Recalled = {
      order: arrange(asked.triggers, earlier.triggers),
      match: same ? "same" : likenessOf(earlier, asked),
      always: !!same?.always,
    };
    if (earlier !== orders.find(({ kinds }) => kinds === earlier.kinds)) recalled.isOlder = true;
    return recalled;
  }
  return undefined;
}

/** `always` makes it a standing order; without it, any standing order for these triggers ends. */
export function rememberOrder(
  memory: OrderMemory,
  question: Question,
  order: readonly number[],
  always: boolean,
): void {
  const forms = askedIn(question);
  const [asked] = forms;
  if (!asked) return;
  // All-alike triggers have no order worth a place in memory.
  if (asked.alike && !always) return dropStandingOrder(memory, question);
  const triggers = order.map((position) => asked.triggers[position]!);
  memory.remember((orders) => [
    { ...asked, triggers, always },
    ...orders.filter((old) => !isAmong(forms, old)),
  ]);
}

/** Takes the standing order for these triggers back at once, and keeps the remembered order. */
export function dropStandingOrder(memory: OrderMemory, question: Question): void {
  const forms = askedIn(question);
  const covers = (order: Order): boolean => order.always && isAmong(forms, order);
  if (!memory.recall().some(covers)) return;
  memory.remember((orders) => orders.map((order) => (covers(order) ? { ...order, always: false } : order)));
}
