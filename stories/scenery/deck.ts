// Real cards for the recipes, as a client that knows each card's mana value and picture would hold them.
import type { Card } from "mtg-prompt-kit";
import { paint } from "./pictures.ts";

interface Printed {
  /** Left out for a land. */
  manaCost?: string;
  /** The type line, with no supertypes. */
  type: string;
  /** Power and toughness, as in "2/1". */
  size?: string;
  /** The rules text. */
  text: string;
}

const PRINTED = {
  "Birds of Paradise": {
    manaCost: "{G}",
    type: "Creature — Bird",
    size: "0/1",
    text: "Flying\n{T}: Add one mana of any color.",
  },
  Counterspell: { manaCost: "{U}{U}", type: "Instant", text: "Counter target spell." },
  "Craterhoof Behemoth": {
    manaCost: "{5}{G}{G}{G}",
    type: "Creature — Beast",
    size: "5/5",
    text: "Haste\nWhen Craterhoof Behemoth enters, creatures you control gain trample and get +X/+X until end of turn, where X is the number of creatures you control.",
  },
  "Eternal Witness": {
    manaCost: "{1}{G}{G}",
    type: "Creature — Human Shaman",
    size: "2/1",
    text: "When Eternal Witness enters, you may return target card from your graveyard to your hand.",
  },
  Forest: { type: "Land — Forest", text: "({T}: Add {G}.)" },
  Island: { type: "Land — Island", text: "({T}: Add {U}.)" },
  "Lightning Bolt": {
    manaCost: "{R}",
    type: "Instant",
    text: "Lightning Bolt deals 3 damage to any target.",
  },
  "Llanowar Elves": { manaCost: "{G}", type: "Creature — Elf Druid", size: "1/1", text: "{T}: Add {G}." },
  Opt: { manaCost: "{U}", type: "Instant", text: "Scry 1.\nDraw a card." },
  "Serra Angel": { manaCost: "{3}{W}{W}", type: "Creature — Angel", size: "4/4", text: "Flying, vigilance" },
  "Sol Ring": { manaCost: "{1}", type: "Artifact", text: "{T}: Add {C}{C}." },
  "Wall of Omens": {
    manaCost: "{1}{W}",
    type: "Creature — Wall",
    size: "0/4",
    text: "Defender\nWhen Wall of Omens enters, draw a card.",
  },
  "Wrath of God": {
    manaCost: "{2}{W}{W}",
    type: "Sorcery",
    text: "Destroy all creatures. They can't be regenerated.",
  },
} satisfies Record<string, Printed>;

export type CardName = keyof typeof PRINTED;

export interface DeckCard extends Card {
  name: string;
  types: string[];
  manaValue: number;
  imageUrl: string;
}

/** A card with its name for an id. */
export function cardNamed(name: CardName): DeckCard {
  const { manaCost, type, size, text }: Printed = PRINTED[name];
  const [types = [], subtypes = []] = type.split(" — ").map((words) => words.split(" "));
  const [power, toughness] = size?.split("/") ?? [];
  const symbols = manaCost?.match(/\w+/g) ?? [];
  const manaValue = symbols.reduce((sum, symbol) => sum + (Number(symbol) || 1), 0);
  const color = [...new Set(manaCost?.match(/[WUBRG]/g))].join("");
  const supertypes = types.includes("Land") ? ["Basic"] : [];
  const card = { id: name, name, color, manaCost, supertypes, types, subtypes, power, toughness, text };
  return { ...card, manaValue, imageUrl: paint(card) };
}
