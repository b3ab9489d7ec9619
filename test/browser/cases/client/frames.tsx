import { PromptDialog, type Labels } from "mtg-prompt-kit";
import { Activity, Suspense, use, useState, type CSSProperties, type ReactNode } from "react";
import { createPortal } from "react-dom";

export interface FrameProps {
  /** Puts the prompt out of sight, in the frame's own way. */
  hidden?: boolean | undefined;
  /** The room that the `panel` frame gives. */
  panel?: { width: number; height: number } | undefined;
  labels?: Partial<Labels> | undefined;
  children?: ReactNode;
}

const NEVER = new Promise<never>(() => {});

function Loading(): ReactNode {
  return use(NEVER);
}

function Iframe({ children }: FrameProps): ReactNode {
  const [body, setBody] = useState<HTMLElement>();
  const { href } = document.querySelector<HTMLLinkElement>('link[rel="stylesheet"]')!;
  return (
    <>
      <iframe
        title="Prompt"
        width={900}
        height={620}
        srcDoc={`<!doctype html><link rel="stylesheet" href="${href}">`}
        onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument!.body)}
      />
      {body && createPortal(children, body)}
    </>
  );
}

function Dialog({ labels, children }: FrameProps): ReactNode {
  return (
    <PromptDialog open labels={labels}>
      {children}
    </PromptDialog>
  );
}

/** What a client puts around a prompt. */
export const FRAMES = {
  page: ({ hidden, children }) => <div hidden={hidden}>{children}</div>,
  dialog: Dialog,
  panel: ({ panel, children }) => (
    <div
      id="panel"
      style={{ margin: "150px auto 0", ...panel, "--mpk-max-height": `${panel!.height}px` } as CSSProperties}
    >
      {children}
    </div>
  ),
  longPage: ({ hidden, children }) => <div style={{ marginTop: hidden ? "200vh" : 0 }}>{children}</div>,
  activity: ({ hidden, children }) => <Activity mode={hidden ? "hidden" : "visible"}>{children}</Activity>,
  suspense: ({ hidden, children }) => (
    <Suspense>
      {hidden && <Loading />}
      {children}
    </Suspense>
  ),
  iframe: Iframe,
  dialogInIframe: ({ children }) => (
    <Iframe>
      <Dialog>{children}</Dialog>
    </Iframe>
  ),
} satisfies Record<string, (props: FrameProps) => ReactNode>;
