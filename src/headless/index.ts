export type { Decision } from "../decision/decision.ts";
export type { DecisionPile, PromptOptions } from "../decision/options.ts";
export type { Failure } from "../decision/submission.ts";
export { usePrompt } from "../decision/usePrompt.ts";
export { createOrderMemory, type OrderMemory, type OrderMemoryOptions } from "../model/memory.ts";
export { destinationOf } from "../protocol/route.ts";
export type { Fault, Problem, ProblemCode } from "../protocol/problem.ts";
export type { Engine } from "../protocol/route.ts";
export type * from "../protocol/types.ts";
