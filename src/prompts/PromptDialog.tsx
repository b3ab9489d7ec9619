import { useCallback, useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { DialogContext, type DialogLink, type News } from "../decision/submission.ts";
import { createClicks } from "../input/clicks.ts";
import { withDefaults } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import { DialogBar } from "../parts/DialogBar.tsx";
import { DialogOpener } from "../parts/DialogOpener.tsx";

export interface PromptDialogProps {
  /** Only the host closes the dialog. The player can shrink it to a bar, with the work kept. */
  open: boolean;
  /** The prompt. */
  children?: ReactNode;
  /** Replaces the dialog's own strings. */
  labels?: Partial<Labels> | undefined;
}

interface OpenDialogProps {
  labels: Labels;
  past: Pick<DialogLink, "earlier" | "setLatest">;
  children: ReactNode;
}

function OpenDialog({ labels, past, children }: OpenDialogProps): ReactNode {
  const [shrunk, setShrunk] = useState(false);
  const [news, setNews] = useState<News>();
  const [clicks] = useState(createClicks);
  const shrink = useCallback(() => setShrunk(true), []);
  const link = useMemo(() => ({ ...past, setNews, shrunk }), [past, shrunk]);
  function restore(click: MouseEvent): void {
    clicks.bared(click);
    setShrunk(false);
  }

  /** A second tap on the bar falls on whatever the dialog has in that place. */
  function dropSlip(click: MouseEvent): void {
    if (clicks.counts(click, "")) return;
    click.preventDefault();
    click.stopPropagation();
  }

  return (
    <>
      <dialog className="mpk mpk-dialog" aria-label={labels.dialog} onClickCapture={dropSlip}>
        {!shrunk && <DialogOpener label={labels.viewBattlefield} onShrink={shrink} />}
        <DialogContext.Provider value={link}>{children}</DialogContext.Provider>
      </dialog>
      {shrunk && <DialogBar labels={labels} news={news} onRestore={restore} />}
    </>
  );
}

/** An optional modal frame for a prompt, which the player cannot dismiss without an answer. */
export function PromptDialog({ open, children, labels }: PromptDialogProps): ReactNode {
  const prompts = useRef<{ latest: string; earlier?: string }>({ latest: "" });
  const [past] = useState(() => ({
    earlier: () => prompts.current.earlier,
    setLatest: (identity: string) => void (prompts.current.latest = identity),
  }));
  useEffect(() => {
    if (!open) prompts.current.earlier = prompts.current.latest;
  }, [open]);
  return open ? (
    <OpenDialog labels={withDefaults(labels)} past={past}>
      {children}
    </OpenDialog>
  ) : null;
}
