import { forwardRef, type ReactElement, type ReactNode, type RefAttributes } from "react";
import { withDefaults } from "../labels/context.ts";
import { readPromptType, wrap } from "../protocol/envelope.ts";
import { cut, MAX_NAME } from "../protocol/limits.ts";
import type { Checked } from "../protocol/problem.ts";
import type { Question } from "../protocol/question.ts";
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

const readBroken = (prompt: unknown): Checked<Question> => ({ fault: readPromptType(prompt).fault! });

/** A wire prompt in, a wire reply out. */
export const Prompt = forwardRef<HTMLDivElement, PromptProps<WirePrompt, Envelope>>(
  function Prompt(props, ref) {
    const { prompt, envelope = "action", fallback, ...common } = props;
    if (prompt === null || prompt === undefined) return null;
    const { value: type } = readPromptType(prompt);
    const known = [reorder, scry].find(({ name }) => name === type);

    if (!known && type !== undefined) {
      if (fallback) return fallback(prompt);
      return (
        <div ref={ref} className={`mpk ${props.className ?? ""}`} style={props.style}>
          <p className="mpk-refusal" role="status">
            {withDefaults(props.labels).unsupported(cut(type, MAX_NAME))}
          </p>
        </div>
      );
    }

    const { promptId, sourceCard } = prompt;
    return (
      <Frame
        {...common}
        name={known?.name}
        read={known?.read ?? readBroken}
        input={known ? prompt.input : prompt}
        answer={(piles) => wrap(envelope, promptId, known!.answer(piles))}
        promptId={promptId}
        sourceCard={sourceCard}
        rootRef={ref}
      />
    );
  },
) as PromptComponent;
