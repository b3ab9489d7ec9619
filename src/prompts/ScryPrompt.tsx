import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from "react";
import { scry } from "../protocol/scry.ts";
import type { ScryInput, ScryOutput } from "../protocol/types.ts";
import { Frame } from "./Frame.tsx";
import type { CommonProps, EnvelopeProps } from "./props.ts";

export interface ScryPromptProps extends CommonProps<ScryOutput>, EnvelopeProps {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ScryInput;
}

/** Sorts cards into one bin per entry in `zones`, for scry, surveil, fateseal and the like. */
export const ScryPrompt: ForwardRefExoticComponent<ScryPromptProps & RefAttributes<HTMLDivElement>> =
  forwardRef<HTMLDivElement, ScryPromptProps>(function ScryPrompt(props, ref) {
    return <Frame {...props} {...scry} rootRef={ref} />;
  });
