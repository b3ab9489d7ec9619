import type { WirePrompt } from "./types.ts";

export interface Reading {
  zone: "libraryTop" | "libraryBottom";
  /** The card also orders cards for another zone (Doomsday, Collected Company), in a prompt that looks the same. */
  alsoElsewhere: boolean;
}

type Source = Pick<WirePrompt, "sourceCard" | "sourceAbilityText">;

export function readDestination(prompt: Source): Reading | undefined {
  const text = prompt?.sourceAbilityText || prompt?.sourceCard?.text;
  if (typeof text !== "string") return undefined;
  const rules = text.toLowerCase().replace(/\([^()]*\)/g, "");
  const zones = new Set<Reading["zone"]>();
  for (const sentence of rules.split(/[.\n]/)) {
    const clauses = sentence.split(" in any order");
    const ordered =
      clauses.length > 1
        ? clauses.slice(0, -1)
        : clauses.filter((each) => /put (all|any number|them|two|up to three)/.test(each));
    for (const clause of ordered) {
      const end = clause.match(/\b(?:bottom|on top|back)\b/g)?.at(-1);
      if (end) zones.add(end === "bottom" ? "libraryBottom" : "libraryTop");
    }
  }
  const [zone] = zones;
  return zone && zones.size === 1
    ? { zone, alsoElsewhere: /exile the rest|onto the battlefield/.test(rules) }
    : undefined;
}

/** The end of a library that a card reorder is for, or `undefined` where the source's text cannot tell. */
export function destinationOf(prompt: Source): "libraryTop" | "libraryBottom" | undefined {
  return readDestination(prompt)?.zone;
}
