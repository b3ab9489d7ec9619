// Which card the host's `onHighlight` is told of: the one that the pointer or focus reached last. When one of the two
// leaves the cards, the other's card counts.
import { callHost } from "../protocol/attempt.ts";
import type { Board } from "./board.ts";
import { rowElement } from "./dom.ts";
import { drawnItemOf } from "./drawnItem.ts";

export interface Highlight {
  /** The pointer is now on the row with this key, or on none. */
  setPointer: (key: number | undefined) => void;
  /** The same for focus. */
  setFocus: (key: number | undefined) => void;
  /** The prompt is leaving the screen. */
  clear: () => void;
}

export function createHighlight(board: Board): Highlight {
  let pointerKey: number | undefined;
  let focusKey: number | undefined;
  /** The row that the host was told of last. */
  let highlighted: HTMLElement | undefined;

  function tellHost(by: "pointer" | "focus"): void {
    const { onHighlight, binsElement } = board.get();
    if (!onHighlight) return;
    const key = by === "pointer" ? pointerKey : focusKey;
    const element = key === undefined ? undefined : rowElement(binsElement, key);
    if (element === highlighted) return;
    highlighted = element;
    const drawn = key === undefined ? undefined : drawnItemOf(board.get(), key);
    if (drawn) callHost(() => onHighlight(drawn.card, { ...drawn.item, by }));
    else callHost(() => onHighlight(null));
  }

  return {
    setPointer(key) {
      pointerKey = key;
      tellHost(key === undefined ? "focus" : "pointer");
    },
    setFocus(key) {
      focusKey = key;
      tellHost(key === undefined ? "pointer" : "focus");
    },
    clear() {
      pointerKey = undefined;
      focusKey = undefined;
      tellHost("focus");
    },
  };
}
