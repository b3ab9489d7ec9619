import { useEffect, useId, useMemo, useRef, type ForwardedRef, type ReactNode } from "react";
import { listen } from "../board/effects.ts";
import { ArtContext } from "../card/art.ts";
import { LabelsContext, withDefaults } from "../labels/context.ts";
import { cut, MAX_NAME } from "../protocol/limits.ts";
import type { Fault } from "../protocol/problem.ts";
import { identify, type PromptType, type Question } from "../protocol/question.ts";
import { Answering } from "./Answering.tsx";
import { Header } from "./Header.tsx";
import type { CommonProps, EnvelopeProps, MemoryProps } from "./props.ts";
import { Refusal } from "./Refusal.tsx";
import { useRejection } from "./useRejection.ts";
import { useStable } from "./useStable.ts";

interface FrameProps<Answer> extends CommonProps<Answer>, EnvelopeProps, MemoryProps {
  /** Absent for anything but our two prompts. */
  name: PromptType<Answer>["name"] | undefined;
  read: (input: unknown) => { value?: Question | undefined; fault?: Fault | undefined };
  answer: PromptType<Answer>["answer"];
  input: unknown;
  /** The type of a prompt that is not one of ours. */
  unsupported?: string | undefined;
  /** Rendered in place of the root. */
  instead?: ReactNode;
  rootRef: ForwardedRef<HTMLDivElement>;
}

/** The root of every prompt: checks the input, and decides when it is another prompt. */
export function Frame<Answer>(props: FrameProps<Answer>): ReactNode {
  const { name, read, promptId, cardImage, renderCard, unsupported, instead, className, style } = props;
  const focusInsideRef = useRef(false);
  const titleId = useId();

  const sourceCard = useStable(props.sourceCard);
  const given = useStable(props.labels);
  const labels = useMemo(() => withDefaults(given), [given]);
  const art = useMemo(() => ({ cardImage, renderCard }), [cardImage, renderCard]);

  const id = typeof promptId === "number" || typeof promptId === "string" ? String(promptId) : undefined;
  // Read on every render: a host that changes its input in place must not get an answer to the old one.
  const { value: question, fault } = useStable(read(props.input));
  const identity = useMemo(
    () => `${id}:${question ? identify(question) : JSON.stringify(fault)}`,
    [id, question, fault],
  );
  const rejection = useRejection(props.error, id, instead === null ? undefined : identity);

  // The next board takes focus over from the last, unless the player has done something else in between.
  const between = !question;
  useEffect(() => {
    if (!between) return undefined;
    const left = (): void => void (focusInsideRef.current = false);
    return listen(document, { focusin: left, pointerdown: left, keydown: left }, { capture: true });
  }, [between]);

  if (instead !== undefined) return instead;
  return (
    <div
      ref={props.rootRef}
      className={className ? `mpk ${className}` : "mpk"}
      style={style}
      role="group"
      aria-labelledby={question && titleId}
      data-prompt={name}
      data-bins={question && (question.zones.length > 2 ? "many" : question.zones.length)}
    >
      <LabelsContext.Provider value={labels}>
        <ArtContext.Provider value={art}>
          {fault && <Refusal key={identity} fault={fault} onInvalid={props.onInvalid} />}
          {unsupported !== undefined && (
            <p className="mpk-refusal" role="status">
              {labels.unsupported(cut(unsupported, MAX_NAME))}
            </p>
          )}
          {question && (
            <Answering
              key={identity}
              question={question}
              toAnswer={props.answer}
              rejection={rejection}
              header={<Header question={question} sourceCard={sourceCard} titleId={titleId} />}
              focusInsideRef={focusInsideRef}
              disabled={props.disabled}
              autoFocus={props.autoFocus}
              memory={props.memory}
              onSubmit={props.onSubmit}
              onChange={props.onChange}
              onHighlight={props.onHighlight}
            />
          )}
        </ArtContext.Provider>
      </LabelsContext.Provider>
    </div>
  );
}
