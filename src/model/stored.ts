// The stored format, which docs/memory.md describes.

import { attempt } from "../protocol/attempt.ts";
import { fields } from "../protocol/cosmetic.ts";
import { NOTES } from "./fingerprint.ts";
import { toOrder, type Order } from "./order.ts";

export const STORAGE_KEY = "mtg-prompt-kit:orders";
const VERSION = 1;

/** About a tenth of the room that a browser gives a site, which the host needs too. */
const MAX_TRIGGERS = 12_000;

const isFingerprint = (trigger: unknown): trigger is string =>
  typeof trigger === "string" && trigger.length === NOTES;

/** Gives `undefined` for a newer version. Each order is parsed alone, so that damage costs only those it hit. */
export function parseOrders(text: string): Order[] | undefined {
  if (Number(/"version":\s*(\d+)/.exec(text)?.[1]) > VERSION) return undefined;
  return (text.match(/{[^{}]*}/g) ?? []).flatMap((json) => {
    const { triggers, always } = fields(attempt((): unknown => JSON.parse(json)));
    return Array.isArray(triggers) && triggers.every(isFingerprint) ? toOrder(triggers, always === 1) : [];
  });
}

/** `false` is longer than `true`, and a full storage would refuse it: hence 0 and 1. */
export function printOrder({ always, triggers }: Order): string {
  return JSON.stringify({ always: Number(always), triggers });
}

export function printOrders(orders: readonly Order[]): string {
  return `{"version":${VERSION},"orders":[${orders.map(printOrder).join()}]}`;
}

/** The latest orders that there is room for. */
export function fitting(orders: readonly Order[]): Order[] {
  let room = MAX_TRIGGERS;
  return orders.filter(({ triggers: { length } }) => {
    const fits = length <= room;
    if (fits) room -= length;
    return fits;
  });
}
