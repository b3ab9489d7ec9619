export type { CardSide, SizedItem } from "./card/art.ts";
export * from "./headless/index.ts";
export { defaultLabels, type Labels, type Standing } from "./labels/defaults.ts";
export type { Layout } from "./layout/plan.ts";
export {
  PromptActions,
  PromptButton,
  type PromptActionsProps,
  type PromptButtonProps,
} from "./parts/PromptButton.tsx";
export { PromptHeader } from "./parts/PromptHeader.tsx";
export { PromptNotice } from "./parts/PromptNotice.tsx";
export { PromptPiles } from "./parts/PromptPiles.tsx";
export { PromptRoot, type PromptRootProps } from "./parts/PromptRoot.tsx";
export { ReorderPrompt, ScryPrompt, type ReorderPromptProps, type ScryPromptProps } from "./prompts/bare.tsx";
export { Prompt, type PromptProps } from "./prompts/Prompt.tsx";
export { PromptDialog, type PromptDialogProps } from "./parts/PromptDialog.tsx";
