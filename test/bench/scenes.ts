import type { Layout } from "mtg-prompt-kit";
import { figure } from "./markdown.ts";

export const PROMPTS = ["cards", "triggers", "scry"] as const;
/** Card-shaped faces, a grid of names, and rows. */
export const LAYOUTS = ["cards", "names", "rows"] as const;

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
}

export function titleOf({ prompt, size, pictures }: Scene): string {
  const title = prompt === "scry" ? `Scry ${figure(size)}` : `${figure(size)} ${prompt}`;
  return pictures ? `${title}, pictures` : title;
}

/** The cards are Forge's Ponder, whose answer goes on the wire in reverse. Reversing again leads back. */
export function onWire({ prompt }: Scene, piles: string[][]): string[][] {
  return prompt === "cards" ? piles.map((ids) => ids.toReversed()) : piles;
}

/** The piles that a prompt starts with. */
export function startOf<Items>({ prompt }: Scene, items: Items): (Items | never[])[] {
  return prompt === "scry" ? [items, []] : [items];
}

export function firstToLast(ids: string[]): string[] {
  return [...ids.slice(1), ids[0]!];
}
