import { type Labels, type OrderMemory, Prompt, type WirePrompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";
import type { ReactNode } from "react";
import type { Game } from "./host.ts";

export interface SeatProps {
  prompt: WirePrompt;
  respond: Game["respond"];
  memory: OrderMemory;
  /** Trusts the engine to follow the specification, which shows its fault. */
  uncorrected: boolean;
  labels?: Partial<Labels> | undefined;
}

/** All that a host of Forge needs: a prompt in, and its reply to `respond`. */
export function LiveSeat({ prompt, respond, memory, uncorrected, labels }: SeatProps): ReactNode {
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
