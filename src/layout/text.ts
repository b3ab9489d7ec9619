// How much room text takes. These are estimates, since a plan is made before any card is drawn.
import type { Size } from "./places.ts";

/** Sizes of text, in rem. */
export const TEXT = { least: 0.6875, small: 0.75, normal: 0.8125, name: 0.875, most: 0.9375 };

/** The width of a letter, as a share of its size: in running text, and in a bold name. */
const LETTER = { plain: 0.5, bold: 0.55 };
const LINE_HEIGHT = 1.2;
/** What a card's frame, name and type line leave no room in, in rem. */
const FRAME = { width: 1.75, height: 4.5 };
/** Half a line is lost at the end of each paragraph, which is about this many letters. */
const PARAGRAPH = 24;

/** The height of so many letters at this width, with a line to spare. All three are in rem. */
export function textHeight(letters: number, width: number, size: number): number {
  return (Math.ceil((letters * LETTER.plain * size) / Math.max(width, 1)) + 1) * size * LINE_HEIGHT;
}

/** The width in rem that keeps a bold word of so many letters whole. */
export const wordWidth = (letters: number): number => letters * LETTER.bold * TEXT.small + 0.4;

/** The size at which a card-shaped face shows so many letters. */
export function sizeToFit({ width, height }: Size, rem: number, letters: number, paragraphs = 1): number {
  const area = Math.max(0, width / rem - FRAME.width) * Math.max(0, height / rem - FRAME.height);
  // Each letter takes its width, its line, and its share of ragged line ends.
  return Math.sqrt(area / (LETTER.plain * LINE_HEIGHT * 1.2 * (letters + PARAGRAPH * paragraphs)));
}

/** The size of a card's rules text: all of it if that can be read, and no larger than suits the card. */
export function rulesSize(face: Size, rem: number, text: string): number {
  const fitting = sizeToFit(face, rem, text.length, text.split("\n").length);
  return Math.max(TEXT.least, Math.min(fitting, face.width / 17 / rem, TEXT.most));
}

/** The size of a name that has so many rem, and must keep its longest word whole. */
export function nameSize(width: number, name: string): number {
  const longest = Math.max(...name.split(/[\s-]/).map(({ length }) => length));
  const suiting = Math.min(Math.max(TEXT.small, width / 12), TEXT.name);
  return Math.max(TEXT.least, Math.min(width / (LETTER.bold * longest), suiting));
}
