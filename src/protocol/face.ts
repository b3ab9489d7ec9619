import { list, name, text } from "./fields.ts";
import type { Card } from "./types.ts";

/** What is printed on a card, with `""` for whatever the engine did not send. */
export interface Face {
  name: string;
  text: string;
  cost: string;
  typeLine: string;
  /** Power and toughness, as `"2/3"`. */
  stats: string;
  /** The letters of its colours or, for a land, of the mana that its basic types make. */
  colors: string;
  land: boolean;
  doubleFaced: boolean;
  transformed: boolean;
}

const BASIC_TYPES = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" };

/** Forge names an effect after the object that made it, number and all: `Glimpse of Nature (43)'s Effect`. */
const MAKERS_NUMBER = / \(\d+\)(?=['’]s )/g;

/** A card's name as the engine wrote it. */
export function sentName(card: Card): string {
  return name(card.identity?.name) || name(card.name);
}

/** The part of a face that every row needs, however far out of view it is. */
export function readNameAndText(card: Card): Pick<Face, "name" | "text"> {
  return { name: sentName(card).replace(MAKERS_NUMBER, ""), text: text(card.text) };
}

export function readFace(card: Card): Face {
  const [supertypes, types, subtypes] = [card.supertypes, card.types, card.subtypes].map((given) =>
    list(given).map(name),
  ) as [string[], string[], string[]];
  const [power, toughness, color] = [name(card.power), name(card.toughness), name(card.color)];
  const cost = name(card.manaCost).replace(/^no cost$/, "");
  const letters = (typeof card.color === "string" && /^[WUBRGC]*$/i.test(color) ? color : cost).toUpperCase();
  return {
    ...readNameAndText(card),
    cost,
    typeLine: [[...supertypes, ...types], subtypes]
      .map((part) => part.join(" ").trim())
      .filter(Boolean)
      .join(" — "),
    stats: power && toughness && `${power}/${toughness}`,
    colors: Object.entries(BASIC_TYPES)
      .filter(([letter, type]) => letters.includes(letter) || subtypes.includes(type))
      .map(([letter]) => letter)
      .join(""),
    land: types.includes("Land"),
    doubleFaced: card.isDoubleFaced === true,
    transformed: card.isTransformed === true,
  };
}
