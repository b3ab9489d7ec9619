import { readdirSync } from "node:fs";
import type { Card, ReorderInput, ScryInput, WirePrompt } from "mtg-prompt-kit";
import { recording } from "../../support/prompts.ts";

type Recording = WirePrompt & { input: Partial<ScryInput & ReorderInput> };

/** Every recording, by its file's name. */
export const RECORDINGS: Record<string, Recording> = Object.fromEntries(
  readdirSync(new URL("../../../../stories/fixtures/recordings", import.meta.url))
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
