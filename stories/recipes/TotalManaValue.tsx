import { ScryPrompt, type Card } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";

interface GameCard extends Card {
  manaValue: number;
}

interface Props {
  creatures: GameCard[];
  onDone: (ids: { library: string[]; battlefield: string[] }) => void;
}

const LIMIT = 6;

function totalOf(cards: GameCard[]): number {
  return cards.reduce((sum, card) => sum + card.manaValue, 0);
}

/** The choice turns on mana values, and a small face may leave out the cost. */
function drawRow(card: GameCard): ReactNode {
  return (
    <>
      <strong>{card.name}</strong>
      <div>Mana value {card.manaValue}</div>
    </>
  );
}

export function TotalManaValue({ creatures, onDone }: Props): ReactNode {
  const [total, setTotal] = useState(0);
  const presentation = {
    title: "Protean Hulk",
    description: `Take any number of creatures. Total mana value: ${total} of ${LIMIT}.`,
  };
  return (
    <ScryPrompt
      input={{ presentation, cards: creatures, zones: ["library", "battlefield"] }}
      bins={{
        library: { label: "Library", ordered: false },
        battlefield: { label: "Battlefield", accepts: (card) => card.manaValue <= LIMIT, ordered: false },
      }}
      renderRow={drawRow}
      // While this returns a message, the player sees it and Confirm waits.
      validate={([, battlefield]) => {
        const excess = totalOf(battlefield?.items.map(({ card }) => card) ?? []) - LIMIT;
        return excess > 0 ? `That is ${excess} too much. Put a creature back.` : undefined;
      }}
      onChange={({ zoneCardIds: [, taken] }) =>
        setTotal(totalOf(creatures.filter(({ id }) => taken?.includes(id))))
      }
      onSubmit={({ zoneCardIds: [library = [], battlefield = []] }) => onDone({ library, battlefield })}
    />
  );
}
