import { useLayoutEffect } from "react";
import { usePrompt } from "mtg-prompt-kit/headless";
import { hear, type ShownProps } from "../shown.ts";
import { useOptions } from "./options.ts";

/** A client that draws on a canvas. Its drawing is its own cost, so this one draws nothing. */
export default function Headless(shown: ShownProps): null {
  const decision = usePrompt(useOptions(shown));
  // The hook hands over the engine's cards, so such a client looks each one up itself.
  const cards = decision.piles.flatMap(({ items }) =>
    items.map(({ card }) => shown.scryfall?.displayCard(card) ?? card),
  );
  useLayoutEffect(() => {
    hear(decision, cards);
  });
  return null;
}
