import { useRef, type ReactNode } from "react";
import { useLayoutEffect } from "../input/effects.ts";
import { hasPlayer } from "../input/focus.ts";
import { listen, stopAll } from "../input/listen.ts";
import { ownKeys } from "../input/ownKeys.ts";
import { Button } from "./Button.tsx";

/**
 * Keeps the `<dialog>` around it open for as long as it is mounted. It is the dialog's first child, so that the
 * dialog is open by the time the prompt measures its room.
 */
export function DialogOpener({ label, onShrink }: { label: string; onShrink: () => void }): ReactNode {
  const corner = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = corner.current!.parentElement as HTMLDialogElement;
    // Opening takes focus, in an iframe even from a chat outside it. An inert dialog cannot.
    dialog.inert = !hasPlayer(dialog.ownerDocument);
    // jsdom has the `open` attribute, but neither method.
    dialog.showModal?.();
    dialog.open = true;
    dialog.inert = false;
    return stopAll(
      ownKeys(dialog),
      listen(dialog, {
        cancel: (event) => event.preventDefault(),
        // A browser closes the dialog on a second Escape, whatever the page says.
        close: () => dialog.open || onShrink(),
      }),
      () => {
        dialog.close?.();
        dialog.open = false;
      },
    );
  }, [onShrink]);
  return (
    <div ref={corner} className="mpk-corner">
      <Button control="shrink" onPress={onShrink}>
        {label}
      </Button>
    </div>
  );
}
