import { cutTo, KIND, TARGETS } from "./fingerprint.ts";

/** An order that the player confirmed. */
export interface Order {
  /** Fingerprints, the first to resolve first. */
  triggers: readonly string[];
  /** It is a standing order. */
  always: boolean;
  /** The triggers are all alike: one kind, with the same targets. */
  alike: boolean;
  /** Equal for the same triggers: kinds, counts and targets. The count of all-alike triggers is left out. */
  key: string;
  /** Equal for the same set of kinds. */
  kinds: string;
}

export function toOrder(triggers: readonly string[], always: boolean): Order {
  const aimed = cutTo(TARGETS, triggers).sort();
  const alike = aimed[0] === aimed.at(-1);
  const key = (alike ? aimed.slice(0, 1) : aimed).join();
  return { triggers, always, alike, key, kinds: [...new Set(cutTo(KIND, aimed))].join() };
}
