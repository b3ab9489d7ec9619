import { attempt } from "../protocol/attempt.ts";
import { fields } from "../protocol/fields.ts";
import type { Rejection } from "../protocol/reply.ts";
import { NOTES, toOrder, type Order } from "./order.ts";

// The stored format, which docs/memory.md describes.
const STORAGE_KEY = "mtg-prompt-kit:orders";
const VERSION = 1;

/** About a tenth of the room that a browser gives a site, which the host needs too. */
const MAX_TRIGGERS = 12_000;

const isFingerprint = (trigger: unknown): trigger is string =>
  typeof trigger === "string" && trigger.length === NOTES;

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
function fitting(orders: readonly Order[]): Order[] {
  let room = MAX_TRIGGERS;
  const kept = new Set<Order>();
  for (const order of [...orders].sort((a, b) => Number(b.always) - Number(a.always))) {
    if (order.triggers.length > room) continue;
    room -= order.triggers.length;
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
 * Sets are counted too, so that one set at many counts or targets does not push all the others out. So are standing
 * orders, which are seldom confirmed again, and which only other standing orders may push out.
 */
function latest(orders: readonly Order[], limit: number): Order[] {
  const keys = new Set<string>();
  const sets = new Set<string>();
  let standing = 0;
  return orders.filter(({ key, kinds, always }) => {
    if (keys.has(key)) return false;
    const standsForSet = !sets.has(kinds) && sets.add(kinds).size <= limit;
    const stillStands = always && ++standing <= limit;
    return keys.add(key).size <= limit || standsForSet || stillStands;
  });
}

/** Tells whether an order is one of these, unchanged. */
function among(orders: readonly Order[]): (order: Order) => boolean {
  const printed = new Set(orders.map(printOrder));
  return (order) => printed.has(printOrder(order));
}

/** Another tab's changes to `before` win. Our own, which a full storage may have refused, are kept. */
function merge(before: readonly Order[], ours: readonly Order[], theirs: readonly Order[]): Order[] {
  const isOld = among(before);
  const isOurs = among(ours);
  return [
    ...theirs.filter((order) => !isOld(order) || isOurs(order)),
    ...ours.filter((order) => !isOld(order)),
  ];
}

/** The stored orders, brought up to date without growing: a full storage must not keep a standing order alive. */
function inPlace(stored: readonly Order[], orders: readonly Order[]): Order[] {
  return stored.map((old) => {
    const { triggers, always } = orders.find(({ key }) => key === old.key) ?? old;
    return toOrder(triggers.slice(0, old.triggers.length), always);
  });
}

/** Makes a memory for the `memory` prop. It first touches `storage` when a prompt needs it. */
export function createOrderMemory({ limit = 200, storage }: OrderMemoryOptions = {}): OrderMemory {
  let orders: readonly Order[] = [];
  let settled: readonly SettledPrompt[] = [];
  // What storage held when last seen. Data of a newer version has a text, but no orders.
  let text: string | null = null;
  let stored: readonly Order[] | undefined = [];

  /** Takes in what other tabs did. Gives the stored orders only if it is safe to write over them. */
  function load(): readonly Order[] | undefined {
    const now = storage ? attempt(() => storage.getItem(STORAGE_KEY) ?? null) : undefined;
    if (now === undefined) return undefined;
    if (now !== text) {
      const theirs = attempt(() => parseOrders(now ?? ""));
      orders = now === null ? [] : latest(merge(stored ?? [], orders, theirs ?? []), limit);
      text = now;
      stored = theirs;
    }
    return stored;
  }

  function save(kept: readonly Order[]): void {
    const next = printOrders(kept);
    storage?.setItem(STORAGE_KEY, next);
    text = next;
    stored = kept;
  }

  return {
    clear() {
      if (load()) attempt(() => storage?.removeItem(STORAGE_KEY));
      // Seen now, or an order that another tab confirms anew would pass for one that we had forgotten.
      load();
      orders = [];
    },
    recall() {
      load();
      return orders;
    },
    settled: () => settled,
    settle(prompt) {
      settled = [prompt, ...settled].slice(0, MOST_SETTLED);
    },
    remember(change) {
      const before = load();
      orders = latest(change(orders), limit);
      if (!before) return;
      attempt(
        () => save(fitting(orders)),
        () => attempt(() => save(inPlace(before, orders))),
      );
    },
  };
}
