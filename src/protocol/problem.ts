import { isRecord, type Fields } from "./fields.ts";

export type ProblemCode =
  | "notAnObject"
  | "notAList"
  | "notAString"
  | "missing"
  | "duplicateId"
  | "noZones"
  | "wrongType"
  | "tooMany"
  | "unknownId"
  | "missingId"
  | "wrongPiles"
  | "wrongPrompt"
  | "badRule";

/**
 * What is wrong with `bins`: a `min` or `max` makes no sense; a card has no place; every bin starts full; or a
 * `shownAnswer` breaks a rule.
 */
export type BadRuleReason = "number" | "noPlace" | "allFull" | "answer";

/** Why a prompt cannot be answered. */
export interface Fault {
  code: ProblemCode;
  /** Where it is, such as `input.items[2].id`. */
  field: string;
  /** The id or the type at fault, the limit that was passed, or the number of piles that is needed. */
  detail: string;
  /** Only a `badRule` has one. */
  reason?: BadRuleReason;
}

export interface Problem extends Fault {
  /** The sentence that the player sees. */
  message: string;
}

export type Checked<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Fault };

class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.code);
  }
}

/** Ends the reading that `check` runs. */
export function refuse(code: ProblemCode, field: string, detail = ""): never {
  throw new Refusal({ code, field, detail });
}

/** Ends the reading that `check` runs, because of the host's `bins`. */
export function refuseRule(reason: BadRuleReason, field: string, detail: string): never {
  throw new Refusal({ code: "badRule", field, detail, reason });
}

/** Runs a reading, and gives its value or its first fault. */
export function check<Value>(read: () => Value): Checked<Value> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.fault };
    throw error;
  }
}

function refuseType(value: unknown, field: string, code: ProblemCode): never {
  return refuse(value === undefined || value === null ? "missing" : code, field);
}

export function needRecord(value: unknown, field: string): Fields {
  return isRecord(value) ? value : refuseType(value, field, "notAnObject");
}

export function needString(value: unknown, field: string): string {
  return typeof value === "string" ? value : refuseType(value, field, "notAString");
}

/** The length is checked first, so that an oversized list is refused without being read. */
export function needList<Entry>(
  value: unknown,
  field: string,
  limit: number,
  read: (entry: unknown, field: string) => Entry,
): Entry[] {
  if (!Array.isArray(value)) return refuseType(value, field, "notAList");
  if (value.length > limit) refuse("tooMany", field, String(limit));
  return Array.from(value, (entry, index) => read(entry, `${field}[${index}]`));
}
