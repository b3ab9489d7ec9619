import { Prompt, PromptDialog, type PromptDialogProps } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { Battlefield } from "../scenery/Battlefield.tsx";

export type OverBattlefieldProps = Pick<PromptDialogProps, "open"> & PromptArgs;

/** The dialog never closes itself: the host sets `open` to false once `onSubmit` has given it an answer. */
export function OverBattlefield({ open, labels, onSubmit, ...props }: OverBattlefieldProps): ReactNode {
  return (
    <>
      <Battlefield />
      <PromptDialog open={open} labels={labels}>
        <Prompt {...props} labels={labels} onSubmit={onSubmit} />
      </PromptDialog>
    </>
  );
}
