// The optional modal frame, and the bar that stands in for it while the player views the battlefield.
import { useCallback, useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { closest, listen, showOnTop, stopAll, windowOf } from "../board/dom.ts";
import { focus, hasPlayer } from "../board/focus.ts";
import { claimKeys } from "../board/keys.ts";
import { createPresses, swallow } from "../board/presses.ts";
import { useLayoutEffect } from "../decision/hooks.ts";
import { DialogContext, type DialogLink, type News } from "../decision/submission.ts";
import { withDefaults } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import { Button } from "./Button.tsx";
import { describeFailure } from "./PromptNotice.tsx";

export interface PromptDialogProps {
  /** Only the host closes the dialog. The player can shrink it to a bar, with the work kept. */
  open: boolean;
  /** The prompt. */
  children?: ReactNode;
  /** Replaces the dialog's own strings. */
  labels?: Partial<Labels> | undefined;
}

/**
 * Keeps the `<dialog>` around it open for as long as it is mounted. It is the dialog's first child, so that the
 * dialog is open by the time the prompt measures its room.
 */
function Opener({ label, onShrink }: { label: string; onShrink: () => void }): ReactNode {
  const corner = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = closest(corner.current, "dialog") as HTMLDialogElement;
    // Opening takes focus, in an iframe even from a chat outside it. An inert dialog cannot.
    dialog.inert = !hasPlayer(dialog);
    // jsdom has the `open` attribute, but neither method.
    dialog.showModal?.();
    dialog.open = true;
    dialog.inert = false;
    return stopAll(
      claimKeys(dialog),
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
        <span className="mpk-word">{label}</span>
      </Button>
    </div>
  );
}

interface BarProps {
  labels: Labels;
  news: News | undefined;
  onRestore: (click: globalThis.MouseEvent) => void;
}

function Bar({ labels, news, onRestore }: BarProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const hasFocused = useRef(false);
  const [left] = useState(news?.prompt);
  useLayoutEffect(() => {
    const bar = ref.current;
    if (!bar) return undefined;
    showOnTop(bar);
    if (!hasFocused.current) focus(bar.querySelector("button"));
    hasFocused.current = true;
    return claimKeys(bar);
  }, []);

  const waiting = news?.prompt === left ? labels.waiting : labels.nextPrompt;
  return (
    <div ref={ref} className="mpk mpk-bar" role="region" aria-label={labels.dialog}>
      <p className="mpk-line" aria-live="polite">
        {news?.sent ? labels.sent : news?.failure ? describeFailure(news.failure, labels) : waiting}
      </p>
      <Button control="restore" onPress={onRestore}>
        {labels.backToPrompt}
      </Button>
    </div>
  );
}

interface OpenDialogProps {
  labels: Labels;
  past: Pick<DialogLink, "earlier" | "setLatest">;
  children: ReactNode;
}

function OpenDialog({ labels, past, children }: OpenDialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const [shrunk, setShrunk] = useState(false);
  const [news, setNews] = useState<News>();
  const shrink = useCallback(() => setShrunk(true), []);
  const link = useMemo(() => ({ ...past, setNews, shrunk }), [past, shrunk]);
  // The dialog and the bar each come up under the second tap on the other.
  const [presses] = useState(() => createPresses(() => true));
  useLayoutEffect(() => (ref.current ? presses.watch(windowOf(ref.current)) : undefined), [presses]);
  const dropRepeat = (click: MouseEvent): unknown => presses.counts(click.nativeEvent) || swallow(click);

  return (
    <>
      <dialog ref={ref} className="mpk mpk-dialog" aria-label={labels.dialog} onClickCapture={dropRepeat}>
        {!shrunk && <Opener label={labels.viewBattlefield} onShrink={shrink} />}
        <DialogContext.Provider value={link}>{children}</DialogContext.Provider>
      </dialog>
      {shrunk && (
        <Bar labels={labels} news={news} onRestore={(click) => presses.counts(click) && setShrunk(false)} />
      )}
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
