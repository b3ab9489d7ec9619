// The two prompts that take a bare `input` and give a bare output. Each is `Prompt`, with an envelope put around both.
import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from "react";
import type { AnswerOptions, OrderOptions, OrWatched, ScryOptions } from "../decision/options.ts";
import type { AppearanceProps } from "../parts/PromptRoot.tsx";
import type {
  Card,
  FlatReply,
  PromptId,
  ReorderInput,
  ReorderOutput,
  ScryInput,
  ScryOutput,
  WirePrompt,
} from "../protocol/types.ts";
import { Prompt, type PromptProps } from "./Prompt.tsx";

/** What `Prompt` reads from the envelope. */
export interface EnvelopeProps {
  /** Another id starts afresh, even with the same cards. */
  promptId?: PromptId;
  /** The card that caused the prompt. It is shown in the header, and its text tells where a card order goes. */
  sourceCard?: Card | null | undefined;
  /** The text of the ability that caused the prompt. It is read in place of the card's. */
  sourceAbilityText?: string | null | undefined;
  /** With the cards' `ownerId`, tells whose library it is. */
  decidingPlayerId?: string | null | undefined;
}

export interface BareProps<Output> extends AnswerOptions<Output>, EnvelopeProps, AppearanceProps {}

export interface ReorderPromptProps extends BareProps<ReorderOutput>, OrderOptions {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ReorderInput;
}

export interface ScryPromptProps extends BareProps<ScryOutput>, ScryOptions {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ScryInput;
}

/** An output names no prompt, and the next prompt may use the same ids. This tells a stale `defaultAnswer` apart. */
const promptIds = new WeakMap<object, PromptId>();

/** Puts an input in an envelope for `Prompt`, and takes each output out of its reply. */
function envelop<Output extends FlatReply["output"]>(
  props: OrWatched<BareProps<Output> & { input: unknown }>,
): PromptProps<WirePrompt, "flat"> {
  const { input, promptId, sourceCard, sourceAbilityText, decidingPlayerId } = props;
  const { onSubmit, onChange, defaultAnswer, shownAnswer } = props as Partial<BareProps<Output>>;
  return {
    ...props,
    prompt: {
      promptId,
      sourceCard,
      sourceAbilityText,
      decidingPlayerId,
      input: input as WirePrompt["input"],
    },
    envelope: "flat",
    onSubmit: onSubmit && (({ output }: FlatReply) => onSubmit(output as Output)),
    onChange:
      onChange &&
      (({ output }: FlatReply) => {
        promptIds.set(output, promptId);
        onChange(output as Output);
      }),
    defaultAnswer: defaultAnswer && {
      promptId: promptIds.get(defaultAnswer) ?? promptId,
      output: defaultAnswer,
    },
    shownAnswer: shownAnswer && { promptId, output: shownAnswer },
  } as PromptProps<WirePrompt, "flat">;
}

/** Orders cards or triggers. What is shown first ends up first. */
export const ReorderPrompt: ForwardRefExoticComponent<
  OrWatched<ReorderPromptProps> & RefAttributes<HTMLDivElement>
> = forwardRef<HTMLDivElement, OrWatched<ReorderPromptProps>>(function ReorderPrompt(props, ref) {
  return <Prompt {...envelop<ReorderOutput>(props)} only="reorder" ref={ref} />;
});

/** Sorts cards into one bin per entry in `zones`, for scry, surveil, fateseal and the like. */
export const ScryPrompt: ForwardRefExoticComponent<
  OrWatched<ScryPromptProps> & RefAttributes<HTMLDivElement>
> = forwardRef<HTMLDivElement, OrWatched<ScryPromptProps>>(function ScryPrompt(props, ref) {
  return <Prompt {...envelop<ScryOutput>(props)} only="scry" ref={ref} />;
});
