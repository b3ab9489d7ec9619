import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from "react";
import type { ScryInput, ScryOutput } from "../protocol/types.ts";
import { Prompt } from "./Prompt.tsx";
import { envelop, type BareProps } from "./props.ts";

export interface ScryPromptProps extends BareProps<ScryOutput> {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ScryInput;
}

/** Sorts cards into one bin per entry in `zones`, for scry, surveil, fateseal and the like. */
export const ScryPrompt: ForwardRefExoticComponent<ScryPromptProps & RefAttributes<HTMLDivElement>> =
  forwardRef<HTMLDivElement, ScryPromptProps>(function ScryPrompt(props, ref) {
    return <Prompt {...envelop(props)} only="scry" ref={ref} />;
  });
