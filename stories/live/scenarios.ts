import type { Plan } from "./plan.ts";

export interface Scenario {
  name: string;
  summary: string;
  /** What the prompt does not tell. It is shown beside it, since the summary has scrolled away by then. */
  hint?: string;
  plan: Plan;
}

/** Every name differs, so that each card can be followed. Six or more are still in the library at the spell. */
const DECK = [
  "Birds of Paradise",
  "Counterspell",
  "Dark Ritual",
  "Doom Blade",
  "Giant Growth",
  "Island",
  "Lightning Bolt",
  "Lightning Helix",
  "Llanowar Elves",
  "Mountain",
  "Naturalize",
  "Serra Angel",
  "Shivan Dragon",
  "Swords to Plowshares",
  "Wrath of God",
];

/** Any six of these have at least three creatures for Collected Company. */
const CREATURE_DECK = [
  "Birds of Paradise",
  "Centaur Courser",
  "Elvish Mystic",
  "Forest",
  "Giant Growth",
  "Grizzly Bears",
  "Llanowar Elves",
  "Memnite",
  "Ornithopter",
  "Savannah Lions",
  "Serra Angel",
  "Scathe Zombies",
  "Silvercoat Lion",
  "Trained Armodon",
  "Typhoid Rats",
  "Wind Drake",
];

/** Spellbook lifts the hand limit, so that nothing is discarded while the library is drawn. */
function casting(name: string, summary: string, ...moreMana: string[]): Scenario {
  return { name, summary, plan: { steps: ["Spellbook", "Mox Sapphire", ...moreMana, name], deck: DECK } };
}

export const scenarios: readonly Scenario[] = [
  casting("Preordain", "Scry 2, then draw"),
  casting("Foresee", "Scry 4, then draw two", "Sol Ring", "Mox Pearl"),
  casting("Consider", "Surveil 1, then draw"),
  casting("Taigam's Scheming", "Surveil 5", "Sol Ring"),
  casting("Brainstorm", "Put two back on top"),
  casting("Ponder", "Order the top three"),
  casting("Impulse", "Three to the bottom", "Sol Ring"),
  {
    name: "Doomsday",
    summary: "Exile the rest, order five",
    plan: {
      steps: [
        "Spellbook",
        "Mox Jet",
        "Sol Ring",
        "Mox Pearl",
        "Mox Ruby",
        "Mox Sapphire",
        "Gilded Lotus",
        "Doomsday",
      ],
      deck: DECK,
    },
  },
  {
    name: "Ransack",
    summary: "Two to the bottom, three on top",
    hint: "Forge asks twice: first two to the bottom, then three on top.",
    plan: { steps: ["Spellbook", "Mox Sapphire", "Sol Ring", "Mox Pearl", "Ransack"], deck: DECK, take: 2 },
  },
  {
    name: "Mulligan",
    summary: "Two of seven to the bottom",
    plan: { steps: ["Spellbook"], deck: DECK.slice(0, 11), mulligans: 2 },
  },
  {
    name: "Dig Through Time",
    summary: "Take two of seven",
    plan: {
      steps: [
        "Spellbook",
        "Mox Sapphire",
        "Sol Ring",
        "Mox Pearl",
        "Mox Ruby",
        "Gilded Lotus",
        "Dig Through Time",
      ],
      deck: [...DECK, "Forest", "Plains", "Swamp"],
      playerChoosesCards: true,
    },
  },
  {
    name: "Collected Company",
    summary: "Up to two creatures",
    plan: {
      steps: ["Spellbook", "Mox Emerald", "Sol Ring", "Mox Pearl", "Collected Company"],
      deck: CREATURE_DECK,
      playerChoosesCards: true,
    },
  },
  {
    name: "Triggers",
    summary: "Stack three, three times",
    plan: {
      // Soul Warden comes before the other two, or its own arrival would trigger them.
      steps: [
        "Mox Pearl",
        "Mox Ruby",
        "Mox Sapphire",
        "Sol Ring",
        "Soul Warden",
        "Decoction Module",
        "Impact Tremors",
        "Ornithopter",
        "Memnite",
        "Phyrexian Walker",
      ],
      deck: DECK,
    },
  },
];
