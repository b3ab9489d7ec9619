import { readdirSync, readFileSync } from "node:fs";
import type { Card, ReorderInput, ScryInput, WirePrompt } from "mtg-prompt-kit";
import type { CardSketch } from "../../../src/testing/builders.ts";

// The package's testing entry also loads Testing Library, which has no place in Playwright's process.
export { reorderPrompt, scryPrompt, triggerPrompt } from "../../../src/testing/builders.ts";

export const FIVE_ZONES = ["libraryTop", "libraryBottom", "graveyard", "exile", "hand"];

/** "Card 1", "Card 2" and so on. */
export function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `Card ${index + 1}`);
}

/** Cards with one to four lines of text, so that neighbouring rows differ in height. */
export function uneven(names: readonly string[]): CardSketch[] {
  return names.map((name, index) => ({
    name,
    text: Array.from({ length: ((index * 3) % 4) + 1 }, (_, line) => `Ability ${line + 1} of ${name}.`).join(
      "\n",
    ),
  }));
}

/** A reorder prompt as an engine sent it. */
export function recording(name: string): WirePrompt & { input: ReorderInput } {
  return JSON.parse(
    readFileSync(new URL(`../../../stories/fixtures/recordings/${name}.json`, import.meta.url), "utf8"),
  );
}

type Recording = WirePrompt & { input: Partial<ScryInput & ReorderInput> };

/** Every recording, by its file's name. */
export const RECORDINGS: Record<string, Recording> = Object.fromEntries(
  readdirSync(new URL("../../../stories/fixtures/recordings", import.meta.url))
    .map((file) => file.replace(".json", ""))
    .map((name) => [name, recording(name)]),
);

const CARDS = Object.values(RECORDINGS).flatMap(
  ({ input }) => input.cards ?? input.items!.map(({ card }) => card),
);

/** A card from a recording, with its name for an id. */
export function recorded(name: string): Card & { name: string } {
  return { ...CARDS.find(({ identity }) => identity?.name === name)!, id: name, name };
}

/** Real cards, those with the longest names and texts first. */
export const WORDY = [
  "Tamiyo, Compleated Sage",
  "Jace, the Mind Sculptor",
  "Cryptic Command",
  "Kiki-Jiki, Mirror Breaker",
  "Delver of Secrets",
  "Reaper King",
  "Island",
].map(recorded);
