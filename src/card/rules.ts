import type { Oracle } from "../protocol/oracle.ts";

/** Plain text, or a symbol: `{G/U/P}` has the parts G, U and P. */
export type Token = string | { parts: string[] };

export interface Line {
  mode: boolean;
  /** A planeswalker's cost, as `+2`, or `""`. */
  loyalty: string;
  runs: { reminder: boolean; tokens: Token[] }[];
}

// No pattern here can scan past the next opening bracket, which keeps parsing linear.
const SYMBOL = /\{(\d{1,2}|[WUBRGCSXYZTQEPH]|TK|CHAOS|[WUBRGC2]\/[WUBRG]|[WUBRGC](?:\/[WUBRG])?\/P)\}/i;
const REMINDER = /(\([^()]*\))/;
const OPENING = /^(?:(•)\s*|\[([+\-−]?(?:\d{1,3}|X))\]:\s*)?/;

export function tokenize(text: string): Token[] {
  return text
    .split(SYMBOL)
    .map((piece, index) => (index % 2 ? { parts: piece.toUpperCase().split("/") } : piece))
    .filter(Boolean);
}

function parseLine(line: string): Line {
  const [opening, bullet, loyalty = ""] = OPENING.exec(line)!;
  const runs = line
    .slice(opening.length)
    .split(REMINDER)
    .map((run, index) => ({ reminder: index % 2 === 1, tokens: tokenize(run) }))
    .filter(({ tokens }) => tokens.length > 0);
  return { mode: bullet !== undefined, loyalty, runs };
}

export function parseRules(text: string): Line[] {
  return text
    .split(/\n|(?=•)/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map(parseLine);
}

/** The text with each symbol in words. */
export function spell(text: string, symbol: (parts: readonly string[]) => string): string {
  if (!text.includes("{")) return text;
  return tokenize(text)
    .map((token) => (typeof token === "string" ? token : ` ${symbol(token.parts)} `))
    .join("");
}

/** All that an item says, as one string: a trigger's text and notes, or else its card's text. */
export function plainText(
  cue: Oracle | undefined,
  text: string,
  symbol: Parameters<typeof spell>[1],
): string {
  return spell(cue ? [cue.rules, cue.targeting, ...cue.notes].join(" ") : text, symbol);
}
