import type { Prompt as EnginePrompt, PromptOutput } from "@manabrew/protocol";
import { type Labels, type OrderMemory, Prompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";
import type { ReactNode } from "react";
import { ChooseCards, PutBack } from "./choices.tsx";
import type { Game } from "./host.ts";

export interface SeatProps {
  prompt: EnginePrompt;
  respond: Game["respond"];
  memory: OrderMemory;
  /** Trusts the engine to follow the specification, which shows its fault. */
  uncorrected: boolean;
  labels?: Partial<Labels> | undefined;
}

/** All that a host of Forge needs: a prompt in, and its reply to `respond`. */
export function LiveSeat({ prompt, respond, memory, uncorrected, labels }: SeatProps): ReactNode {
  const { input } = prompt;
  const answer = (action: PromptOutput): void => respond(Number(prompt.promptId), action);
  if (input.type === "mulliganPutBack")
    return <PutBack prompt={prompt} input={input} labels={labels} onAnswer={answer} />;
  if (input.type === "chooseCards")
    return <ChooseCards prompt={prompt} input={input} labels={labels} onAnswer={answer} />;
  return (
    <Prompt
      prompt={prompt}
      onSubmit={({ promptId, action }) => respond(Number(promptId), action)}
      memory={memory}
      labels={labels}
      engine={uncorrected ? "spec" : undefined}
    />
  );
}
