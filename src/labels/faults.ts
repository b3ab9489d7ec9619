import type { Fault, ProblemCode } from "../protocol/problem.ts";

const PROBLEMS: Record<ProblemCode, (detail: string) => string> = {
  notAnObject: () => "is not an object",
  notAList: () => "is not a list",
  notAString: () => "is not a string",
  missing: () => "is missing",
  duplicateId: (id) => `is "${id}", which is used twice`,
  noZones: () => "has no zone to put the cards in",
  wrongType: (type) => `is "${type}", which is not this prompt's type`,
  tooMany: (limit) => `has more than ${Number(limit).toLocaleString("en")} entries, the limit`,
  unknownId: (id) => `is "${id}", which is not in this prompt`,
  missingId: (id) => `leaves out "${id}"`,
  wrongPiles: (count) => `has the wrong number of piles: this prompt has ${count}`,
  wrongPrompt: (id) => `is "${id}", which is another prompt's`,
};

/** Apart from the other labels, since the headless entry point needs this one alone. */
export function describeFault({ code, field, detail }: Fault): string {
  return `This prompt cannot be answered: ${field} ${PROBLEMS[code](detail)}.`;
}
