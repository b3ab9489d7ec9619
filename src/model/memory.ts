import { attempt } from "../protocol/attempt.ts";
import { fields } from "../protocol/fields.ts";
import type { Rejection } from "../protocol/reply.ts";
import { FINGERPRINT_LENGTH, toOrder, type Order } from "./order.ts";

// The stored format, which docs/memory.md describes.
const STORAGE_KEY = "mtg-prompt-kit:orders";
const VERSION = 1;

/** About a tenth of the room that a browser gives a site, which the host needs too. */
const MAX_TRIGGERS = 12_000;

const isFingerprint = (trigger: unknown): trigger is string =>
  typeof trigger === "string" && trigger.length === FINGERPRINT_LENGTH;

/** Gives `undefined` for a newer version. Each order is parsed alone, so that damage costs only those it hit. */
function parseOrders(text: string): Order[] | undefined {
  if (Number(/"version":\s*(\d+)/.exec(text)?.[1]) > VERSION) return undefined;
  return (text.match(/{[^{}]*}/g) ?? []).flatMap((json) => {
    const { triggers, always } = fields(attempt((): unknown => JSON.parse(json)));
    return Array.isArray(triggers) && triggers.every(isFingerprint) ? toOrder(triggers, always === 1) : [];
  });
}

/** `false` is longer than `true`, and a full storage would refuse it: hence 0 and 1. */
function printOrder({ always, triggers }: Order): string {
  return JSON.stringify({ always: Number(always), triggers });
}

function printOrders(orders: readonly Order[]): string {
  return `{"version":${VERSION},"orders":[${orders.map(printOrder).join()}]}`;
}

/** The latest orders that there is room for. Standing orders get theirs first. */
function withinStorageBudget(orders: readonly Order[]): Order[] {
  let budget = MAX_TRIGGERS;
  const kept = new Set<Order>();
  for (const order of [...orders].sort((a, b) => Number(b.always) - Number(a.always))) {
    if (order.triggers.length > budget) continue;
    budget -= order.triggers.length;
    kept.add(order);
  }
  return orders.filter((order) => kept.has(order));
}

/** A prompt of triggers that was answered, rejected or stopped. No standing order answers it again. */
export interface SettledPrompt {
  /** The kit's own identity for the prompt. */
  identity: string;
  /** The engine's id for it, as text. */
  promptId: string | undefined;
  /** Equal for the same kinds of trigger, whatever their ids and numbers. */
  kinds: string;
  /** It was answered, and not by a timer. */
  isConfirmed: boolean;
  /** Why its answer was not taken. */
  rejection?: Rejection | undefined;
}

/** Far more than the prompts that can be on screen, or be mounted again, at one time. */
const MOST_SETTLED = 64;

/** The trigger orders that a player has confirmed. Make one with `createOrderMemory`. */
export interface OrderMemory {
  /** Forgets every order, in storage too. */
  clear(): void;
  /** For the kit's own use: the orders, latest first. It writes nothing. */
  recall(): readonly Order[];
  /** For the kit's own use: replaces the orders. */
  remember(change: (orders: readonly Order[]) => readonly Order[]): void;
  /** For the kit's own use: the prompts that were settled since the page loaded, latest first. They are never stored. */
  settled(): readonly SettledPrompt[];
  /** For the kit's own use: adds one to them. */
  settle(prompt: SettledPrompt): void;
}

export interface OrderMemoryOptions {
  /** How many of the latest orders, sets of kinds and standing orders are kept, each. The default is 200. */
  limit?: number | undefined;
  /** Such as `localStorage`, to keep orders across reloads. Without it, nothing is written. */
  storage?:
    | {
        getItem(key: string): string | null;
        setItem(key: string, value: string): void;
        removeItem(key: string): void;
      }
    | null
    | undefined;
}

/**
 * Drops duplicates, and keeps an order for any of three reasons:
 * - it is among the newest `limit` orders;
 * - it is the newest for one of the last `limit` sets of kinds, so that one set with many counts or targets does not
 *   push all the others out;
 * - it is among the newest `limit` standing orders, which the player seldom confirms again.
 */
