import { NO_RULE, type Rule } from "./bins.ts";
import { cut, fields, list, MAX_NAME, name, text, type Fields } from "./fields.ts";
import { readItems, type Entry, type Item } from "./items.ts";
import { check, needRecord, refuse, type Checked } from "./problem.ts";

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
  /** One per pile, from the host's `bins`. */
  rules: readonly Rule[];
}

/** What a reorder is of, where its host knows. */
export type ReorderKind = "cards" | "triggers";

/** All that differs between the two prompts. */
export interface PromptType<Output> {
  name: "reorder" | "scry";
  read: (input: unknown, kind?: ReorderKind) => Checked<Question>;
  /** The output for these piles of ids. */
  answer: (piles: string[][]) => Output;
}

/** An input may leave its `type` out, but may not have another. */
export function definePromptType<Output>(
  ours: PromptType<Output>["name"],
  read: (input: Fields, kind: ReorderKind | undefined) => Question,
  answer: PromptType<Output>["answer"],
): PromptType<Output> {
  return {
    name: ours,
    answer,
    read: (given, kind) =>
      check(() => {
        const input = needRecord(given, "input");
        return (input["type"] ?? ours) === ours
          ? read(input, kind)
          : refuse("wrongType", "input.type", name(input["type"]));
      }),
  };
}

function readHeading({ title, description, text: more, targets }: Fields): Heading {
  return {
    title: name(title),
    description: text(description),
    text: text(more),
    targets: list(targets)
      .map(fields)
      .map(({ kind, id, oracle }) => ({ kind: name(kind), id: name(id), oracle: text(oracle) })),
  };
}

export function ask(
  subject: Question["subject"],
  presentation: unknown,
  entries: readonly Entry[],
  zones: string[],
): Question {
  const ids = new Set<string>();
  for (const [index, { id }] of entries.entries()) {
    if (ids.has(id)) {
      refuse(
        "duplicateId",
        `input.${subject === "scry" ? "cards" : "items"}[${index}].id`,
        cut(id, MAX_NAME),
      );
    }
    ids.add(id);
  }
  return {
    subject,
    heading: readHeading(fields(presentation)),
    items: readItems(entries, subject === "triggers"),
    rules: zones.map(() => NO_RULE),
    zones,
  };
}
