import { ScryPrompt, type Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface Props {
  topCards: Card[];
  bottomCards: Card[];
  onDone: (ids: { top: string[]; bottom: string[] }) => void;
}

const presentation = { title: "Ransack", description: "Put each pile in order." };

export function AlreadySplit({ topCards, bottomCards, onDone }: Props): ReactNode {
  return (
    <ScryPrompt
      input={{ presentation, cards: [...topCards, ...bottomCards], zones: ["libraryTop", "libraryBottom"] }}
      // Only one bin accepts each card, so the card starts there and cannot leave.
      bins={{
        libraryTop: { accepts: (card) => topCards.some(({ id }) => id === card.id) },
        libraryBottom: { accepts: (card) => bottomCards.some(({ id }) => id === card.id) },
      }}
      onSubmit={({ zoneCardIds: [top = [], bottom = []] }) => onDone({ top, bottom })}
    />
  );
}
