import * as v from "valibot";
import { fields, list, name, text } from "./cosmetic.ts";
import { readItems, type Entry, type Item } from "./items.ts";
import { cut, MAX_NAME } from "./limits.ts";
import type { Checked } from "./problem.ts";

export interface Heading {
  title: string;
  description: string;
  text: string;
  targets: { kind: string; id: string; oracle: string }[];
}

/** Either prompt, checked: items to be arranged in piles. */
export interface Question {
  subject: "triggers" | "cards" | "scry";
  heading: Heading;
  items: Item[];
  /** One per pile. A reorder has the one pile `order`. */
  zones: string[];
}

/** All that differs between the two prompts. */
export interface PromptType<Output> {
  name: "reorder" | "scry";
  read: (input: unknown) => Checked<Question>;
  /** The output for these piles of ids. */
  answer: (piles: string[][]) => Output;
}

const heading = fields<Heading>({
  title: name,
  description: text,
  text,
  targets: list(fields({ kind: name, id: name, oracle: text })),
});

/** The `type` of an input, which may be left out. */
export function typeField(type: string): v.GenericSchema {
  return v.nullish(v.literal(type, "wrongType"));
}

/** The length is checked first, so that an oversized list is refused without being read. */
export function boundedList<Value>(
  entry: v.GenericSchema<unknown, Value>,
  limit: number,
): v.GenericSchema<unknown, Value[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, "notAList"),
    v.maxLength(limit, "tooMany"),
    v.array(entry),
  );
}

export function ask(
  subject: Question["subject"],
  presentation: unknown,
  entries: readonly Entry[],
  zones: string[],
): Checked<Question> {
  const ids = new Set<string>();
  for (const [index, { id }] of entries.entries()) {
    if (ids.has(id)) {
      const field = `input.${subject === "scry" ? "cards" : "items"}[${index}].id`;
      return { fault: { code: "duplicateId", field, detail: cut(id, MAX_NAME) } };
    }
    ids.add(id);
  }
  return { value: { subject, heading: v.parse(heading, presentation), items: readItems(entries), zones } };
}
