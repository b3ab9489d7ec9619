import { readFileSync } from "node:fs";
import type { ReorderInput, WirePrompt } from "mtg-prompt-kit";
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
