import type { Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import { nameOf, recorded } from "./cards.ts";
import { paint } from "./pictures.ts";
import "./battlefield.css";

const ROWS = [
  ["Tarmogoyf", "Blood Artist", "Goblin Matron", "Reaper King"],
  ["Ajani's Welcome", "Soul Warden", "Soul's Attendant", "Delver of Secrets", "History of Benalia"],
  ["Island", "Island", "Island", "Island"],
].map((names) => names.map(recorded));

interface BattlefieldProps {
  /** One row of permanents per entry. */
  rows?: readonly (readonly Card[])[];
  /** The id of the card to mark. */
  marked?: string | undefined;
}

/** A stand-in for a client's game board. */
export function Battlefield({ rows = ROWS, marked }: BattlefieldProps): ReactNode {
  return (
    <section className="battlefield" aria-label="Battlefield">
      {rows.map((cards, row) => (
        <div key={row}>
          {cards.map((card, place) => (
            <img key={place} src={paint(card)} alt={nameOf(card)} data-marked={card.id === marked} />
          ))}
        </div>
      ))}
    </section>
  );
}
