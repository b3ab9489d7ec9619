import { PromptDialog, type Labels } from "mtg-prompt-kit";
// React 18 has no `Activity` or `use`, and misses them only in a frame that calls for one.
import {
  Activity,
  StrictMode,
  Suspense,
  use,
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from "react";
import { createPortal } from "react-dom";
import type { LIBRARIES } from "./libraries.tsx";

export interface FrameProps {
  /** Puts the prompt out of sight, in the frame's own way. */
  hidden?: boolean | undefined;
  /** Closes a dialog or a drawer. */
  closed?: boolean | undefined;
  /** The room that the `panel` frame gives. */
  panel?: { width: number; height: number } | undefined;
  labels?: Partial<Labels> | undefined;
  /** A library asks the client to close it. */
  onDismiss?: (() => void) | undefined;
  children?: ReactNode;
}

type Frame = (props: FrameProps) => ReactNode;

const NEVER = new Promise<never>(() => {});

function Loading(): ReactNode {
  return use(NEVER);
}

/** The page's stylesheet reaches neither a shadow root nor an iframe. */
const stylesheet = (): string => document.querySelector<HTMLLinkElement>('link[rel="stylesheet"]')!.href;

function InShadowRoot({ children }: FrameProps): ReactNode {
  const [loaded, setLoaded] = useState(false);
  return (
    <>
      <link rel="stylesheet" href={stylesheet()} onLoad={() => setLoaded(true)} />
      {loaded && children}
    </>
  );
}

function Iframe({ children }: FrameProps): ReactNode {
  const [body, setBody] = useState<HTMLElement>();
  return (
    <>
      <iframe
        title="Prompt"
        srcDoc={`<!doctype html><link rel="stylesheet" href="${stylesheet()}">`}
        onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument!.body)}
      />
      {body && createPortal(children, body)}
    </>
  );
}

function Dialog({ closed, labels, children }: FrameProps): ReactNode {
  return (
    <PromptDialog open={!closed} labels={labels}>
      {children}
    </PromptDialog>
  );
}

function Modal({ children }: FrameProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} className="modal">
      {children}
    </dialog>
  );
}

function Scrolled({ children }: FrameProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current!.scrollTop = 1450;
  }, []);
  return (
    <div ref={scroller} className="scrolled">
      <div>{children}</div>
    </div>
  );
}

function Form({ children }: FrameProps): ReactNode {
  const [submissions, setSubmissions] = useState(0);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setSubmissions(submissions + 1);
      }}
    >
      <button>Submitted {submissions} times</button>
      {children}
    </form>
  );
}

const styledAs =
  (className: string) =>
  ({ children }: FrameProps): ReactNode => (
    <>
      <div className={className}>{children}</div>
      <div className="cover" />
    </>
  );

/** What a client puts around a prompt. */
const OWN_FRAMES = {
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
  shadowRoot: InShadowRoot,
  strictMode: ({ children }) => <StrictMode>{children}</StrictMode>,
  form: Form,
  modal: Modal,
  transformed: styledAs("transformed"),
  scaled: styledAs("scaled"),
  zoomed: styledAs("zoomed"),
  clipped: styledAs("clipped"),
  scrolled: Scrolled,
} satisfies Record<string, Frame>;

export type FrameName = keyof typeof OWN_FRAMES | keyof typeof LIBRARIES;

/** The frames that have been loaded. */
export const FRAMES: Partial<Record<FrameName, Frame>> = { ...OWN_FRAMES };

/** The libraries are large, and bring styles of their own, so only a page that asks for one gets them. */
export async function loadFrame(name: FrameName = "page"): Promise<void> {
  if (!FRAMES[name]) Object.assign(FRAMES, (await import("./libraries.tsx")).LIBRARIES);
}
