// The printed part of a painted card. It is HTML inside the SVG, since SVG text does not wrap.
import type { Card } from "mtg-prompt-kit";
import { nameOf } from "./cards.ts";

interface Colors {
  paper: string;
  plate: string;
  ink: string;
}

const MANA: Record<string, string> = { W: "#fffbd5", U: "#aae0fa", B: "#b3a9a5", R: "#f9aa8f", G: "#9bd3ae" };

const styles = ({ paper, plate, ink }: Colors): string => `
  div { position: absolute; box-sizing: border-box; color: ${ink}; font-family: "Times New Roman", "Liberation Serif", serif }
  .plate { left: 15px; width: 222px; height: 25px; display: flex; align-items: center; justify-content: space-between; padding: 0 7px; border: 1px solid #000a; border-radius: 8px; background: ${plate}; font-weight: 700; white-space: nowrap }
  .rules { top: 215px; left: 19px; width: 214px; height: 113px; display: grid; align-content: center; gap: .3em; padding: 0 7px 6px; border: 1px solid #000a; background: ${paper}; line-height: 1.08; overflow: hidden }
  .stats { top: 320px; left: 190px; width: 46px; height: 22px; justify-content: center; font-size: 15px }
  p { margin: 0 }
  b { display: inline-block; min-width: 1.4em; margin-left: 1px; border-radius: 1em; box-shadow: -.5px 1px #000a; color: #111; font: 700 .74em/1.4 Arial, sans-serif; text-align: center; vertical-align: .12em }`;

const escape = (text: string): string => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A hybrid symbol is a disc of both colours. */
function disc(symbol: string): string {
  const parts = symbol.split("/").filter((part) => part !== "P");
  const [first, second = first] = parts.map((part) => MANA[part] ?? "#d6d0cd");
  const mark = symbol.endsWith("/P") ? "Φ" : parts.at(-1);
  return `<b style="background: linear-gradient(135deg, ${first} 50%, ${second} 50%)">${mark}</b>`;
}

const withSymbols = (text: string): string =>
  text.replace(/\{([\w/]+)\}/g, (_, symbol: string) => disc(symbol));

/** The largest size at which the lines fit the text box, going by the mean width of a letter. */
function rulesSize(lines: string[]): number {
  const height = (size: number): number =>
    lines.reduce((sum, { length }) => sum + (Math.ceil((length * size * 0.45) / 198) * 1.08 + 0.3) * size, 0);
  return [14, 13, 12, 11, 10, 9, 8].find((size) => height(size) <= 106) ?? 7;
}

const fit = (text: string, width: number, most: number): number =>
  Math.min(most, width / (text.length * 0.5));

/** The name, cost, type line, rules text, power and toughness, as far as the card has them. */
export function letter(card: Card, colors: Colors): string {
  const { manaCost, supertypes, types, subtypes, text, power, toughness } = card;
  const name = nameOf(card);
  const cost = manaCost?.match(/\{[\w/]+\}/g) ?? [];
  const type = [[...(supertypes ?? []), ...(types ?? [])], subtypes ?? []]
    .map((words) => words.join(" "))
    .filter(Boolean)
    .join(" — ");
  const lines = (text ?? "").split("\n").filter(Boolean);
  const rules = lines.map(
    (line) => `<p>${withSymbols(escape(line).replace(/\([^()]*\)/g, "<i>$&</i>"))}</p>`,
  );
  const parts = [
    `<div class="plate" style="top: 17px; font-size: ${fit(name, 204 - cost.length * 17, 16)}px">${escape(name)}<span style="font-size: 15px">${withSymbols(cost.join(""))}</span></div>`,
    (type || text) && `<div class="rules" style="font-size: ${rulesSize(lines)}px">${rules.join("")}</div>`,
    type && `<div class="plate" style="top: 191px; font-size: ${fit(type, 204, 13)}px">${escape(type)}</div>`,
    types?.includes("Creature") && `<div class="plate stats">${escape(`${power}/${toughness}`)}</div>`,
  ];
  return `<style>${styles(colors)}</style><foreignObject width="252" height="352">
    <main xmlns="http://www.w3.org/1999/xhtml">${parts.filter(Boolean).join("")}</main></foreignObject>`;
}
