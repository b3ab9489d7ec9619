import { ScryPrompt, type Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface Props {
  cards: Card[];
  onDone: (ids: { hand: string[]; top: string[]; bottom: string[] }) => void;
}

const presentation = {
  title: "Telling Time",
  description: "One card goes to each place. Move a card to swap it with another.",
};

/** With three cards, each bin starts full. A full bin of one swaps its card for a newcomer. */
const ONE_CARD = { min: 1, max: 1 };

export function TellingTime({ cards, onDone }: Props): ReactNode {
  return (
    <ScryPrompt
      input={{ presentation, cards, zones: ["hand", "libraryTop", "libraryBottom"] }}
      bins={{ hand: ONE_CARD, libraryTop: ONE_CARD, libraryBottom: ONE_CARD }}
      onSubmit={({ zoneCardIds: [hand = [], top = [], bottom = []] }) => onDone({ hand, top, bottom })}
    />
  );
}
