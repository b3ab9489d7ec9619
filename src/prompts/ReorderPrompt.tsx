import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from "react";
import type { OrderOptions } from "../decision/options.ts";
import type { ReorderInput, ReorderOutput } from "../protocol/types.ts";
import { Prompt } from "./Prompt.tsx";
import { envelop, type BareProps } from "./props.ts";

export interface ReorderPromptProps extends BareProps<ReorderOutput>, OrderOptions {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ReorderInput;
}

/** Orders cards or triggers. What is shown first ends up first. */
export const ReorderPrompt: ForwardRefExoticComponent<ReorderPromptProps & RefAttributes<HTMLDivElement>> =
  forwardRef<HTMLDivElement, ReorderPromptProps>(function ReorderPrompt(props, ref) {
    return <Prompt {...envelop(props)} only="reorder" ref={ref} />;
  });
