// What `usePrompt` returns.
import type { ReadPrompt } from "../protocol/prompt.ts";
import type { Card, WirePrompt, Zone } from "../protocol/types.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import type { Commands } from "./commands.ts";
import type { DecisionPile, RootOptions } from "./options.ts";
import type { RootLink } from "./rootLink.ts";
import type { State } from "./state.ts";
import type { Store } from "./store.ts";
import type { Failure } from "./submission.ts";

/** The key under which a decision holds what the parts draw from. */
export const FOR_PARTS: unique symbol = Symbol("mtg-prompt-kit");

/** A prompt that can be drawn, as of one render. */
export interface DrawablePrompt {
  /** Takes the player's acts. */
  store: Store;
  /** What is asked, and the host's options. */
  active: ActivePrompt;
  /** The store's state in this render. */
  state: State;
  /** What `validate` says against the piles. Confirm and a countdown wait meanwhile. */
  objection: string | undefined;
  /** It draws a `shownAnswer`, and nothing can be moved. */
  isSpectator: boolean;
}

/** A prompt, the player's work on it, and what can be done to it. */
export interface Decision<Answer = unknown, HostCard extends Card = Card> extends Commands {
  /** `"none"` is no prompt, and `"unsupported"` one of another type. */
  status: "none" | "unsupported" | "invalid" | "open" | "sent";
  /** As shown, whatever order the engine needs. A bin with no order lists its cards in the order of the input. */
  piles: DecisionPile<HostCard>[];
  /** What `onSubmit` would get now. */
  answer: Answer | undefined;
  /** Why the last answer was not taken. */
  failure: Failure | undefined;
  /** Whether a press on Confirm would answer now. It is for a button of the host's outside `PromptRoot`. */
  canConfirm: boolean;
  /** What `validate` says against the piles. */
  objection: string | undefined;
  /** Whether `undo` would change anything. */
  canUndo: boolean;
  /** Whether `reset` would change anything. */
  canReset: boolean;
  /** Where a card order goes. `"ask"` means that only the player can tell. */
  destination: Zone | undefined;
  /** Whether this order is to stand for the same triggers from now on. */
  always: boolean;
  /** The milliseconds left until a standing order answers. */
  countdown: number | undefined;
  [FOR_PARTS]: {
    read: ReadPrompt & { prompt: WirePrompt | null | undefined };
    options: RootOptions;
    rootLink: RootLink;
    drawable: DrawablePrompt | undefined;
  };
}
