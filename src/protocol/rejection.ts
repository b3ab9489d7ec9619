import * as v from "valibot";
import { fields, name, text } from "./cosmetic.ts";

/** Why an answer was not taken. Fields that were not given are `""`. */
export interface Rejection {
  message: string;
  code: string;
  promptId: string;
}

const schema = fields<Rejection>({ message: text, code: name, promptId: name });

/** Reads an engine's error, or whatever a host's `onSubmit` threw. */
export function readRejection(error: unknown): Rejection {
  return v.parse(schema, typeof error === "string" ? { message: error } : error);
}
