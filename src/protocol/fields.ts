// Readers for fields that only change how a prompt looks. None of them can fail: what is malformed is blank.

/** A prompt with more items or zones is refused. */
export const MAX_ITEMS = 5000;
export const MAX_ZONES = 32;

/** A longer name or rules text is cut after this many characters. */
export const MAX_NAME = 500;
const MAX_TEXT = 4000;
/** A longer list, such as a card's subtypes, is cut after this many entries. */
const MAX_LIST = 50;

const HALF_A_CHARACTER_AT_END = /[\ud800-\udbff]$/;

/** Cuts `text` after `limit` characters, never inside a surrogate pair. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit).replace(HALF_A_CHARACTER_AT_END, "")}…`;
}

/** An object whose fields have not been checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** An object, and not a list. */
export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an object, or else an empty one. */
export function fields(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

function toText(value: unknown, limit: number): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return cut(String(value).trim(), limit).replace(/\r\n?/g, "\n");
}

/** A string or a number as short text, such as a name or a cost. Anything else is `""`. */
export function name(value: unknown): string {
  return toText(value, MAX_NAME);
}

/** A string or a number as long text, such as a card's rules. Anything else is `""`. */
export function text(value: unknown): string {
  return toText(value, MAX_TEXT);
}

/** The value if it is a list, or else an empty one. */
export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value.slice(0, MAX_LIST) : [];
}
