import { ScryPrompt, type Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface Props {
  cards: Card[];
  onDone: (ids: { bottom: string[]; hand: string[] }) => void;
}

const presentation = {
  title: "Dig Through Time",
  description: "Put two cards into your hand, and the rest on the bottom in any order.",
};

export function DigThroughTime({ cards, onDone }: Props): ReactNode {
  return (
    <ScryPrompt
      input={{ presentation, cards, zones: ["libraryBottom", "hand"] }}
      // If the library has only one card left, Confirm waits for just that one.
      bins={{ hand: { min: 2, max: 2, ordered: false } }}
      onSubmit={({ zoneCardIds: [bottom = [], hand = []] }) => onDone({ bottom, hand })}
    />
  );
}
