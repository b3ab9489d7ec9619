// Draws every card of the engine's, in each shape, and checks that its words are there.
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { TextCard, type Shape } from "../../src/card/TextCard.tsx";
import { defaultLabels as labels } from "../../src/labels/defaults.ts";
import { readFace, readOtherFace, type Face as DrawnFace } from "../../src/protocol/face.ts";
import type { Card, ScryfallFace } from "../../src/protocol/types.ts";
import type { Face } from "./script.ts";

const SHAPES: Shape[] = ["card", "tile", "list", "name"];

/** Scryfall's layout for each `AlternateMode` of a script whose two faces are one card. */
const LAYOUTS: Partial<Record<string, string>> = {
  Split: "split",
  Adventure: "adventure",
  Omen: "adventure",
  Flip: "flip",
  DoubleFaced: "transform",
  Modal: "modal_dfc",
};

/** A script writes `2 WU BP` for `{2}{W/U}{B/P}`. */
function costOf({ cost }: Face): string {
  if (cost === "no cost" || cost === "") return "";
  const symbols = cost
    .split(" ")
    .map((symbol) => (/^\d+$|\//.test(symbol) ? symbol : symbol.split("").join("/")));
  return symbols.map((symbol) => `{${symbol}}`).join("");
}

function asEngineSendsIt(face: Face): Card {
  const [power, toughness] = face.stats.split("/");
  const { name, text, types } = face;
  return { id: name, identity: { name }, manaCost: costOf(face) || "no cost", types, text, power, toughness };
}

function asScryfallFace(face: Face): ScryfallFace {
  const [power, toughness] = face.stats.split("/");
  const { name, text, types } = face;
  return { name, mana_cost: costOf(face), type_line: types.join(" "), oracle_text: text, power, toughness };
}

/** The words of at least three letters, outside symbols. */
const wordsOf = (text: string): string[] => text.replace(/\{[^{}]*\}/g, " ").match(/\p{L}{3,}/gu) ?? [];

function draw(face: DrawnFace | undefined, shape: Shape): string {
  return face ? renderToStaticMarkup(createElement(TextCard, { face, shape, labels })) : "";
}

/** What is wrong with a drawing of these faces: an error, a warning of React's, or a word that is missing. */
function faultOf(faces: readonly Face[], drawCard: () => string): string | undefined {
  const logError = console.error;
  let warning: string | undefined;
  console.error = (...words) => {
    warning = words.join(" ");
  };
  try {
    const html = drawCard();
    const missing = faces
      .flatMap(({ name, text }) => wordsOf(`${name} ${text}`))
      .find((word) => !html.includes(word));
    return missing ? `"${missing}" is missing` : warning;
  } catch (error) {
    return String(error);
  } finally {
    console.error = logError;
  }
}

export interface Drawings {
  count: number;
  faults: string[];
}

/** Draws each face as the engine sends it, and each card of two faces as Scryfall has it too. */
export function drawAll(cards: readonly Face[][]): Drawings {
  const drawings: Drawings = { count: 0, faults: [] };
  function check(faces: readonly Face[], card: Card, shape: Shape): void {
    const fault = faultOf(faces, () => draw(readFace(card), shape) + draw(readOtherFace(card), shape));
    drawings.count += 1;
    if (fault) drawings.faults.push(`${faces[0]!.name}, as a ${shape}: ${fault}`);
  }

  for (const faces of cards) {
    const layout = LAYOUTS[faces[0]!.alternateMode];
    const name = faces.map((face) => face.name).join(" // ");
    for (const shape of SHAPES) {
      for (const face of faces) check([face], asEngineSendsIt(face), shape);
      if (layout) check(faces, { id: name, name, layout, card_faces: faces.map(asScryfallFace) }, shape);
    }
  }
  return drawings;
}
