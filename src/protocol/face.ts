import * as v from "valibot";
import { fields, flag, list, name, text } from "./cosmetic.ts";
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

const wording = fields({ name, identity: fields({ name }), text });

const printing = fields({
  manaCost: name,
  color: name,
  supertypes: list(name),
  types: list(name),
  subtypes: list(name),
  power: name,
  toughness: name,
  isDoubleFaced: flag,
  isTransformed: flag,
});

const BASIC_TYPES = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" };

/** The part of a face that every row needs, however far out of view it is. */
export function readWording(card: Card): Pick<Face, "name" | "text"> {
  const read = v.parse(wording, card);
  return { name: read.identity.name || read.name, text: read.text };
}

export function readFace(card: Card): Face {
  const read = v.parse(printing, card);
  const cost = read.manaCost === "no cost" ? "" : read.manaCost;
  const letters = (
    typeof card.color === "string" && /^[WUBRGC]*$/i.test(read.color) ? read.color : cost
  ).toUpperCase();
  return {
    ...readWording(card),
    cost,
    typeLine: [[...read.supertypes, ...read.types], read.subtypes]
      .map((part) => part.join(" ").trim())
      .filter(Boolean)
      .join(" — "),
    stats: read.power && read.toughness && `${read.power}/${read.toughness}`,
    colors: Object.entries(BASIC_TYPES)
      .filter(([letter, type]) => letters.includes(letter) || read.subtypes.includes(type))
      .map(([letter]) => letter)
      .join(""),
    land: read.types.includes("Land"),
    doubleFaced: read.isDoubleFaced,
    transformed: read.isTransformed,
  };
}
