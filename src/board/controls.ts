// How events find their meaning: each button says what it is, and each row which row it is.

export type Step = "first" | "up" | "down" | "last";

export type Control =
  | Step
  | "grip"
  | "send"
  | "look"
  | "details"
  | "ungroup"
  | "moveAll"
  | "undo"
  | "reset"
  | "group"
  | "confirm"
  | "again"
  | "turn"
  | "close"
  | "shrink"
  | "restore";

export const GRIP = ".mpk-grip";
export const BUTTON = `.mpk-button, ${GRIP}`;

/** What was hit. `foreign` is a link or a field in the host's own card face. */
export interface Hit {
  control: Control | "foreign" | undefined;
  /** The control is unavailable. */
  off: boolean;
  /** The key of the row. */
  key: number | undefined;
  /** The pile that was hit or, for a `send` button, the one that it names. */
  pile: number | undefined;
}

// Each selector names a class of ours: the host's elements, around the board or in a card, may use the same attributes.
export function readHit(target: EventTarget | null): Hit {
  const closest = (selector: string): HTMLElement | null => (target as Element).closest(selector);
  const number = (value: string | undefined): number | undefined =>
    value === undefined ? value : Number(value);
  const button = closest(BUTTON);
  const foreign = closest(
    ".mpk-face :is(button, a[href], input, select, textarea, summary, [contenteditable])",
  );
  return {
    control: foreign ? "foreign" : (button?.dataset["control"] as Control | undefined),
    off: button?.hasAttribute("aria-disabled") ?? false,
    key: number(closest(".mpk-row")?.dataset["row"]),
    pile: number(closest(".mpk-pile, .mpk-button[data-bin]")?.dataset["bin"]),
  };
}

export function findRow(board: Element, key: number | undefined): HTMLElement | null {
  return board.querySelector(`.mpk-row[data-row="${key}"]`);
}

export function stepFrom(index: number, step: Step): number {
  return { first: 0, up: index - 1, down: index + 1, last: Infinity }[step];
}
