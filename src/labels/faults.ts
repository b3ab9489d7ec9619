import type { BadRuleReason, Fault, ProblemCode } from "../protocol/problem.ts";

/** For each problem, the end of a sentence that starts with the field at fault. */
export type Problems = Record<ProblemCode, (detail: string, reason: BadRuleReason | undefined) => string>;

/** The same for each way in which `bins` can be at fault. */
export type BadRules = Record<BadRuleReason, (detail: string) => string>;

const BAD_RULES: BadRules = {
  number: (value) => `is "${value}", which makes no sense as that number of cards`,
  noPlace: (card) => `is "${card}", which no bin has a place for`,
  allFull: (zones) => `fills every bin (${zones}), so no card could change its bin. Leave one without a max`,
  answer: (name) => `breaks the rule for "${name}"`,
};

const PROBLEMS: Problems = {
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
  badRule: (detail, reason = "number") => BAD_RULES[reason](detail),
};

/** Apart from the other labels, since the headless entry point needs this one alone. */
export function describeFault({ code, field, detail, reason }: Fault): string {
  return `This prompt cannot be answered: ${field} ${PROBLEMS[code](detail, reason)}.`;
}
