import { useEffect, useRef, useState, type ReactNode, type RefObject } from "react";
import { Board } from "../board/Board.tsx";
import { useEvent } from "../board/effects.ts";
import { recallOrder, rememberOrder } from "../model/recall.ts";
import { samePiles, toIds } from "../model/piles.ts";
import { apply, setTable, type Play } from "../model/table.ts";
import { notify } from "../protocol/attempt.ts";
import type { Question } from "../protocol/question.ts";
import type { Rejection } from "../protocol/rejection.ts";
import { Notice } from "./Notice.tsx";
import type { CommonProps, MemoryProps } from "./props.ts";
import { useLock } from "./useLock.ts";

interface AnsweringProps<Answer>
  extends
    Pick<CommonProps<Answer>, "onSubmit" | "onChange" | "onHighlight" | "disabled" | "autoFocus">,
    MemoryProps {
  question: Question;
  toAnswer: (piles: string[][]) => Answer;
  rejection: Rejection | undefined;
  header: ReactNode;
  focusInsideRef: RefObject<boolean>;
}

/** The life of one prompt, from the first arrangement to the answer. The next prompt gets a new instance. */
export function Answering<Answer>(props: AnsweringProps<Answer>): ReactNode {
  const { question, toAnswer, onSubmit, onChange, disabled = false, memory } = props;
  const [remembered] = useState(() => {
    const order = memory && notify(() => recallOrder(memory, question)?.order);
    return order && setTable(question, order);
  });
  const [table, setState] = useState(() => remembered ?? setTable(question));
  const play = (played: Play): void => setState((now) => apply(now, played, question));
  if (disabled && table.held) play({ type: "cancel" });

  const answer = (): Answer => toAnswer(toIds(table.piles, question.items));
  const report = useEvent(() => notify(() => onChange?.(answer())));
  const reported = useRef<unknown>(undefined);
  useEffect(() => {
    if (reported.current !== table.piles) report();
    reported.current = table.piles;
  }, [table.piles, report]);

  const lock = useLock(props.rejection);
  function confirm(): void {
    if (disabled) return;
    lock.send(() => {
      play({ type: "putDown" });
      if (memory) notify(() => rememberOrder(memory, question, table.piles.flat(2), false));
      return onSubmit(answer());
    });
  }

  return (
    <Board
      question={question}
      table={table}
      frozen={disabled || lock.phase !== "open"}
      header={props.header}
      notice={
        <Notice
          lock={lock}
          disabled={disabled}
          remembered={!!remembered && samePiles(remembered.piles, table.piles)}
        />
      }
      focusInsideRef={props.focusInsideRef}
      autoFocus={props.autoFocus}
      onPlay={play}
      onConfirm={confirm}
      onHighlight={props.onHighlight}
    />
  );
}
