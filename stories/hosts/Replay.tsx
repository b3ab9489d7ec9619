import { ScryPrompt, type ScryOutput } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { useState, type ReactNode } from "react";
import { HostButton } from "../frame/HostButton.tsx";
import type { PromptArgs } from "../frame/meta.ts";
import { recorded } from "../scenery/cards.ts";

const { input } = scryPrompt(["Island", "Ponder", "Tarmogoyf"].map(recorded));

/** What `onChange` gave, as the player made up their mind. */
const ANSWERS: ScryOutput[] = [
  { type: "scryDecision", zoneCardIds: [["Island", "Ponder", "Tarmogoyf"], []] },
  { type: "scryDecision", zoneCardIds: [["Ponder", "Tarmogoyf"], ["Island"]] },
  { type: "scryDecision", zoneCardIds: [["Tarmogoyf", "Ponder"], ["Island"]] },
];

/** The prompt stays mounted, so its cards glide from one answer to the next. It needs no `onSubmit`. */
export function Replay({ labels }: Pick<PromptArgs, "labels">): ReactNode {
  const [step, setStep] = useState(0);
  return (
    <>
      <div className="toolbar" dir="ltr" lang="en">
        {ANSWERS.map((_, index) => (
          <HostButton key={index} pressed={index === step} onPress={() => setStep(index)}>
            Step {index + 1}
          </HostButton>
        ))}
      </div>
      <ScryPrompt input={input} shownAnswer={ANSWERS[step] ?? null} labels={labels} />
    </>
  );
}
