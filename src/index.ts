export type { CardSide } from "./card/art.ts";
export { defaultLabels, type Labels, type Standing } from "./labels/defaults.ts";
export { createOrderMemory, type OrderMemory } from "./model/memory.ts";
export { Prompt, type PromptProps } from "./prompts/Prompt.tsx";
export { PromptDialog, type PromptDialogProps } from "./prompts/PromptDialog.tsx";
export { ReorderPrompt, type ReorderPromptProps } from "./prompts/ReorderPrompt.tsx";
export { ScryPrompt, type ScryPromptProps } from "./prompts/ScryPrompt.tsx";
export type { Fault, Problem, ProblemCode } from "./protocol/problem.ts";
export type * from "./protocol/types.ts";
