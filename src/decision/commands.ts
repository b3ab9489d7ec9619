// What a host can do to a decision.
import type { Place } from "../model/piles.ts";
import type { RootLink } from "./rootLink.ts";
import type { Store } from "./store.ts";

/** The commands of a decision. Each keeps its identity for the life of its prompt, and does nothing after that. */
export interface Commands {
  /** Moves an item. `pile` counts in `piles`, and `index` is the place that the item ends in. It throws if either is no number, and moves nothing that a rule forbids. */
  move: (id: string, to: Place) => void;
  /** Takes the last move back. */
  undo: () => void;
  /** Puts the cards back where they started. */
  reset: () => void;
  /**
   * Sends the answer, once. It waits for `validate`, each `min` and a destination. `force`, for a timer, does not: it
   * first moves cards to meet each `min`, passes over `validate`, and takes a destination of `"ask"` for the top.
   */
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

/** With no `store` there is no prompt to answer, and the commands do nothing. */
export function toCommands(store: Store | undefined, rootLink: RootLink): Commands {
  // `globalThis.event` is the event in progress, so a host's own `onClick={() => confirm()}` follows the rules for presses too.
  const isPressMeant = (): boolean => rootLink.mayAnswer(globalThis.event);
  return {
    move: (id, to) => store?.move(id, to),
    undo: () => store?.play({ type: "undo" }),
    reset: () => store?.play({ type: "reset" }),
    confirm(options) {
      const force = (options as { force?: boolean } | undefined)?.force;
      if (force || isPressMeant()) store?.confirm(force);
    },
    answerAgain: () => store?.report({ type: "answerAgain" }),
    chooseDestination: (onTop) => store?.chooseDestination(onTop),
    setAlways(always) {
      if (isPressMeant()) store?.setAlways(always);
    },
    stop: () => store?.stop(),
  };
}
