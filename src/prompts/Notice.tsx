import type { MouseEvent, ReactNode } from "react";
import { Button } from "../board/Button.tsx";
import { useLabels } from "../labels/context.ts";
import type { Lock } from "./useLock.ts";

/** What the player should know of the answer: that it is a remembered one, that it was sent, or that it failed. */
export function Notice({
  lock,
  disabled,
  remembered,
}: {
  lock: Lock;
  disabled: boolean;
  remembered: boolean;
}): ReactNode {
  const labels = useLabels();
  const { phase, failure } = lock;
  const kind = failure ? "error" : phase !== "open" ? "sent" : remembered ? "remembered" : undefined;

  function again({ currentTarget }: MouseEvent): void {
    if (disabled) return;
    currentTarget.closest(".mpk-footer")!.querySelector<HTMLElement>('[data-control="confirm"]')!.focus();
    lock.unlock();
  }

  return (
    <div className="mpk-notice" data-notice={kind}>
      {/* Always there: a live region that arrives with its text is not spoken. */}
      <p aria-live="polite">{kind && kind !== "error" && labels[kind]}</p>
      {failure && <p role="alert">{labels.rejected(failure.message || failure.code)}</p>}
      {phase === "overdue" && (
        <Button control="again" off={disabled} onClick={again}>
          {labels.answerAgain}
        </Button>
      )}
    </div>
  );
}
