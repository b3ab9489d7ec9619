import type { Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import { nameOf } from "../scenery/cards.ts";
import { paint } from "../scenery/pictures.ts";
import "./banner.css";

/** A host's own card face, for `renderCard={(card) => <Banner card={card} />}`. */
export function Banner({ card }: { card: Card }): ReactNode {
  return (
    <div className="banner">
      <span style={{ backgroundImage: `url("${paint(card)}")` }} />
      <b>{nameOf(card)}</b>
      <small>{card.types?.join(" ")}</small>
    </div>
  );
}
