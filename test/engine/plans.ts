import type { Plan } from "../../stories/live/plan.ts";

/** Every name differs, so that each card can be followed. */
const DECK = [
  "Birds of Paradise",
  "Counterspell",
  "Dark Ritual",
  "Doom Blade",
  "Forest",
  "Giant Growth",
  "Island",
  "Lightning Bolt",
  "Lightning Helix",
  "Llanowar Elves",
  "Mountain",
  "Naturalize",
  "Plains",
  "Serra Angel",
  "Shivan Dragon",
  "Swamp",
  "Wrath of God",
];

/** A game ends with its library at the latest, and each card there takes a turn to draw. */
const SHORT_DECK = DECK.slice(0, 11);

/** Six mana. Spellbook lifts the hand limit, so that nothing is discarded. */
const OPENING = ["Spellbook", "Mox Pearl", "Mox Ruby", "Mox Jet", "Mox Sapphire", "Sol Ring"];

/** Games that only the tests play. */
export const plans = {
  storm: { steps: [...OPENING, "Empty the Warrens"], deck: SHORT_DECK },
  exile: {
    steps: [...OPENING, "Ornithopter", "Memnite", "Phyrexian Walker", "Gilded Lotus", "Final Judgment"],
    deck: SHORT_DECK,
  },
  ripple: { steps: [...OPENING, "Thrumming Stone", "Ponder"], deck: DECK },
  ponder: { steps: ["Spellbook", "Mox Sapphire", "Ponder"], deck: DECK },
} satisfies Record<string, Plan>;
