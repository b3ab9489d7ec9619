export type { BadRules, Problems } from "../labels/faults.ts";

export interface SymbolWords {
  /** The kinds of mana, in the form that `mana` needs. */
  kinds: Record<string, string>;
  /** Symbols that are said whole, such as `{T}`. */
  others: Record<string, string>;
  mana: (kinds: string[], phyrexian: boolean) => string;
}

/** The engine chooses the key, and `constructor` is no word. */
function lookUp(words: Record<string, string>, key: string): string | undefined {
  const word: unknown = words[key];
  return typeof word === "string" ? word : undefined;
}

export function describeSymbol({ kinds, others, mana }: SymbolWords, parts: readonly string[]): string {
  const named = parts.filter((part) => part !== "P").map((part) => lookUp(kinds, part) ?? part);
  return lookUp(others, parts.join()) ?? mana(named, parts.includes("P"));
}

/** An id such as `player-1` repeats its kind, in English. */
export function describeTarget(kinds: Record<string, string>, kind: string, id: string): string {
  const number = id.startsWith(`${kind}-`) ? id.slice(kind.length + 1) : id;
  return `${lookUp(kinds, kind) ?? kind} ${number}`;
}

/** Whether a noun is singular after `count`. In French it is after 0 too. */
export function isOne(language: string, count: number): boolean {
  return new Intl.PluralRules(language).select(count) === "one";
}

/** A to Z, then AA. The English labels have their own, and importing it would bundle them all. */
export function letters(copy: number): string {
  return copy > 0 ? letters(Math.floor((copy - 1) / 26)) + String.fromCharCode(65 + ((copy - 1) % 26)) : "";
}
