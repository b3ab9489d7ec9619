import * as v from "valibot";
import { name } from "./cosmetic.ts";

export type ProblemCode =
  "notAnObject" | "notAList" | "notAString" | "missing" | "duplicateId" | "noZones" | "wrongType" | "tooMany";

/** Why a prompt cannot be answered. */
export interface Fault {
  code: ProblemCode;
  /** Where it is, such as `input.items[2].id`. */
  field: string;
  /** The id used twice, the type that was sent, or the limit that was passed. */
  detail: string;
}

export interface Problem extends Fault {
  /** The sentence that the player sees. */
  message: string;
}

export type Checked<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Fault };

/** An object, and not a list. Each schema here has a `ProblemCode` for its message. */
export const record: v.GenericSchema<unknown, Record<string, unknown>> = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "notAnObject",
);

export const string: v.GenericSchema<unknown, string> = v.string("notAString");

/** Checks `value`, which is known to the host as `root`, and reports its first fault. */
export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  root: string,
): Checked<Value> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return { value: result.output };
  const [{ message, path = [], input, requirement }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const code = input === undefined || input === null ? "missing" : (message as ProblemCode);
  const detail = code === "tooMany" ? String(requirement) : code === "wrongType" ? v.parse(name, input) : "";
  return { fault: { code, field: root + steps.join(""), detail } };
}
