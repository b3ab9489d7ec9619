import {
  createOrderMemory,
  type Envelope,
  type PromptOptions,
  type WirePrompt,
} from "mtg-prompt-kit/headless";
import { useState, type ReactNode } from "react";
import { CanvasPrompt } from "./CanvasPrompt.tsx";

const memory = createOrderMemory();

let promptsAsked = 0;

export function RememberingCanvas({ prompt, ...options }: PromptOptions<WirePrompt, Envelope>): ReactNode {
  // An engine gives each prompt a new id. A standing order answers an id once, and leaves a repeat to the player.
  const [promptId] = useState(() => ++promptsAsked);
  return <CanvasPrompt {...options} prompt={prompt ? { ...prompt, promptId } : null} memory={memory} />;
}
