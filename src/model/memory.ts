import type { Question } from "../protocol/question.ts";

/** The trigger orders that a player has confirmed. Make one with `createOrderMemory`. */
export interface OrderMemory {
  /** Stores an order. Each string stands for a kind of trigger, once per copy. */
  remember(order: readonly string[]): void;
  /** The order last stored for the same set of kinds. */
  recall(kinds: readonly string[]): readonly string[] | undefined;
  /** Forgets every order. */
  clear(): void;
}

/**
 * Makes a memory for the `memory` prop. It writes no storage, and keeps the `limit` sets of triggers that were
 * confirmed most recently.
 */
export function createOrderMemory({ limit = 200 }: { limit?: number } = {}): OrderMemory {
  const orders = new Map<string, readonly string[]>();
  const setOf = (kinds: readonly string[]): string => JSON.stringify([...new Set(kinds)].sort());
  return {
    remember(order) {
      const set = setOf(order);
      orders.delete(set);
      orders.set(set, order);
      if (orders.size > limit) orders.delete(orders.keys().next().value!);
    },
    recall: (kinds) => orders.get(setOf(kinds)),
    clear: () => orders.clear(),
  };
}

/** Ids, notes and targets change from turn to turn, so they are left out. Card orders have no kinds. */
function kindsOf({ subject, items }: Question): string[] | undefined {
  if (subject !== "triggers") return undefined;
  const kinds = items.map(({ name, rules }) => JSON.stringify([name, rules]));
  return new Set(kinds).size > 1 ? kinds : undefined;
}

export function rememberOrder(memory: OrderMemory, question: Question, order: readonly number[]): void {
  const kinds = kindsOf(question);
  if (kinds) memory.remember(order.map((position) => kinds[position]!));
}

/** Copies take the places that their kind had, in turn. Extra copies follow the last of those. */
export function recallOrder(memory: OrderMemory, question: Question): number[] | undefined {
  const kinds = kindsOf(question);
  const earlier = kinds && memory.recall(kinds);
  if (!earlier) return undefined;
  const places = new Map(kinds.map((kind) => [kind, [] as number[]]));
  for (let place = earlier.length - 1; place >= 0; place--) places.get(earlier[place]!)?.push(place);
  const ranks = kinds.map((kind) => {
    const free = places.get(kind)!;
    return (free.length > 1 ? free.pop() : free[0]) ?? earlier.length;
  });
  return [...kinds.keys()].sort((a, b) => ranks[a]! - ranks[b]!);
}
