// Readers for fields that only change how a prompt looks. None of them can fail: what is malformed is blank.

/** A prompt with more items or zones is refused. */
export const MAX_ITEMS = 5000;
export const MAX_ZONES = 32;

/** Longer names, rules text and lists are cut. */
export const MAX_NAME = 500;
export const MAX_TEXT = 4000;
export const MAX_LIST = 50;

/** Cuts `text` after `limit` characters, never inside a surrogate pair. */
export function cut(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export type Fields = Readonly<Record<string, unknown>>;

/** An object, and not a list. */
export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

function words(value: unknown, limit: number): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return cut(String(value).trim(), limit).replace(/\r\n?/g, "\n");
}

export const name = (value: unknown): string => words(value, MAX_NAME);
export const text = (value: unknown): string => words(value, MAX_TEXT);

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value.slice(0, MAX_LIST) : [];
}
