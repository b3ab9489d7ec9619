import type { ForgeStartGameOptions } from "@manabrew/forge-wasm";

/** A card to cast, by name, or an ability to activate, by some of its words. */
export type Step = string | { activate: string };

/** A game that goes the same way however the deck is shuffled. */
export interface Plan {
  /** Played in this order. The cards start in the command zone, and no card is ever cast from the hand. */
  steps: readonly Step[];
  /** The opening hand and the library. */
  deck: readonly string[];
  /** How many cards or targets to take where the number is the player's choice. Three by default. */
  take?: number;
  /** How many mulligans to take. The player says which cards go to the bottom. */
  mulligans?: number;
  /** Leaves `chooseCards` prompts to the player. Otherwise the autopilot takes the first cards. */
  playerChoosesCards?: boolean;
}

/** Forge validates no deck, so any card can be a commander. The opponent has only lands. */
export function decksFor({ steps, deck }: Plan): ForgeStartGameOptions {
  return {
    deck: {
      format: "commander",
      commanders: steps.filter((step) => typeof step === "string").map((name) => ({ name })),
      cards: deck.map((name) => ({ name })),
    },
    opponentDecks: [{ cards: [{ name: "Wastes", count: 60 }] }],
  };
}
