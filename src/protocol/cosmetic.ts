// Readers for fields that only change how a prompt looks. None of them can fail: what is malformed is blank.
import { cut, MAX_LIST, MAX_NAME, MAX_TEXT } from "./limits.ts";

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
