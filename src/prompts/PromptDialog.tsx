import { useRef, useState, type ReactNode } from "react";
import { Button } from "../board/Button.tsx";
import { listen, useLayoutEffect } from "../board/effects.ts";
import { showModal } from "../board/modal.ts";
import { focusFirst } from "../board/useFocus.ts";
import { useOwnKeys } from "../board/useOwnKeys.ts";
import { withDefaults } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";

export interface PromptDialogProps {
  /** Only the host closes the dialog. The player can shrink it to a bar, with the work kept. */
  open: boolean;
  /** The prompt. */
  children?: ReactNode;
  /** Replaces the dialog's own strings. */
  labels?: Partial<Labels> | undefined;
}

function Bar({ labels, onRestore }: { labels: Labels; onRestore: () => void }): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  useOwnKeys(bar);
  useLayoutEffect(() => {
    // The top layer is clear of the host's transforms. As an attribute, jsdom would hide the bar for good.
    bar.current!.popover = "manual";
    bar.current!.showPopover?.();
    bar.current!.querySelector("button")!.focus();
  }, []);
  return (
    <div ref={bar} className="mpk mpk-bar" role="region" aria-label={labels.dialog}>
      <p>{labels.waiting}</p>
      <Button control="restore" onPress={onRestore}>
        {labels.backToPrompt}
      </Button>
    </div>
  );
}

function OpenDialog({ labels, children }: { labels: Labels; children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [shrunk, setShrunk] = useState(false);
  useOwnKeys(dialog);
  useLayoutEffect(() => {
    if (shrunk) return undefined;
    const element = dialog.current!;
    const hide = showModal(element);
    focusFirst(element, { preventScroll: true });
    const stop = listen(element, {
      cancel: (event) => event.preventDefault(),
      // A browser closes the dialog on a second Escape, whatever the page says.
      close: () => setShrunk(!element.open),
    });
    return () => {
      stop();
      hide();
    };
  }, [shrunk]);
  return (
    <>
      <dialog ref={dialog} className="mpk mpk-dialog" aria-label={labels.dialog}>
        <Button control="shrink" onPress={() => setShrunk(true)}>
          {labels.viewBattlefield}
        </Button>
        {children}
      </dialog>
      {shrunk && <Bar labels={labels} onRestore={() => setShrunk(false)} />}
    </>
  );
}

/** An optional modal frame for a prompt, which the player cannot dismiss without an answer. */
export function PromptDialog({ open, children, labels }: PromptDialogProps): ReactNode {
  return open ? <OpenDialog labels={withDefaults(labels)}>{children}</OpenDialog> : null;
}
