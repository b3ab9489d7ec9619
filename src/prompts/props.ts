import type { CSSProperties } from "react";
import type { Art } from "../card/art.ts";
import type { Labels } from "../labels/defaults.ts";
import type { OrderMemory } from "../model/memory.ts";
import type { Problem } from "../protocol/problem.ts";
import type { Card, EngineError, PromptId } from "../protocol/types.ts";

/** The props of all three prompt components. */
export interface CommonProps<Answer> extends Art {
  /** Gets the answer when the player confirms. If it throws or its promise rejects, the player can answer again. */
  onSubmit: (answer: Answer) => unknown;
  /** Gets what `onSubmit` would get now: when a prompt starts, and after each change. */
  onChange?: ((answer: Answer) => void) | undefined;
  /** Called once for a prompt that cannot be answered. The player sees the same message. */
  onInvalid?: ((problem: Problem) => void) | undefined;
  /** Gets the card under the pointer or focus, so that the host can mark it on its board. */
  onHighlight?: ((card: Card | null) => void) | undefined;
  /** The engine's rejection. A new one is shown, and lets the player answer again. */
  error?: EngineError | null | undefined;
  /** Freezes the prompt, and cancels a hold or a drag. */
  disabled?: boolean | undefined;
  /** Moves focus to the first item of each prompt. */
  autoFocus?: boolean | undefined;
  /** Replaces any of the visible and spoken strings. */
  labels?: Partial<Labels> | undefined;
  /** Added to the root element. */
  className?: string | undefined;
  /** Set on the root element. */
  style?: CSSProperties | undefined;
}

/** What `Prompt` reads from the envelope. */
export interface EnvelopeProps {
  /** Another id starts afresh, even with the same cards. */
  promptId?: PromptId;
  /** The card that caused the prompt, shown in the header. */
  sourceCard?: Card | null | undefined;
}

export interface MemoryProps {
  /** From `createOrderMemory()`. Triggers that were ordered before come up in that order. */
  memory?: OrderMemory | undefined;
}
