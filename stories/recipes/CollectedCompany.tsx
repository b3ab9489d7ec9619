import { ScryPrompt, type Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface GameCard extends Card {
  types: string[];
  manaValue: number;
}

interface Props {
  cards: GameCard[];
  onDone: (ids: { bottom: string[]; battlefield: string[] }) => void;
}

const presentation = {
  title: "Collected Company",
  description: "Take up to two creatures with mana value 3 or less.",
};

function isSmallCreature(card: GameCard): boolean {
  return card.types.includes("Creature") && card.manaValue <= 3;
}

export function CollectedCompany({ cards, onDone }: Props): ReactNode {
  return (
    <ScryPrompt
      input={{ presentation, cards, zones: ["libraryBottom", "battlefield"] }}
      bins={{ battlefield: { label: "Battlefield", max: 2, accepts: isSmallCreature, ordered: false } }}
      onSubmit={({ zoneCardIds: [bottom = [], battlefield = []] }) => onDone({ bottom, battlefield })}
    />
  );
}
