import type { Card, Decision } from "mtg-prompt-kit";
import type { ScryfallProps } from "mtg-prompt-kit/scryfall";
import type { Dealt } from "../prompts.ts";
import type { Scene } from "../scenes.ts";
import type { Geometry } from "./geometry.ts";

/** What every peer and host is given. */
export interface ShownProps {
  scene: Scene;
  prompt: Dealt;
  cardImage?: ((card: Card) => string | undefined) | undefined;
  /** For a scene in which the host has a catalogue of Scryfall's cards. */
  scryfall?: ScryfallProps | undefined;
  /** For a peer that wears the kit's face. */
  geometry?: Geometry | undefined;
}

/** What the kit or a peer has told its host. Piles are in the wire's order. */
export interface Told {
  submitted?: string[][];
  changed?: string[][];
  /** The types that `onEvent` got. */
  events?: string[];
  /** The id that `onLook` got last. */
  looked?: string;
  /** Whether `renderCard` or `renderRow` was called. */
  drawn?: boolean;
}

export const heard: Told & { decision?: Decision } = {};
/** The cards that a headless host would draw. */
let cardsToDraw: Card[] = [];

export function told(): Told {
  const { decision: _, ...plain } = heard;
  return plain;
}

let onAnswer = (): void => {};

export function hear(decision: Decision, cards: Card[]): void {
  cardsToDraw = cards;
  heard.decision = decision;
}

export function submit(piles: string[][]): void {
  heard.submitted = piles;
  onAnswer();
}

export function forget(): void {
  for (const key of Object.keys(told())) delete heard[key as keyof Told];
}

/** Far longer than a standing order's countdown, in ms. */
const PATIENCE = 20_000;

/** Waits for a prompt that answers itself. */
export async function answered(): Promise<void> {
  if (heard.submitted) return;
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("No answer came.")), PATIENCE);
    onAnswer = () => resolve(clearTimeout(timer));
  });
}

/** The ids in each pile, as the player sees them. */
export function shownPiles(): string[][] {
  if (heard.decision) return heard.decision.piles.map(({ items }) => items.map(({ id }) => id));
  return [...document.querySelectorAll("[data-pile]")].map((list) =>
    [...list.querySelectorAll("[data-item-id]")].map((item) => item.getAttribute("data-item-id")!),
  );
}

/** All the words on screen or, for a headless host, all that it would draw. */
export function shownWords(): string {
  return heard.decision ? JSON.stringify(cardsToDraw) : document.body.textContent;
}
