import type { Layout } from "mtg-prompt-kit";
import { figure } from "./markdown.ts";

/** A dig is a scry with `bins`: up to two cards that a filter accepts go to the hand, and at least one must. */
export const PROMPTS = ["cards", "triggers", "scry", "surveil", "dig"] as const;
/**
 * What the kit chooses for cards, which in a long pile is a grid of names; card-shaped faces; rows; the host's own rows;
 * and what the kit chooses for cards with pictures and words from `fromScryfall`.
 */
export const LAYOUTS = ["auto", "cards", "rows", "renderRow", "fromScryfall"] as const;

/** A prompt, and how its host shows it. It is plain data, so that it can be sent to a page. */
export interface Scene {
  prompt: (typeof PROMPTS)[number];
  size: number;
  layout?: Layout;
  pictures?: boolean;
  /** Cards come with no source, so the player must say where they go. */
  asks?: boolean;
  /** The host gives `displayCard`. */
  translated?: boolean;
  /** The host gives a `defaultAnswer`, in which the first item is last. */
  restored?: boolean;
  /** The host gives a `memory` with a storage. */
  remembers?: boolean;
  /** The host gives `validate`, which refuses to have the first item last. */
  validates?: boolean;
  /** The host gives `onEvent`. */
  listens?: boolean;
  /** The host gives a `shownAnswer`, in which so many of the first items have gone last. */
  step?: number;
  /** The host gives `onLook`. */
  ownLook?: boolean;
  /** The host gives `renderCard`. */
  ownCard?: boolean;
  /** The host gives `renderRow`. */
  ownRow?: boolean;
  /** A scry's cards are Scryfall's own objects, or the host spreads what `fromScryfall` returns. */
  scryfall?: "cards" | "catalogue";
  /** The drag takes the last item to the front, and so scrolls through the whole pile. */
  upward?: boolean;
}

/** Only Scryfall's cards have this in their names, so it shows that they were read. */
export const PRINTED_MARK = "(printed)";

export const hasBins = ({ prompt }: Scene): boolean => prompt !== "cards" && prompt !== "triggers";

export function titleOf({ prompt, size, pictures, upward }: Scene): string {
  const count = figure(size);
  const title = {
    scry: `Scry ${count}`,
    surveil: `Surveil ${count}`,
    dig: `Dig ${count}`,
    cards: `${count} cards`,
    triggers: `${count} triggers`,
  }[prompt];
  if (upward) return `${title}, last to first`;
  return pictures ? `${title}, pictures` : title;
}

/** The cards are Forge's Ponder, whose answer goes on the wire in reverse. Reversing again leads back. */
export function onWire({ prompt }: Scene, piles: string[][]): string[][] {
  return prompt === "cards" ? piles.map((ids) => ids.toReversed()) : piles;
}

/** The piles that a prompt starts with. */
export function startOf<Items>(scene: Scene, items: Items): (Items | never[])[] {
  return hasBins(scene) ? [items, []] : [items];
}

export function firstToLast(ids: string[], count = 1): string[] {
  return [...ids.slice(count), ...ids.slice(0, count)];
}

export function lastToFirst(ids: string[]): string[] {
  return firstToLast(ids, ids.length - 1);
}
