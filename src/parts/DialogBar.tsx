import { useRef, useState, type MouseEvent, type ReactNode } from "react";
import type { News } from "../decision/submission.ts";
import { useLayoutEffect } from "../input/effects.ts";
import { showOnTop } from "../input/elements.ts";
import { ownKeys } from "../input/ownKeys.ts";
import type { Labels } from "../labels/defaults.ts";
import { Button } from "./Button.tsx";
import { describeFailure } from "./PromptNotice.tsx";

interface DialogBarProps {
  labels: Labels;
  news: News | undefined;
  onRestore: (click: MouseEvent) => void;
}

/** Stands in for a dialog that has been shrunk. It is at the top, so that a second tap on it cannot fall on Confirm. */
export function DialogBar({ labels, news, onRestore }: DialogBarProps): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const focused = useRef(false);
  const [left] = useState(news?.prompt);
  useLayoutEffect(() => {
    const element = bar.current!;
    showOnTop(element);
    if (!focused.current) element.querySelector("button")!.focus();
    focused.current = true;
    return ownKeys(element);
  }, []);

  const waiting = news?.prompt === left ? labels.waiting : labels.nextPrompt;
  return (
    <div ref={bar} className="mpk mpk-bar" role="region" aria-label={labels.dialog}>
      <p className="mpk-line" aria-live="polite">
        {news?.sent ? labels.sent : news?.failure ? describeFailure(news.failure, labels) : waiting}
      </p>
      <Button control="restore" onPress={onRestore}>
        {labels.backToPrompt}
      </Button>
    </div>
  );
}
