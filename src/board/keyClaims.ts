// Keeps the keys that the prompt uses from the host. In many clients Space passes priority, and Escape closes a dialog.
import { windowOf } from "./dom.ts";
import { listen } from "./listeners.ts";

/** These act once for each press. If they repeated, they would answer the next prompt, or close the host's dialog. */
const KEYS_THAT_NEVER_REPEAT = [" ", "Enter", "Escape"];

interface ClaimOptions {
  /** False leaves the key's default action, which is how Space and Enter press a button. */
  preventDefault: boolean;
}

function keepFromHost(event: KeyboardEvent, { preventDefault }: ClaimOptions): void {
  if (preventDefault) event.preventDefault();
  event.stopPropagation();
}

/** Keeps a key from the host until it is released. It listens on the window, since the key's target may be gone by then. */
export function claimKey(view: Window, down: KeyboardEvent, options: ClaimOptions): void {
  function isSameKey({ code, key }: KeyboardEvent): boolean {
    return code ? code === down.code : key === down.key;
  }

  function keydown(event: KeyboardEvent): void {
    if (!isSameKey(event)) return;
    if (event.repeat && KEYS_THAT_NEVER_REPEAT.includes(event.key))
      keepFromHost(event, { preventDefault: true });
    // Any other `keydown` goes to the prompt as a new press, and is claimed afresh there.
    else stopListening();
  }

  function keypress(event: KeyboardEvent): void {
    if (isSameKey(event)) keepFromHost(event, { preventDefault: false });
  }

  function keyup(event: KeyboardEvent): void {
    if (!isSameKey(event)) return;
    keepFromHost(event, options);
    stopListening();
  }

  keepFromHost(down, options);
  const stopListening = listen(view, { keydown, keypress, keyup }, { capture: true });
}

function pressesButton({ key, target }: KeyboardEvent): boolean {
  return (key === " " || key === "Enter") && (target as Element).matches("button, [data-control]");
}

/**
 * Claims Space and Enter on the buttons in `element`, and each key for which `handleKey` returns true. The listener is
 * native, because React's would run after that of a host that listens on its own root. Returns what stops it.
 */
export function claimKeys(element: HTMLElement, handleKey?: (event: KeyboardEvent) => boolean): () => void {
  const view = windowOf(element);
  return listen(element, {
    keydown(event) {
      if (handleKey?.(event)) claimKey(view, event, { preventDefault: true });
      else if (pressesButton(event)) claimKey(view, event, { preventDefault: event.repeat });
    },
  });
}
