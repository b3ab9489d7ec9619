// The optional modal frame, and the bar that stands in for it while the player views the battlefield.
import { useCallback, useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { showOnTop, windowOf } from "../board/dom.ts";
import { listen, stopAll } from "../board/listeners.ts";
import { focus, hasPlayer } from "../board/focus.ts";
import { claimKeys } from "../board/keyClaims.ts";
import { countsAsPress, swallow, watchRepeats } from "../board/repeats.ts";
import { useLayoutEffect } from "../decision/hooks.ts";
import { DialogContext, type DialogLink, type News } from "../decision/dialogLink.ts";
import { withDefaults } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import { Button } from "./Button.tsx";
import { describeFailure } from "./noticeText.ts";

export interface PromptDialogProps {
  /** Only the host closes the dialog. The player can shrink it to a bar, with the work kept. */
  open: boolean;
  /** The prompt. */
  children?: ReactNode;
  /** Replaces the dialog's own strings. */
  labels?: Partial<Labels> | undefined;
}

function openModal(dialog: HTMLDialogElement): void {
  // Opening a dialog takes focus, and in an iframe it takes it even from a chat outside. An inert dialog cannot.
  dialog.inert = !hasPlayer(dialog);
  // jsdom has the `open` attribute, but neither `showModal` nor `close`.
  dialog.showModal?.();
  dialog.open = true;
  dialog.inert = false;
}

function closeModal(dialog: HTMLDialogElement): void {
  dialog.close?.();
  dialog.open = false;
}

/**
 * The "View battlefield" button, which also keeps the `<dialog>` around it open for as long as it is mounted. React runs
 * a first child's effects first, so the dialog is open by the time that the prompt measures its room.
 */
function Opener({ label, onShrink }: { label: string; onShrink: () => void }): ReactNode {
  const corner = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = corner.current?.closest("dialog");
    if (!dialog) return undefined;
    openModal(dialog);
    return stopAll(
      claimKeys(dialog),
      listen(dialog, {
        cancel: (event) => event.preventDefault(),
        // Chromium closes a dialog on a second Escape, even if the page prevents it. The bar then takes its place.
        close() {
          if (!dialog.open) onShrink();
        },
      }),
      () => closeModal(dialog),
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
  /** The dialog's strings. */
  labels: Labels;
  /** The latest that the prompt in the dialog has told of itself. */
  news: News | undefined;
  /** The player has pressed "Back to prompt". */
  onRestore: (click: globalThis.MouseEvent) => void;
}

function statusOf(news: News | undefined, isNewPrompt: boolean, labels: Labels): string {
  if (news?.sent) return labels.sent;
  if (news?.failure) return describeFailure(news.failure, labels);
  return isNewPrompt ? labels.nextPrompt : labels.waiting;
}

/** Stands in for the dialog while the player views the battlefield. */
function Bar({ labels, news, onRestore }: BarProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const hasFocused = useRef(false);
  const [promptAtShrink] = useState(news?.prompt);
  useLayoutEffect(() => {
    const bar = ref.current;
    if (!bar) return undefined;
    showOnTop(bar);
    // React can run this effect again, as when Suspense shows the bar anew. Focus is taken only the first time.
    if (!hasFocused.current) focus(bar.querySelector("button"));
    hasFocused.current = true;
    return claimKeys(bar);
  }, []);

  return (
    <div ref={ref} className="mpk mpk-bar" role="region" aria-label={labels.dialog}>
      <p className="mpk-line" aria-live="polite">
        {statusOf(news, news?.prompt !== promptAtShrink, labels)}
      </p>
      <Button control="restore" onPress={onRestore}>
        {labels.backToPrompt}
      </Button>
    </div>
  );
}

/** Which prompts a dialog has shown. A prompt unmounts when its dialog closes, so the dialog remembers that for it. */
type PromptHistory = Pick<DialogLink, "identityBeforeClose" | "setLatest">;

function usePromptHistory(isOpen: boolean): PromptHistory {
  const latest = useRef("");
  const latestAtClose = useRef<string>(undefined);
  useEffect(() => {
    if (!isOpen) latestAtClose.current = latest.current;
  }, [isOpen]);
  const [history] = useState<PromptHistory>(() => ({
    identityBeforeClose: () => latestAtClose.current,
    setLatest(identity) {
      latest.current = identity;
    },
  }));
  return history;
}

interface OpenDialogProps {
  /** The dialog's strings. */
  labels: Labels;
  /** It is passed on to the prompt. */
  history: PromptHistory;
  /** The prompt. */
  children: ReactNode;
}

function OpenDialog({ labels, history, children }: OpenDialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const [shrunk, setShrunk] = useState(false);
  const [news, setNews] = useState<News>();
  const shrink = useCallback(() => setShrunk(true), []);
  const link = useMemo(() => ({ ...history, setNews, shrunk }), [history, shrunk]);

  // The dialog and the bar take each other's place, so the second tap of a double tap would press what has just appeared.
  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    return watchRepeats(windowOf(ref.current));
  }, []);
  function dropRepeat(click: MouseEvent): void {
    if (!countsAsPress(click.nativeEvent)) swallow(click);
  }
  function restore(click: globalThis.MouseEvent): void {
    if (countsAsPress(click)) setShrunk(false);
  }

  return (
    <>
      <dialog ref={ref} className="mpk mpk-dialog" aria-label={labels.dialog} onClickCapture={dropRepeat}>
        {!shrunk && <Opener label={labels.viewBattlefield} onShrink={shrink} />}
        <DialogContext.Provider value={link}>{children}</DialogContext.Provider>
      </dialog>
      {shrunk && <Bar labels={labels} news={news} onRestore={restore} />}
    </>
  );
}

/** An optional modal frame for a prompt, which the player cannot dismiss without an answer. */
export function PromptDialog({ open, children, labels }: PromptDialogProps): ReactNode {
  const history = usePromptHistory(open);
  if (!open) return null;
  return (
    <OpenDialog labels={withDefaults(labels)} history={history}>
      {children}
    </OpenDialog>
  );
}
