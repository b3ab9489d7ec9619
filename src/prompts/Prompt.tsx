import { forwardRef, type ReactElement, type ReactNode, type RefAttributes } from "react";
import { readPromptType, wrap } from "../protocol/envelope.ts";
import { reorder } from "../protocol/reorder.ts";
import { scry } from "../protocol/scry.ts";
import type { Envelope, Reply, WirePrompt } from "../protocol/types.ts";
import { Frame } from "./Frame.tsx";
import type { CommonProps, MemoryProps } from "./props.ts";

export interface PromptProps<Wire extends WirePrompt = WirePrompt, In extends Envelope = "action">
  extends CommonProps<Reply<Wire["promptId"], In>>, MemoryProps {
  /** A whole wire prompt. `null` renders nothing. */
  prompt: Wire | null | undefined;
  /** `"action"`, the default, replies `{ kind, promptId, action }`; `"flat"` replies `{ promptId, output }`. */
  envelope?: In | undefined;
  /** Renders a prompt of any other type. The default is a short notice. */
  fallback?: ((prompt: Wire) => ReactNode) | undefined;
}

type PromptComponent = <Wire extends WirePrompt, In extends Envelope = "action">(
  props: PromptProps<Wire, In> & RefAttributes<HTMLDivElement>,
) => ReactElement | null;

/** A wire prompt in, a wire reply out. */
export const Prompt = forwardRef<HTMLDivElement, PromptProps<WirePrompt, Envelope>>(
  function Prompt(props, ref) {
    const { prompt, envelope = "action", fallback, ...common } = props;
    const absent = prompt === null || prompt === undefined;
    const { value: type, fault } = absent ? {} : readPromptType(prompt);
    const known = [reorder, scry].find(({ name }) => name === type);
    const unsupported = known ? undefined : type;

    // The frame stays mounted whatever comes, to remember where focus was and which prompt an error belongs to.
    return (
      <Frame
        {...common}
        name={known?.name}
        read={known?.read ?? (() => ({ fault }))}
        input={prompt?.input}
        answer={(piles) => wrap(envelope, prompt!.promptId, known!.answer(piles))}
        promptId={prompt?.promptId}
        sourceCard={prompt?.sourceCard}
        unsupported={unsupported}
        instead={
          absent ? null : fallback && unsupported !== undefined ? (fallback(prompt) ?? null) : undefined
        }
        rootRef={ref}
      />
    );
  },
) as PromptComponent;
