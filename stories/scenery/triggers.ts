import type { TriggerSketch } from "mtg-prompt-kit/testing";
import { recorded } from "./cards.ts";

/** The trigger of a recorded card that has no other text. */
export function triggerOf(name: string): TriggerSketch {
  const card = recorded(name);
  return { card, oracle: card.text ?? "" };
}
