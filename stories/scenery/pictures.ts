// Card pictures painted on the spot, so that no story needs a network or anyone's artwork.
import type { Card, CardSide } from "mtg-prompt-kit";
import { nameOf } from "./cards.ts";
import { letter } from "./lettering.ts";

/** Hue and saturation of a frame. */
const FRAMES: Record<string, [number, number]> = {
  W: [46, 55],
  U: [207, 70],
  B: [275, 14],
  R: [10, 70],
  G: [140, 45],
};

const WHOLE_CARD = { x: 0, y: 0, width: 252, height: 352 };
const ARTWORK = { x: 51, y: 42, width: 150, height: 150 };

/** `view` is the part of a card of 252 by 352 units that the picture shows. */
function address(shapes: string, view = WHOLE_CARD): string {
  const { x, y, width, height } = view;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The same name always gives the same landscape. */
function dice(name: string): (sides: number) => number {
  let state = Array.from(name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 7);
  return (sides) => {
    state = (state * 75 + 74) % 65_537;
    return state % sides;
  };
}

/** A land has no colour of its own, and takes the frame of the mana that it makes. */
function frameOf({ color, subtypes }: Card): [number, number] {
  const letters = color || (subtypes?.includes("Island") ? "U" : "");
  return letters ? (FRAMES[letters] ?? [42, 75]) : [28, 28];
}

/** The back of a double-faced card is the same place by night, with no text, as engines send none. */
function shapesOf(card: Card, face: CardSide): string {
  const roll = dice(nameOf(card));
  const [hue, saturation] = frameOf(card);
  const night = face === "back";
  const shade = (light: number, turn = 0): string => `hsl(${hue + turn} ${saturation}% ${light}%)`;
  const horizon = night ? 328 : 192;
  const ridge = (depth: number): string => {
    const peaks = [0, 1, 2, 3, 4, 5, 6].map(
      (step) => `${19 + (step * 214) / 6},${horizon - 94 + depth * 26 + roll(36)}`,
    );
    return `<polygon points="19,${horizon} ${peaks.join(" ")} 233,${horizon}" fill="${shade((night ? 26 : 54) - depth * (night ? 8 : 16), depth * 8)}"/>`;
  };
  const colors = night
    ? { paper: shade(18), plate: shade(18), ink: "#fff" }
    : { paper: shade(93), plate: shade(85), ink: "#17151a" };
  return `
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="${shade(night ? 8 : 64, -12)}"/><stop offset=".7" stop-color="${night ? shade(38, 40) : "#ffe6c4"}"/>
    </linearGradient>
    <rect width="252" height="352" rx="12" fill="#17151a"/>
    <rect x="10" y="10" width="232" height="328" rx="6" fill="${shade(night ? 28 : 46)}"/>
    <rect x="19" y="42" width="214" height="${horizon - 42}" fill="url(#sky)"/>
    <circle cx="${56 + roll(140)}" cy="${76 + roll(16)}" r="20" fill="#fffbe9"/>
    ${[0, 1, 2].map(ridge).join("")}
    ${letter(night ? { id: card.id, name: nameOf(card) } : card, colors)}`;
}

/** A `cardImage`. */
export function paint(card: Card, face: CardSide = "front"): string {
  return address(shapesOf(card, face));
}

/** The landscape alone, as a square. */
export function paintArtwork(card: Card): string {
  return address(shapesOf(card, "front"), ARTWORK);
}

/** Not an image, so it fails as a missing file does. */
export const BROKEN = "data:image/png,broken";
