import { Prompt, PromptDialog, type PromptDialogProps } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { Battlefield } from "../scenery/Battlefield.tsx";
import { recorded } from "../scenery/cards.ts";

export type OverBattlefieldProps = Pick<PromptDialogProps, "open"> & PromptArgs;

const ROWS = [
  ["Tarmogoyf", "Blood Artist", "Goblin Matron", "Reaper King"],
  ["Ajani's Welcome", "Soul Warden", "Soul's Attendant", "Delver of Secrets", "History of Benalia"],
  ["Island", "Island", "Island", "Island"],
].map((names) => names.map(recorded));

/** The dialog never closes itself: the host sets `open` to false once `onSubmit` has given it an answer. */
export function OverBattlefield({ open, labels, onSubmit, ...props }: OverBattlefieldProps): ReactNode {
  return (
    <>
      <Battlefield rows={ROWS} />
      <PromptDialog open={open} labels={labels}>
        <Prompt {...props} labels={labels} onSubmit={onSubmit} />
      </PromptDialog>
    </>
  );
}
