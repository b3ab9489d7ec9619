import { Prompt, type Card } from "mtg-prompt-kit";
import { de } from "mtg-prompt-kit/locales";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { nameOf } from "../scenery/cards.ts";

const GERMAN: Record<string, Partial<Card>> = {
  Island: {
    identity: { name: "Insel" },
    supertypes: [],
    types: ["Standardland"],
    subtypes: ["Insel"],
    text: "({T}: Erzeuge {U}.)",
  },
  "Soul Warden": {
    identity: { name: "Seelenwächter" },
    types: ["Kreatur"],
    subtypes: ["Mensch", "Kleriker"],
    text: "Immer wenn eine andere Kreatur ins Spiel kommt, erhältst du 1 Lebenspunkt dazu.",
  },
};

const displayCard = (card: Card): Card => ({ ...card, ...GERMAN[nameOf(card)] });

/** Only the screen is German: the answer, memory and the destination go by the engine's cards. */
export function Translated({ labels = de, ...props }: PromptArgs): ReactNode {
  return <Prompt {...props} labels={labels} displayCard={displayCard} />;
}
