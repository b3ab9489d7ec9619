import { Prompt, type DecisionPile } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";

function oneToHand(piles: DecisionPile[]): string | undefined {
  const tooMany = piles.some(({ zone, items }) => zone === "hand" && items.length > 1);
  return tooMany ? "Put one card into your hand at most." : undefined;
}

/** The protocol cannot say how many cards a bin takes, so the host does. */
export function OneToHand(props: PromptArgs): ReactNode {
  return <Prompt {...props} validate={oneToHand} />;
}
