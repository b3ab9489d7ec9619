import { ScryPrompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface Props {
  cards: { id: string; name: string; imageUrl: string }[];
  /** How many cards must go to the bottom: one for each mulligan taken. */
  count: number;
  onDone: (ids: { hand: string[]; bottom: string[] }) => void;
}

export function Mulligan({ cards, count, onDone }: Props): ReactNode {
  const presentation = {
    title: `Mulligan to ${cards.length - count}`,
    description: `Put ${count} on the bottom of your library.`,
  };
  return (
    <ScryPrompt
      input={{ presentation, cards, zones: ["hand", "libraryBottom"] }}
      // The cards start in the hand, because it is the bin with no `max`.
      bins={{ hand: { ordered: false }, libraryBottom: { min: count, max: count } }}
      cardImage={(card) => card.imageUrl}
      onSubmit={({ zoneCardIds: [hand = [], bottom = []] }) => onDone({ hand, bottom })}
    />
  );
}