function withinLimit(orders: readonly Order[], limit: number): Order[] {
  const keysSeen = new Set<string>();
  const kindsSeen = new Set<string>();
  let standingSeen = 0;
  const kept: Order[] = [];
  for (const order of orders) {
    const { key, kinds, always } = order;
    if (keysSeen.has(key)) continue;
    const isRecent = keysSeen.size < limit;
    const isNewestOfRecentKinds = !kindsSeen.has(kinds) && kindsSeen.size < limit;
    const isRecentStanding = always && standingSeen < limit;
    if (isRecent || isNewestOfRecentKinds || isRecentStanding) kept.push(order);

    keysSeen.add(key);
    kindsSeen.add(kinds);
    if (always) standingSeen++;
  }
  return kept;
}

/** Tells whether an order is one of these, unchanged. */
function among(orders: readonly Order[]): (order: Order) => boolean {
  const printed = new Set(orders.map(printOrder));
  return (order) => printed.has(printOrder(order));
}

/**
 * A three-way merge, from what was stored `before`. It keeps another tab's orders, except old ones that we have removed,
 * and then adds our new ones, which a full storage may have refused.
 */
function merge(before: readonly Order[], ours: readonly Order[], theirs: readonly Order[]): Order[] {
  const isOld = among(before);
  const isOurs = among(ours);
  return [
    ...theirs.filter((order) => !isOld(order) || isOurs(order)),
    ...ours.filter((order) => !isOld(order)),
  ];
}

/**
 * What to save when storage is full. It updates the stored orders and adds none, so that a standing order which the
 * player took back is still saved as taken back.
 */
function withoutGrowing(stored: readonly Order[], orders: readonly Order[]): Order[] {
  return stored.map((old) => {
    const { triggers, always } = orders.find(({ key }) => key === old.key) ?? old;
    return toOrder(triggers.slice(0, old.triggers.length), always);
  });
}

/** Makes a memory for the `memory` prop. It first touches `storage` when a prompt needs it. */
export function createOrderMemory({ limit = 200, storage }: OrderMemoryOptions = {}): OrderMemory {
  let orders: readonly Order[] = [];
  let settled: readonly SettledPrompt[] = [];
  let lastSeenText: string | null = null;
  /** The orders in `lastSeenText`. It is undefined if a newer version of the kit wrote that text. */
  let stored: readonly Order[] | undefined = [];

  /** Reads storage, and takes in what other tabs did. Returns whether it is safe to write over what is there. */
  function sync(): boolean {
    const now = storage ? attempt(() => storage.getItem(STORAGE_KEY) ?? null) : undefined;
    if (now === undefined) return false;
    if (now !== lastSeenText) {
      const theirs = attempt(() => parseOrders(now ?? ""));
      orders = now === null ? [] : withinLimit(merge(stored ?? [], orders, theirs ?? []), limit);
      lastSeenText = now;
      stored = theirs;
    }
    return stored !== undefined;
  }

  function save(kept: readonly Order[]): void {
    const next = printOrders(kept);
    storage?.setItem(STORAGE_KEY, next);
    lastSeenText = next;
    stored = kept;
  }

  return {
    clear() {
      const canWrite = sync();
      if (canWrite) attempt(() => storage?.removeItem(STORAGE_KEY));
      // This empties `stored`. Otherwise `merge` would drop a cleared order that another tab saves again.
      sync();
      orders = [];
    },
    recall() {
      sync();
      return orders;
    },
    settled: () => settled,
    settle(prompt) {
      settled = [prompt, ...settled].slice(0, MOST_SETTLED);
    },
    remember(change) {
      const canWrite = sync();
      orders = withinLimit(change(orders), limit);
      if (!canWrite) return;
      attempt(
        () => save(withinStorageBudget(orders)),
        () => attempt(() => save(withoutGrowing(stored ?? [], orders))),
      );
    },
  };
}
