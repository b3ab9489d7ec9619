export type { Decision } from "../decision/decision.ts";
export type {
  Act,
  DecisionPile,
  DrawnItem,
  HighlightedItem,
  PromptEvent,
  PromptOptions,
} from "../decision/options.ts";
export type { Failure } from "../decision/submission.ts";
export { usePrompt } from "../decision/usePrompt.ts";
export { createOrderMemory, type OrderMemory, type OrderMemoryOptions } from "../model/memory.ts";
export { destinationOf } from "../protocol/route.ts";
export type { BinRule, Bins } from "../protocol/bins.ts";
export type { BadRuleReason, Fault, Problem, ProblemCode } from "../protocol/problem.ts";
export type { CardOf } from "../protocol/inferred.ts";
export type { ReorderKind } from "../protocol/question.ts";
export type { Engine } from "../protocol/route.ts";
export type * from "../protocol/types.ts";
