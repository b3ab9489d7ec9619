// Parses rules text into lines, reminder text and symbols.
import type { Oracle } from "../protocol/oracle.ts";

/** Plain text, or a symbol: `{G/U/P}` has the parts G, U and P. */
export type Token = string | { parts: string[] };

/** A stretch of a line that is all reminder text, in brackets, or all rules. */
interface Run {
  reminder: boolean;
  tokens: Token[];
}

/** One paragraph of rules text. */
export interface Line {
  /** It is one of a spell's modes, and starts with a bullet. */
  mode: boolean;
  /** A planeswalker's cost, as `+2`, or `""`. */
  loyalty: string;
  /** What follows the bullet or the cost. */
  runs: Run[];
}

/** Gives the words for a symbol with these parts. */
type SymbolLabel = (parts: readonly string[]) => string;

// No pattern here can scan past the next opening bracket, which keeps parsing linear.
const SYMBOL = /\{(\d{1,2}|[WUBRGCSXYZTQEPH]|TK|CHAOS|[WUBRGC2]\/[WUBRG]|[WUBRGC](?:\/[WUBRG])?\/P)\}/i;
const REMINDER = /(\([^()]*\))/;
/** A line may open with a bullet, or with a loyalty cost. Forge writes that as `[+2]:`, and Scryfall as `+2:`. */
const OPENING = /^(?:(•)\s*|\[([+\-−]?(?:\d{1,3}|X))\]:\s*|([+−](?:\d{1,3}|X)|0):\s*)?/;
/** A first line that is all reminder text, and the lines after it. */
const OPENING_REMINDER = /^(\([^()\n]*\))\n(.+)$/s;

/** `split` puts whatever its pattern captured at the odd indexes. */
const isCaptured = (index: number): boolean => index % 2 === 1;

export function tokenize(text: string): Token[] {
  return text
    .split(SYMBOL)
    .map((piece, index) => (isCaptured(index) ? { parts: piece.toUpperCase().split("/") } : piece))
    .filter(Boolean);
}

function parseLine(line: string): Line {
  const [opening, bullet, forgeLoyalty, scryfallLoyalty] = OPENING.exec(line)!;
  const runs = line
    .slice(opening.length)
    .split(REMINDER)
    .map((run, index) => ({ reminder: isCaptured(index), tokens: tokenize(run) }))
    .filter(({ tokens }) => tokens.length > 0);
  return { mode: bullet !== undefined, loyalty: forgeLoyalty ?? scryfallLoyalty ?? "", runs };
}

export function parseRules(text: string): Line[] {
  return text
    .split(/\n|(?=•)/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map(parseLine);
}

/** A Saga or a battle opens with a line of reminder text. This moves such a line to the end. */
export function rulesBeforeReminder(text: string): string {
  return text.replace(OPENING_REMINDER, "$2\n$1");
}

/** The text with each symbol in words. */
export function spell(text: string, symbolLabel: SymbolLabel): string {
  if (!text.includes("{")) return text;
  return tokenize(text)
    .map((token) => (typeof token === "string" ? token : ` ${symbolLabel(token.parts)} `))
    .join("");
}

/** All that an item says, as one string: a trigger's text and notes, or else its card's text. */
export function plainText(cue: Oracle | undefined, text: string, symbolLabel: SymbolLabel): string {
  return spell(cue ? [cue.rules, cue.targeting, ...cue.notes].join(" ") : text, symbolLabel);
}
