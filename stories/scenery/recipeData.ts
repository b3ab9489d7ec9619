// What each recipe is given, in its story and in its tests.
import { cardNamed, type CardName, type DeckCard } from "./deck.ts";
import { paintArtwork } from "./pictures.ts";

const cards = (...names: CardName[]): DeckCard[] => names.map(cardNamed);

export const collectedCompany = {
  cards: cards(
    "Forest",
    "Llanowar Elves",
    "Serra Angel",
    "Eternal Witness",
    "Lightning Bolt",
    "Wall of Omens",
  ),
};

export const digThroughTime = {
  cards: cards("Island", "Counterspell", "Opt", "Wrath of God", "Sol Ring", "Serra Angel", "Lightning Bolt"),
};

export const mulligan = {
  cards: cards(
    "Forest",
    "Island",
    "Llanowar Elves",
    "Counterspell",
    "Eternal Witness",
    "Serra Angel",
    "Craterhoof Behemoth",
  ),
  count: 2,
};

export const tellingTime = { cards: cards("Island", "Counterspell", "Serra Angel") };

export const keepOneOnTop = { cards: cards("Forest", "Lightning Bolt", "Eternal Witness") };

export const factOrFiction = { cards: cards("Island", "Counterspell", "Wrath of God", "Opt", "Serra Angel") };

export const alreadySplit = {
  topCards: cards("Island", "Forest", "Opt"),
  bottomCards: cards("Lightning Bolt", "Serra Angel"),
};

export const totalManaValue = {
  creatures: cards(
    "Birds of Paradise",
    "Llanowar Elves",
    "Wall of Omens",
    "Eternal Witness",
    "Serra Angel",
    "Craterhoof Behemoth",
  ),
};

export const turnOrder = {
  players: [
    { id: "Ana", name: "Ana", commander: "Atraxa, Praetors' Voice" },
    { id: "Bram", name: "Bram", commander: "Krenko, Mob Boss" },
    { id: "Chen", name: "Chen", commander: "Muldrotha, the Gravetide" },
    { id: "Dara", name: "Dara", commander: "Talrand, Sky Summoner" },
  ],
};

export const ownModal = {
  cards: cards("Forest", "Lightning Bolt", "Counterspell", "Serra Angel", "Sol Ring").map(
    ({ id, name, types, manaValue }) => ({ id, name, kind: types.join(" "), manaValue }),
  ),
};

export const ownCard = {
  cards: cards("Lightning Bolt", "Serra Angel", "Eternal Witness").map((card) => ({
    id: card.id,
    name: card.name,
    artUrl: paintArtwork(card),
    manaValue: card.manaValue,
  })),
};

export const turnTimer = { cards: cards("Island", "Counterspell", "Opt", "Serra Angel") };
