import type { Place } from "../model/piles.ts";
import type { ReadPrompt } from "../protocol/prompt.ts";
import type { Card, WirePrompt, Zone } from "../protocol/types.ts";
import type { RootOptions } from "./options.ts";
import type { Asked, State } from "./state.ts";
import type { Store } from "./store.ts";
import type { Failure } from "./submission.ts";
import type { Sight } from "./useTimers.ts";

/** The key under which a decision holds what the parts draw from. */
export const FOR_PARTS: unique symbol = Symbol("mtg-prompt-kit");

export interface DecisionPile {
  /** The zone, or `"order"` for the one pile of a reorder. */
  zone: Zone;
  items: { id: string; card: Card; oracle: string | undefined }[];
}

/** The commands of a decision. Each keeps its identity for the life of its prompt, and does nothing after that. */
export interface Commands {
  /** Moves an item. `pile` counts in `piles`, and `index` is the place that the item ends in. */
  move: (id: string, to: Place) => void;
  /** Takes the last move back. */
  undo: () => void;
  /** Gives the engine's order again. */
  reset: () => void;
  /** Sends the answer, once. While the destination is `"ask"` it sends nothing, unless `force` assumes the top. */
  confirm: (options?: { force?: boolean } | object) => void;
  /** Unlocks a prompt whose answer was sent. */
  answerAgain: () => void;
  /** Answers the question that `destination: "ask"` stands for. */
  chooseDestination: (onTop: boolean) => void;
  /** Ticks or clears `Always use this order`. */
  setAlways: (always: boolean) => void;
  /** Stops a standing order's countdown, for this prompt only. */
  stop: () => void;
}

/** A prompt, the player's work on it, and what can be done to it. */
export interface Decision<Answer = unknown> extends Commands {
  /** `"none"` is no prompt, and `"unsupported"` one of another type. */
  status: "none" | "unsupported" | "invalid" | "open" | "sent";
  /** As shown, whatever order the engine needs. */
  piles: DecisionPile[];
  /** What `onSubmit` would get now. */
  answer: Answer | undefined;
  /** Why the last answer was not taken. */
  failure: Failure | undefined;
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
    sight: Sight;
    open: { store: Store; asked: Asked; state: State } | undefined;
  };
}

/** The second click of a double click, or a key that is held down, was meant for the prompt before this one. */
export function isRepeat(event: object | undefined): boolean {
  const { type, detail = 0, repeat } = (event ?? {}) as Partial<MouseEvent & KeyboardEvent>;
  return Boolean(repeat) || (type === "click" && detail > 1);
}

export function toCommands(store: Store | undefined): Commands {
  return {
    move: (id, to) => store?.move(id, to),
    undo: () => store?.play({ type: "undo" }),
    reset: () => store?.play({ type: "reset" }),
    confirm(options) {
      // The event in progress, so that a host's own `onClick={() => confirm()}` is guarded too.
      const force = (options as { force?: boolean } | undefined)?.force;
      if (force || !isRepeat(globalThis.event)) store?.confirm(force);
    },
    answerAgain: () => store?.report({ type: "answerAgain" }),
    chooseDestination: (onTop) => store?.chooseDestination(onTop),
    setAlways: (always) => store?.setAlways(always),
    stop: () => store?.stop(),
  };
}
