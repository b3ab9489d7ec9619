import type { ReactNode } from "react";
import { useView } from "./context.ts";
import { PromptButton } from "./PromptButton.tsx";

export interface PromptActionsProps {
  /** Shown between the buttons where there is width, and above them where there is not. It suits `PromptNotice`. */
  children?: ReactNode;
}

/** The stock buttons: each that helps, and then Confirm. */
export function PromptActions({ children }: PromptActionsProps): ReactNode {
  const { question } = useView();
  // Buttons come and go, and Confirm must neither move nor grow into their place.
  const mayBeFull = question.items.length > 3 || question.subject === "triggers";
  return (
    <div className="mpk-footer">
      <div className="mpk-actions" data-full={mayBeFull ? "" : undefined}>
        {children && <div className="mpk-between">{children}</div>}
        {question.items.length > 1 && (
          <>
            <PromptButton action="undo" />
            <PromptButton action="reset" />
            <PromptButton action="pickInOrder" />
            <PromptButton action="groupAlike" />
          </>
        )}
        <PromptButton action="confirm" />
      </div>
    </div>
  );
}
