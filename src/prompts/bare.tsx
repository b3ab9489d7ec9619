// The two prompts that take a bare `input` and give a bare output. Each is `Prompt`, with an envelope put around both.
import { forwardRef, type ReactElement, type RefAttributes } from "react";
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

export interface BareProps<Output, HostCard extends Card = Card>
  extends AnswerOptions<Output, HostCard>, EnvelopeProps, AppearanceProps<HostCard> {}

export interface ReorderPromptProps<HostCard extends Card = Card>
  extends BareProps<ReorderOutput, HostCard>, OrderOptions {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ReorderInput<HostCard>;
}

export interface ScryPromptProps<HostCard extends Card = Card>
  extends BareProps<ScryOutput, HostCard>, ScryOptions<HostCard> {
  /** The wire's `input`, as parsed, with or without its `type`. */
  input: ScryInput<HostCard>;
}

/** An output names no prompt, and the next prompt may use the same ids. This tells a stale `defaultAnswer` apart. */
const promptIds = new WeakMap<object, PromptId>();

/** Puts an input in an envelope for `Prompt`, and takes each output out of its reply. */
function envelop<Output extends FlatReply["output"]>(
  props: OrWatched<BareProps<Output> & { input: unknown }>,
): PromptProps<WirePrompt, "flat"> {
  const { input, promptId, sourceCard, sourceAbilityText, decidingPlayerId } = props;
  const { onSubmit, onChange, defaultAnswer, shownAnswer } = props as Partial<BareProps<Output>>;

  const submitOutput = ({ output }: FlatReply): unknown => onSubmit?.(output as Output);
  function reportOutput({ output }: FlatReply): void {
    promptIds.set(output, promptId);
    onChange?.(output as Output);
  }
  function toDefaultReply(output: Output): FlatReply {
    return { promptId: promptIds.get(output) ?? promptId, output };
  }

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
    onSubmit: onSubmit ? submitOutput : undefined,
    onChange: onChange ? reportOutput : undefined,
    defaultAnswer: defaultAnswer ? toDefaultReply(defaultAnswer) : undefined,
    // `null` and `undefined` mean different things here, so each is passed on.
    shownAnswer: shownAnswer ? { promptId, output: shownAnswer } : shownAnswer,
  } as PromptProps<WirePrompt, "flat">;
}

// `forwardRef` loses a component's type parameters, so each component is given its own type again.
type ReorderComponent = <HostCard extends Card = Card>(
  props: OrWatched<ReorderPromptProps<HostCard>> & RefAttributes<HTMLDivElement>,
) => ReactElement | null;

type ScryComponent = <HostCard extends Card = Card>(
  props: OrWatched<ScryPromptProps<HostCard>> & RefAttributes<HTMLDivElement>,
) => ReactElement | null;

/** Orders cards or triggers. What is shown first ends up first. */
export const ReorderPrompt = forwardRef<HTMLDivElement, OrWatched<ReorderPromptProps>>(
  function ReorderPrompt(props, ref) {
    return <Prompt {...envelop<ReorderOutput>(props)} only="reorder" ref={ref} />;
  },
) as ReorderComponent;

/** Sorts cards into one bin per entry in `zones`: for scry and surveil, and with `bins` for a dig or a mulligan. */
export const ScryPrompt = forwardRef<HTMLDivElement, OrWatched<ScryPromptProps>>(
  function ScryPrompt(props, ref) {
    return <Prompt {...envelop<ScryOutput>(props)} only="scry" ref={ref} />;
  },
) as ScryComponent;
