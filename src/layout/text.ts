// How much room text takes. These are estimates, since a plan is made before any card is drawn.
import type { Size } from "./places.ts";

export const FONT_SIZE_REM = { least: 0.6875, small: 0.75, normal: 0.8125, name: 0.875, most: 0.9375 };

/** The width of a letter in running text, and in a bold name. */
const LETTER_WIDTH_EM = { plain: 0.5, bold: 0.55 };
const LINE_HEIGHT_EM = 1.2;
/** The padding at both sides of a name together. */
const NAME_PADDING_REM = 0.4;
/** Text is never taken to be narrower than this, so that no width divides by zero. */
const TEXT_MIN_WIDTH_REM = 1;

/** How much of a text card its frame, name and type line take. */
const CARD_FRAME_REM = { width: 1.75, height: 4.5 };
/** Lines end short of the edge, so text takes this many times the area of its letters. */
const RAGGED_FACTOR = 1.2;
/** Half a line is lost at the end of each paragraph, which is about this many letters. */
const PARAGRAPH_END_LETTERS = 24;

/** Text looks right on a face that is at least this many times as wide as the text's size. */
const FACE_WIDTH_EM = { rules: 17, name: 12 };

/** Chinese and Japanese characters. A line may break after any of them. */
export const WIDE_CHARACTERS: RegExp = /[\u2e80-\uffff]/g;
/** Such a character is as wide as this many letters. */
const WIDE_CHARACTER_LETTERS = 1.75;

/** How many letters a text is as long as. */
export function lettersIn(text: string): number {
  const wide = text.match(WIDE_CHARACTERS)?.length ?? 0;
  return text.length - wide + wide * WIDE_CHARACTER_LETTERS;
}

/** The height of so many letters at this width, with a line to spare. The result, `width` and `size` are in rem. */
export function textHeight(letters: number, width: number, size: number): number {
  const lines = Math.ceil((letters * LETTER_WIDTH_EM.plain * size) / Math.max(width, TEXT_MIN_WIDTH_REM));
  return (lines + 1) * size * LINE_HEIGHT_EM;
}

/** The width in rem that keeps a bold word of so many letters whole. */
export function wordWidth(letters: number): number {
  return letters * LETTER_WIDTH_EM.bold * FONT_SIZE_REM.small + NAME_PADDING_REM;
}

/** The size of text, in rem, at which so many letters just fill a text card. `face` is in px. */
export function sizeToFit(face: Size, rem: number, letters: number, paragraphs = 1): number {
  const width = Math.max(0, face.width / rem - CARD_FRAME_REM.width);
  const height = Math.max(0, face.height / rem - CARD_FRAME_REM.height);
  const letterArea = LETTER_WIDTH_EM.plain * LINE_HEIGHT_EM * RAGGED_FACTOR;
  const textArea = letterArea * (letters + PARAGRAPH_END_LETTERS * paragraphs);
  // The area of a text grows with the square of its size.
  return Math.sqrt((width * height) / textArea);
}

/** The size of a text card's rules, in rem: small enough to show them all, if they can be read at that size. */
export function rulesSize(face: Size, rem: number, text: string): number {
  const showingAll = sizeToFit(face, rem, lettersIn(text), text.split("\n").length);
  const suitingFace = face.width / FACE_WIDTH_EM.rules / rem;
  return Math.max(FONT_SIZE_REM.least, Math.min(showingAll, suitingFace, FONT_SIZE_REM.most));
}

/** The size of a name, in rem: small enough to keep its longest word whole in `width` rem, if it can be read so. */
export function nameSize(width: number, name: string): number {
  const longestWord = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  const keepingWhole = width / (LETTER_WIDTH_EM.bold * longestWord);
  const suitingFace = Math.min(Math.max(FONT_SIZE_REM.small, width / FACE_WIDTH_EM.name), FONT_SIZE_REM.name);
  return Math.max(FONT_SIZE_REM.least, Math.min(keepingWhole, suitingFace));
}
