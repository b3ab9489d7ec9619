import type { RefObject } from "react";
import { BUTTON } from "./controls.ts";
import { listen, useEvent, useLayoutEffect } from "./effects.ts";

function pressesButton({ key, target }: KeyboardEvent): boolean {
  return (key === " " || key === "Enter") && (target as Element).matches(BUTTON);
}

/**
 * Keeps the keys that `press` uses, and Space and Enter on our buttons, from the host: Space passes priority in
 * many clients. The listeners are native, because React's run too late for a host that listens on its root.
 */
export function useOwnKeys(
  element: RefObject<HTMLElement | null>,
  press?: (event: KeyboardEvent) => boolean,
): void {
  const used = useEvent(press);
  useLayoutEffect(() => {
    const down = new Set<string>();
    const keep = (event: KeyboardEvent, ours: boolean): void => {
      // A key that is held down must not go on to answer the next prompt.
      if (ours || (event.repeat && pressesButton(event))) event.preventDefault();
      if (ours || pressesButton(event)) event.stopPropagation();
    };
    return listen(element.current!, {
      keydown(event) {
        // Escape that has cancelled a hold stays ours for as long as it repeats.
        const ours = used(event) === true || (event.repeat && down.has(event.code));
        if (ours) down.add(event.code);
        else down.delete(event.code);
        keep(event, ours);
      },
      keypress: (event) => keep(event, false),
      keyup: (event) => keep(event, down.delete(event.code)),
    });
  }, [element, used]);
}
