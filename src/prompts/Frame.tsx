import { useId, useImperativeHandle, useMemo, useRef, type ForwardedRef, type ReactNode } from "react";
import { useLayoutEffect } from "../board/effects.ts";
import { focusFirst } from "../board/useFocus.ts";
import { ArtContext } from "../card/art.ts";
import { LabelsContext, withDefaults } from "../labels/context.ts";
import { identify, type PromptType } from "../protocol/question.ts";
import { Answering } from "./Answering.tsx";
import { Header } from "./Header.tsx";
import type { CommonProps, EnvelopeProps, MemoryProps } from "./props.ts";
import { Refusal } from "./Refusal.tsx";
import { useRejection } from "./useRejection.ts";
import { useStable } from "./useStable.ts";

interface FrameProps<Answer> extends CommonProps<Answer>, EnvelopeProps, MemoryProps {
  /** `name` is absent when the envelope is too broken to tell. */
  name: PromptType<Answer>["name"] | undefined;
  read: PromptType<Answer>["read"];
  answer: PromptType<Answer>["answer"];
  input: unknown;
  rootRef: ForwardedRef<HTMLDivElement>;
}

/** The root of every prompt: checks the input, and decides when it is another prompt. */
export function Frame<Answer>(props: FrameProps<Answer>): ReactNode {
  const { name, read, promptId, cardImage, renderCard, autoFocus, className, style } = props;
  const root = useRef<HTMLDivElement>(null);
  const focusInsideRef = useRef(false);
  const titleId = useId();
  useImperativeHandle(props.rootRef, () => root.current!, []);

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
  const rejection = useRejection(props.error, id, identity);

  useLayoutEffect(() => {
    if (autoFocus) focusFirst(root.current!);
  }, [autoFocus, identity]);

  return (
    <div
      ref={root}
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
          {question && (
            <Answering
              key={identity}
              question={question}
              toAnswer={props.answer}
              rejection={rejection}
              header={<Header question={question} sourceCard={sourceCard} titleId={titleId} />}
              focusInsideRef={focusInsideRef}
              disabled={props.disabled}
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
