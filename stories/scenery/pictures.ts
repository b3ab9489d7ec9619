// Card pictures painted on the spot, so that no story needs a network or anyone's artwork.
import type { Card, CardSide } from "mtg-prompt-kit";
import { nameOf } from "./cards.ts";

/** Hue and saturation of a frame. */
const FRAMES: Record<string, [number, number]> = {
  W: [46, 55],
  U: [207, 70],
  B: [275, 14],
  R: [10, 70],
  G: [140, 45],
};

function address(shapes: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 252 352" width="252" height="352">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const escape = (text: string): string => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The same name always gives the same landscape. */
function dice(name: string): (sides: number) => number {
  let state = Array.from(name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 7);
  return (sides) => (state = (state * 75 + 74) % 65_537) % sides;
}

/** A `cardImage`. The back of a double-faced card is the same place by night. */
export function paint(card: Card, face: CardSide = "front"): string {
  const name = nameOf(card);
  const roll = dice(name);
  const [hue, saturation] = card.color ? (FRAMES[card.color] ?? [42, 75]) : [28, 28];
  const night = face === "back";
  const shade = (light: number, turn = 0): string => `hsl(${hue + turn} ${saturation}% ${light}%)`;
  const paper = shade(night ? 18 : 91);
  const ink = night ? "#fff" : "#17151a";
  const bar = (y: number, text: string, size: number): string => `
    <rect x="17" y="${y}" width="218" height="26" rx="8" fill="${paper}" stroke="#0008"/>
    <text x="26" y="${y + 18}" font-family="Georgia,serif" font-weight="700" font-size="${size}" fill="${ink}">${escape(text)}</text>`;
  const ridge = (depth: number): string => {
    const peaks = [0, 1, 2, 3, 4, 5, 6].map((step) => `${21 + step * 35},${104 + depth * 28 + roll(38)}`);
    return `<polygon points="21,204 ${peaks.join(" ")} 231,204" fill="${shade((night ? 26 : 54) - depth * (night ? 8 : 16), depth * 8)}"/>`;
  };
  const line = (row: number): string =>
    `<rect x="32" y="${250 + row * 17}" width="${130 + roll(58)}" height="6" rx="3" fill="${ink}" opacity=".25"/>`;
  return address(`
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="${shade(night ? 8 : 64, -12)}"/><stop offset=".7" stop-color="${night ? shade(38, 40) : "#ffe6c4"}"/>
    </linearGradient>
    <rect width="252" height="352" rx="12" fill="#17151a"/>
    <rect x="10" y="10" width="232" height="328" rx="6" fill="${shade(night ? 28 : 50)}"/>
    <rect x="21" y="46" width="210" height="158" fill="url(#sky)"/>
    <circle cx="${56 + roll(140)}" cy="${80 + roll(16)}" r="20" fill="#fffbe9"/>
    ${[0, 1, 2].map(ridge).join("")}
    <rect x="21" y="234" width="210" height="94" fill="${paper}" stroke="#0008"/>
    ${[0, 1, 2, 3].map(line).join("")}
    ${bar(18, name, name.length > 20 ? 13 : 16)}${bar(206, card.types?.join(" ") ?? "", 13)}`);
}

/** Holds a picture's space and shows nothing. */
export const BLANK = address("");

/** Not an image, so it fails as a missing file does. */
export const BROKEN = "data:image/png,broken";
