import { listen } from "./listen.ts";

/** Held down, these would go on to answer the next prompt, or to close the host's dialog. */
const SINGLE = [" ", "Enter", "Escape"];

/**
 * Keeps a key from the host until it is released, though what it was pressed on may be gone by then. Unless the
 * key is `used` up, its default action stays, which is how it presses a button.
 */
export function claimKey(press: KeyboardEvent, used: boolean): void {
  if (used) press.preventDefault();
  press.stopPropagation();
  const same = ({ code, key }: KeyboardEvent): boolean => (code ? code === press.code : key === press.key);
  const keep = (event: KeyboardEvent, cancel: boolean): void => {
    if (cancel) event.preventDefault();
    event.stopPropagation();
  };
  const stop = listen(
    (press.target as Node).ownerDocument!.defaultView!,
    {
      keydown(event) {
        if (!same(event)) return;
        if (event.repeat && SINGLE.includes(event.key)) keep(event, true);
        else stop();
      },
      keypress: (event) => same(event) && keep(event, false),
      keyup(event) {
        if (!same(event)) return;
        keep(event, used);
        stop();
      },
    },
    { capture: true },
  );
}

/**
 * Claims the keys that `press` uses, and Space and Enter on a button: Space passes priority in many clients.
 * The listener is native, because React's runs too late for a host that listens on its root.
 */
export function ownKeys(element: HTMLElement, press?: (event: KeyboardEvent) => boolean): () => void {
  return listen(element, {
    keydown(event) {
      const presses = event.key === " " || event.key === "Enter";
      if (press?.(event)) claimKey(event, true);
      else if (presses && (event.target as Element).matches("button, [data-control]"))
        claimKey(event, event.repeat);
    },
  });
}
