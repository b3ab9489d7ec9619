import { type OrderMemory, Prompt, type WirePrompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";
import type { ReactNode } from "react";
import type { Game } from "./host.ts";

export interface SeatProps {
  prompt: WirePrompt;
  respond: Game["respond"];
  memory: OrderMemory;
  /** Trusts the engine to follow the specification, which shows its fault. */
  uncorrected: boolean;
}

/** All that a host of Forge needs: a prompt in, and its reply to `respond`. */
export function LiveSeat({ prompt, respond, memory, uncorrected }: SeatProps): ReactNode {
  return (
    <Prompt
      prompt={prompt}
      onSubmit={({ promptId, action }) => respond(Number(promptId), action)}
      memory={memory}
      engine={uncorrected ? "spec" : undefined}
    />
  );
}
