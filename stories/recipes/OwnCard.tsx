import { ScryPrompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import "./own-card.css";

/** The client's own type. The kit needs only an id and a name, and hands the rest back to `renderCard`. */
interface GameCard {
  id: string;
  name: string;
  artUrl: string;
  manaValue: number;
}

interface Props {
  cards: GameCard[];
  onDone: (ids: { top: string[]; bottom: string[] }) => void;
}

/** It has a fixed size, so the kit scales it to fit. The rank and the buttons stay the kit's. */
function CardView({ card }: { card: GameCard }): ReactNode {
  return (
    <div className="game-card">
      <img src={card.artUrl} alt="" />
      <b>{card.name}</b>
      <small>Mana value {card.manaValue}</small>
    </div>
  );
}

export function OwnCard({ cards, onDone }: Props): ReactNode {
  const presentation = { title: `Scry ${cards.length}`, description: "Put any of these on the bottom." };
  return (
    <ScryPrompt
      input={{ presentation, cards, zones: ["libraryTop", "libraryBottom"] }}
      renderCard={(card) => <CardView card={card} />}
      onSubmit={({ zoneCardIds: [top = [], bottom = []] }) => onDone({ top, bottom })}
    />
  );
}
