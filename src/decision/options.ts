import type { Labels } from "../labels/defaults.ts";
import type { OrderMemory } from "../model/memory.ts";
import type { Problem } from "../protocol/problem.ts";
import type { Engine } from "../protocol/route.ts";
import type { Card, EngineError, Envelope, Reply, ShownItem, WirePrompt, Zone } from "../protocol/types.ts";

/** What `usePrompt` passes on to `PromptRoot`, which also takes these as props. */
export interface RootOptions {
  /** Replaces any of the visible and spoken strings. */
  labels?: Partial<Labels> | undefined;
  /** The card as it is to be shown, such as translated. It never affects identity, memory or destination. */
  displayCard?: ((card: Card) => Card | null | undefined) | undefined;
  /** Gets the card under the pointer or focus, so that the host can mark it on its board. */
  onHighlight?: ((card: Card | null, item?: ShownItem) => void) | undefined;
  /** Moves focus to the first item of each prompt. */
  autoFocus?: boolean | undefined;
}

/** The options of every prompt. */
export interface AnswerOptions<Answer> extends RootOptions {
  /** Gets the answer when the player confirms. If it throws or its promise rejects, the player can answer again. */
  onSubmit: (answer: Answer) => unknown;
  /** Gets what `onSubmit` would get now: when a prompt starts, and after each change. */
  onChange?: ((answer: Answer) => void) | undefined;
  /** What `onChange` gave for this prompt, as after a reload. It is read once, and ignored if it does not fit. */
  defaultAnswer?: Answer | null | undefined;
  /** Called once for a prompt that cannot be answered. The player sees the same message. */
  onInvalid?: ((problem: Problem) => void) | undefined;
  /** The engine's rejection. A new one is shown, and lets the player answer again. */
  error?: EngineError | null | undefined;
  /** Freezes the prompt, and ends a hold or a drag. */
  disabled?: boolean | undefined;
}

/** The options that only a reorder uses. */
export interface OrderOptions {
  /** From `createOrderMemory()`. Triggers that were ordered before come up in that order. */
  memory?: OrderMemory | undefined;
  /** `"auto"`, the default, corrects a card order for the engines that it recognises; `"forge"` corrects all; `"spec"` none. */
  engine?: Engine | undefined;
  /** Where the cards go, such as `"libraryTop"`, if the host knows. Otherwise it is read from the source's text. */
  destination?: Zone | undefined;
}

export interface PromptOptions<Wire extends WirePrompt = WirePrompt, In extends Envelope = "action">
  extends AnswerOptions<Reply<Wire["promptId"], In>>, OrderOptions {
  /** A whole wire prompt, or `null` between prompts. */
  prompt: Wire | null | undefined;
  /** `"action"`, the default, replies `{ kind, promptId, action }`; `"flat"` replies `{ promptId, output }`. */
  envelope?: In | undefined;
  /** Takes this type of prompt alone: `input.type` may be left out, and any other type is invalid. */
  only?: "reorder" | "scry" | undefined;
}

export type AnyOptions = PromptOptions<WirePrompt, Envelope>;
