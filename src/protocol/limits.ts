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
