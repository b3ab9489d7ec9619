import { Prompt, PromptDialog, type PromptDialogProps } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { Battlefield } from "../scenery/Battlefield.tsx";
import { recorded } from "../scenery/cards.ts";

export type OverBattlefieldProps = PromptDialogProps & Pick<PromptArgs, "prompt" | "onSubmit">;

const ROWS = [
  ["Tarmogoyf", "Blood Artist", "Goblin Matron", "Reaper King"],
  ["Ajani's Welcome", "Soul Warden", "Soul's Attendant", "Delver of Secrets", "History of Benalia"],
  ["Island", "Island", "Island", "Island"],
].map((names) => names.map(recorded));

/** The host closes the dialog once it has an answer. */
export function OverBattlefield({ open, labels, prompt, onSubmit }: OverBattlefieldProps): ReactNode {
  const [answered, setAnswered] = useState(false);
  return (
    <>
      <Battlefield rows={ROWS} />
      <PromptDialog open={open && !answered} labels={labels}>
        <Prompt
          prompt={prompt}
          labels={labels}
          onSubmit={(reply) => {
            onSubmit(reply);
            setAnswered(true);
          }}
        />
      </PromptDialog>
    </>
  );
}
