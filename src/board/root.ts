import { windowOf } from "./dom.ts";
import type { Presses } from "./presses.ts";

/** What a `PromptRoot` keeps from one prompt to the next. */
export interface Root {
  /** The root's element, while a prompt is open in it. */
  element?: HTMLElement | undefined;
  /** The window that the element is in, or was in last. In an iframe portal it is not this script's. */
  view?: (Window & typeof globalThis) | undefined;
  /** Whether the player's focus is in it. It stays true when a prompt goes, so that the next can take focus over. */
  hasFocus: boolean;
  /** The presses of the prompt that is on screen. */
  presses?: Presses | undefined;
  /** The ref callback for the element. */
  attach: (element: HTMLElement | null) => void;
  /** Notes that the player has done something elsewhere, between two prompts. */
  leave: () => void;
}

export function createRoot(): Root {
  const root: Root = {
    hasFocus: false,
    attach(element) {
      root.element = element ?? undefined;
      if (element) root.view = windowOf(element);
    },
    leave() {
      root.hasFocus = false;
    },
  };
  return root;
}
