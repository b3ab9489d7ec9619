import { readDestination } from "./destination.ts";
import type { Question } from "./question.ts";
import type { Presentation, WirePrompt, Zone } from "./types.ts";

/** `"auto"` knows an engine by its description; `"forge"` takes any card order for Forge's; `"spec"` never corrects. */
export type Engine = "auto" | "forge" | "spec";

/** Where a card order goes, and how its engine reads the answer. */
export interface Route {
  zone: Zone | undefined;
  /** The source card also orders for another zone, and this prompt may be that one. */
  alsoElsewhere: boolean;
  /** The engine moves the first id first, so on top of a library that card ends up deepest. */
  movesInTurn: boolean;
}

/** What Forge and Manabrew's Rust engine write on every card order. */
const DESCRIPTIONS = ["Arrange these cards in order.", "Arrange these cards on top of your library."];

export function hasEngineDescription(presentation: unknown): boolean {
  const description = (presentation as Presentation | undefined)?.description;
  return typeof description === "string" && DESCRIPTIONS.includes(description.trim());
}

export function readRoute(
  prompt: WirePrompt,
  { subject, heading }: Question,
  engine: Engine | undefined,
  destination: Zone | undefined,
): Route {
  if (subject !== "cards") return { zone: undefined, alsoElsewhere: false, movesInTurn: false };
  return {
    zone: destination,
    alsoElsewhere: false,
    ...(!destination && readDestination(prompt)),
    movesInTurn: engine === "forge" || (engine !== "spec" && hasEngineDescription(heading)),
  };
}

/** Whether only the player can tell if the answer needs correcting. */
export function mustAsk({ zone, movesInTurn }: Route): boolean {
  return movesInTurn && !zone;
}

/** Whether the wire's order is the screen's, reversed. `onTop` is the player's word, and is assumed until given. */
export function isReversed({ zone, movesInTurn }: Route, onTop = true): boolean {
  return movesInTurn && (zone ? zone === "libraryTop" : onTop);
}

/** The one correction. It is its own inverse, so it leads from the screen to the wire and back. */
export function correct<Value>(piles: Value[][], reversed: boolean): Value[][] {
  return reversed ? piles.map((pile) => [...pile].reverse()) : piles;
}
