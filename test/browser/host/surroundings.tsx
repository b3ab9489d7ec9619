import { PromptDialog } from "mtg-prompt-kit";
import { StrictMode, useEffect, useRef, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";

interface Around {
  children: ReactNode;
}

/** The page's stylesheet reaches neither a shadow root nor an iframe. */
function Styled({ children }: Around): ReactNode {
  const [loaded, setLoaded] = useState(false);
  const { href } = document.querySelector<HTMLLinkElement>('link[rel="stylesheet"]')!;
  return (
    <>
      <link rel="stylesheet" href={href} onLoad={() => setLoaded(true)} />
      {loaded && children}
    </>
  );
}

function Iframe({ children }: Around): ReactNode {
  const [body, setBody] = useState<HTMLElement>();
  return (
    <>
      <iframe
        title="Prompt"
        srcDoc="<!doctype html>"
        onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument!.body)}
      />
      {body && createPortal(<Styled>{children}</Styled>, body)}
    </>
  );
}

function Modal({ children }: Around): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} className="modal">
      {children}
    </dialog>
  );
}

function Scrolled({ children }: Around): ReactNode {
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

function Form({ children }: Around): ReactNode {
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

function Chat({ children }: Around): ReactNode {
  return (
    <>
      <input aria-label="Chat" />
      {children}
      <button>Concede</button>
    </>
  );
}

const styledAs =
  (className: string) =>
  ({ children }: Around): ReactNode => (
    <>
      <div className={className}>{children}</div>
      <div className="cover" />
    </>
  );

/** What a client may put around a prompt. */
export const SURROUNDINGS = {
  page: ({ children }: Around): ReactNode => children,
  chat: Chat,
  strictMode: StrictMode,
  shadowRoot: Styled,
  iframe: Iframe,
  form: Form,
  modal: Modal,
  transformed: styledAs("transformed"),
  scaled: styledAs("scaled"),
  zoomed: styledAs("zoomed"),
  clipped: styledAs("clipped"),
  scrolled: Scrolled,
  promptDialog: ({ children, closed }: Around & { closed?: boolean }): ReactNode => (
    <Chat>
      <PromptDialog open={!closed}>{children}</PromptDialog>
    </Chat>
  ),
};

export type Surrounding = keyof typeof SURROUNDINGS;
