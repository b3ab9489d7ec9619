import type { AnswerOptions } from "../decision/options.ts";
import type { AppearanceProps } from "../parts/PromptRoot.tsx";
import type { Card, FlatReply, PromptId, WirePrompt } from "../protocol/types.ts";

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

/** The props of the two prompts that take an `input` and give an output. */
export interface BareProps<Output> extends AnswerOptions<Output>, EnvelopeProps, AppearanceProps {}

type Enveloped = AnswerOptions<FlatReply> & { prompt: WirePrompt; envelope: "flat" };

/** An output names no prompt, and the next prompt may use the same ids. This tells a stale `defaultAnswer` apart. */
const promptIds = new WeakMap<object, PromptId>();

/** Puts an input in an envelope for `Prompt`, and takes each output out of its reply. */
export function envelop<
  Output extends FlatReply["output"],
  Props extends BareProps<Output> & { input: unknown },
>(props: Props & BareProps<Output>): Omit<Props, keyof Enveloped> & Enveloped {
  const {
    input,
    promptId,
    sourceCard,
    sourceAbilityText,
    decidingPlayerId,
    onSubmit,
    onChange,
    defaultAnswer,
  } = props;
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
    onSubmit: ({ output }) => onSubmit(output as Output),
    onChange:
      onChange &&
      (({ output }) => {
        promptIds.set(output, promptId);
        onChange(output as Output);
      }),
    defaultAnswer: defaultAnswer && {
      promptId: promptIds.get(defaultAnswer) ?? promptId,
      output: defaultAnswer,
    },
  };
}
