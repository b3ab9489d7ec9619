import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from "react";
import { reorder } from "../protocol/reorder.ts";
import type { ReorderInput, ReorderOutput } from "../protocol/types.ts";
import { Frame } from "./Frame.tsx";
import type { CommonProps, EnvelopeProps, MemoryProps } from "./props.ts";

export interface ReorderPromptProps extends CommonProps<ReorderOutput>, EnvelopeProps, MemoryProps {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ReorderInput;
}

/** Orders cards or triggers. What is shown first is first in `orderedIds`. */
export const ReorderPrompt: ForwardRefExoticComponent<ReorderPromptProps & RefAttributes<HTMLDivElement>> =
  forwardRef<HTMLDivElement, ReorderPromptProps>(function ReorderPrompt(props, ref) {
    return <Frame {...props} {...reorder} rootRef={ref} />;
  });
