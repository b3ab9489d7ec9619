// Two more of the engine's prompts. The kit does not know them, so the host maps each to a scry with `bins`.
import type { ChooseCardsInput, MulliganPutBackInput, Prompt, PromptOutput } from "@manabrew/protocol";
import { type Labels, ScryPrompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface ChoiceProps<Input> {
  prompt: Prompt;
  /** The prompt's `input`, narrowed to its type. */
  input: Input;
  labels: Partial<Labels> | undefined;
  onAnswer: (action: PromptOutput) => void;
}

/** A `mulliganPutBack` prompt. Forge puts the cards on the bottom in the order of their ids. */
export function PutBack({ prompt, input, labels, onAnswer }: ChoiceProps<MulliganPutBackInput>): ReactNode {
  const { cards, count } = input;
  const presentation = { title: `Mulligan to ${cards.length - count}` };
  return (
    <ScryPrompt
      promptId={prompt.promptId}
      input={{ presentation, cards, zones: ["hand", "libraryBottom"] }}
      bins={{ hand: { ordered: false }, libraryBottom: { min: count, max: count } }}
      labels={labels}
      onSubmit={({ zoneCardIds: [, cardIds = []] }) =>
        onAnswer({ type: "mulliganPutBack", output: { type: "mulliganPutBackDecision", cardIds } })
      }
    />
  );
}

/** A `chooseCards` prompt. It does not say where the cards go, and Forge asks for any order afterwards. */
export function ChooseCards({ prompt, input, labels, onAnswer }: ChoiceProps<ChooseCardsInput>): ReactNode {
  const { presentation, cards, min, max } = input;
  return (
    <ScryPrompt
      promptId={prompt.promptId}
      sourceCard={prompt.sourceCard}
      input={{ presentation, cards, zones: ["left", "chosen"] }}
      bins={{
        left: { label: "Not chosen", ordered: false },
        chosen: { label: "Chosen", min, max, ordered: false },
      }}
      labels={labels}
      onSubmit={({ zoneCardIds: [, chosenCardIds = []] }) =>
        onAnswer({ type: "chooseCards", output: { type: "chooseCardsDecision", chosenCardIds } })
      }
    />
  );
}
