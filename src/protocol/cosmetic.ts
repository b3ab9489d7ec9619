// Schemas for fields that only change how a prompt looks. None of them can fail: what is malformed is blank.
import * as v from "valibot";
import { cut, MAX_LIST, MAX_NAME, MAX_TEXT } from "./limits.ts";

export type Cosmetic<Value> = v.GenericSchema<unknown, Value>;

function words(limit: number): Cosmetic<string> {
  const tidy = (value: string | number): string => cut(String(value).trim(), limit).replace(/\r\n?/g, "\n");
  return v.fallback(v.pipe(v.union([v.string(), v.number()]), v.transform(tidy)), "");
}

export const name: Cosmetic<string> = words(MAX_NAME);
export const text: Cosmetic<string> = words(MAX_TEXT);
export const flag: Cosmetic<boolean> = v.fallback(v.boolean(), false);

export function list<Value>(entry: Cosmetic<Value>): Cosmetic<Value[]> {
  const shorten = (value: unknown): unknown[] => (Array.isArray(value) ? value.slice(0, MAX_LIST) : []);
  return v.fallback(v.pipe(v.unknown(), v.transform(shorten), v.array(entry)), []);
}

export function fields<Shape extends object>(entries: {
  [Key in keyof Shape]: Cosmetic<Shape[Key]>;
}): Cosmetic<Shape> {
  const schema = v.object(entries as v.ObjectEntries) as Cosmetic<object> as Cosmetic<Shape>;
  return v.fallback(schema, v.parse(schema, {}));
}
