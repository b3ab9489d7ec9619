import { useEffect, useState, type MouseEvent, type ReactNode } from "react";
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

  // Text that arrives with its live region is not spoken, so a remembered order's notice is put in again.
  const [repeated, setRepeated] = useState(false);
  useEffect(() => {
    if (!remembered || repeated) return undefined;
    const timer = setTimeout(() => setRepeated(true), 100);
    return () => clearTimeout(timer);
  }, [remembered, repeated]);

  function again({ currentTarget }: MouseEvent): void {
    currentTarget.closest(".mpk-footer")!.querySelector<HTMLElement>('[data-control="confirm"]')!.focus();
    lock.unlock();
  }

  return (
    <div className="mpk-notice" data-notice={kind}>
      <p aria-live="polite">
        {kind && kind !== "error" && <span key={String(repeated)}>{labels[kind]}</span>}
      </p>
      {failure && <p role="alert">{labels.rejected(failure.message || failure.code)}</p>}
      {phase === "overdue" && (
        <Button control="again" off={disabled} onPress={again}>
          {labels.answerAgain}
        </Button>
      )}
    </div>
  );
}
