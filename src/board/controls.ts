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

export const GRIP = '[data-control="grip"]';

/** What was hit. `foreign` is a link or a field in the host's own card face. */
export interface Hit {
  control: Control | "foreign" | undefined;
  /** The key of the row. */
  key: number | undefined;
  /** The pile that was hit or, for a `send` button, the one that it names. */
  pile: number | undefined;
}

export function readHit(target: EventTarget | null): Hit {
  const closest = (selector: string): HTMLElement | null => (target as Element).closest(selector);
  const number = (name: string): number | undefined => {
    const value = closest(`[data-${name}]`)?.dataset[name];
    return value === undefined ? undefined : Number(value);
  };
  const button = closest(".mpk :is(button, a[href], input, select, textarea, summary, [contenteditable])");
  const control = button ? ((button.dataset["control"] as Control | undefined) ?? "foreign") : undefined;
  return { control, key: number("row"), pile: number("bin") };
}

export function findRow(board: Element, key: number | undefined): HTMLElement | null {
  return board.querySelector(`[data-row="${key}"]`);
}

export function stepFrom(index: number, step: Step): number {
  return { first: 0, up: index - 1, down: index + 1, last: Infinity }[step];
}
