import { ReorderPrompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface Props {
  /** Anything with an id and a name can stand in for a card. */
  players: { id: string; name: string; commander: string }[];
  onDone: (playerIds: string[]) => void;
}

const presentation = { title: "Turn order", description: "Put the players in the order of their turns." };

/** The kit's own words are about cards. */
const labels = { cardOrder: "Players", cardsFirst: "Goes first", cardsLast: "Goes last" };

export function TurnOrder({ players, onDone }: Props): ReactNode {
  return (
    <ReorderPrompt
      input={{ presentation, items: players.map((player) => ({ id: player.id, card: player })) }}
      labels={labels}
      renderRow={(player) => (
        <>
          <strong>{player.name}</strong>
          <div>{player.commander}</div>
        </>
      )}
      onSubmit={({ orderedIds }) => onDone(orderedIds)}
    />
  );
}
